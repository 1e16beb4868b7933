# Clang's objects, linked by GCC's driver, which knows where picolibc's files are.
include("${SCAFFOLD}/compilers/clang-compile.cmake")
add_link_options(${CPU_FLAGS} ${LIBC_FLAGS} LINKER:-z,noexecstack)
set(CMAKE_C_LINK_EXECUTABLE "arm-none-eabi-gcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
