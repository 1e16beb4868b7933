# Objects, not an archive, so that they win over the C library and the weak handlers. The linker
# drops whatever an image does not use.
add_library(kernel OBJECT
    arguments.c banks.c console.c counter.c fault.c file.c page_set.c page_trap.c restart.c
    semihost.c start.c syscalls.c trace.c
    protect/${BOARD_PROTECTION}.c timer/${BOARD_TIMER}.c uart/${BOARD_UART}.c)
target_compile_definitions(kernel PRIVATE ${BOARD_DEFINITIONS})
target_link_libraries(kernel PUBLIC boot prebuilt::headers)

# Adds the object library NAME: the RAM power driver for CHIP, or for none if that is empty.
function(cairn_add_ram_power name chip)
    set(power "${PROJECT_SOURCE_DIR}/kernel/power")
    if(chip)
        add_library(${name} OBJECT "${power}/${chip}.c" "${power}/nrf.c")
    else()
        add_library(${name} OBJECT "${power}/none.c")
    endif()
    target_link_libraries(${name} PRIVATE kernel)
endfunction()
cairn_add_ram_power(ram_power "${BOARD_RAM_POWER}")

# The stores of store/. Only a board with a BOARD_FLASH_STORE has store/flash.h.
add_library(kernel_stores STATIC EXCLUDE_FROM_ALL store/file.c)
if(BOARD_FLASH_STORE)
    target_sources(kernel_stores PRIVATE store/${BOARD_FLASH_STORE}.c)
endif()
target_link_libraries(kernel_stores PUBLIC prebuilt::records PRIVATE kernel)

include(image.cmake)
add_subdirectory(app)
