include("${SCAFFOLD}/libc/newlib.cmake")
set(LIBC_FLAGS --specs=nano.specs)
set(LIBC_SUFFIX _nano)
