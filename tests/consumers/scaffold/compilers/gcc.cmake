set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
add_compile_options(${CPU_FLAGS} ${LIBC_FLAGS})
add_link_options(${CPU_FLAGS} ${LIBC_FLAGS})
