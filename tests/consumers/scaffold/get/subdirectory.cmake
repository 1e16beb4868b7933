add_subdirectory("${CAIRN_CHECKOUT}" cairn)
