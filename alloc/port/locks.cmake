# The locks' options.
if(CAIRN_LOCK STREQUAL "basepri")
    if(NOT CAIRN_BASEPRI_CEILING)
        message(FATAL_ERROR "The basepri lock needs CAIRN_BASEPRI_CEILING, such as 0x50: the most "
            "urgent priority that may use the heap, as the register holds it")
    endif()
    target_compile_definitions(cairn_heap INTERFACE "CAIRN_BASEPRI_CEILING=${CAIRN_BASEPRI_CEILING}")
endif()
