# Objects, not an archive, so that they win over the C library and the weak handlers. The linker
# drops whatever an image does not use.
add_library(kernel OBJECT
    arguments.c console.c counter.c fault.c file.c semihost.c start.c syscalls.c trace.c
    protect/${BOARD_PROTECTION}.c timer/${BOARD_TIMER}.c uart/${BOARD_UART}.c)
target_compile_definitions(kernel PRIVATE ${BOARD_DEFINITIONS})
target_link_libraries(kernel PUBLIC boot prebuilt::headers)

include(image.cmake)
