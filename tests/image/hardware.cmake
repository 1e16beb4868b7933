# What can be shown about real boards without one.

set(demo_passed "^heap check: sound, 0 bytes leaked")

# Boots `image` with semihosting off, as it would run with no debugger.
function(add_uart_test machine icount_shift image)
    cairn_add_test(uart LABELS boards EXPECT ${demo_passed} "^halted with status 0"
        COMMAND tests/image/boot-unattached ${machine} ${icount_shift} ${image})
endfunction()

if(BOARD_QEMU AND BOARD_OPENOCD)
    add_uart_test(${BOARD_QEMU} ${BOARD_ICOUNT_SHIFT} "${PROJECT_BINARY_DIR}/cairn.hex")
elseif(BOARD_QEMU)
    add_uart_test(${BOARD_QEMU} ${BOARD_ICOUNT_SHIFT} $<TARGET_FILE:cairn>)
elseif(CAIRN_BOARD STREQUAL stm32f4discovery)
    cairn_add_firmware(no_ccm page_trap_pages
        MEMORY_MAP "${CMAKE_CURRENT_SOURCE_DIR}/maps/stm32f4-no-ccm.ld")
    target_link_options(no_ccm BEFORE PRIVATE "-L${PROJECT_SOURCE_DIR}/linker/boards")
    choose_icount_shift(168000000 netduino_shift)
    add_uart_test(netduinoplus2 ${netduino_shift} $<TARGET_FILE:no_ccm>)
elseif(CAIRN_BOARD STREQUAL nrf52840dk)
    # The same core and addresses, but no UART in common.
    cairn_add_test(demo LABELS boards EXPECT ${demo_passed}
        COMMAND qemu/boot mps2-an386 ${BOARD_ICOUNT_SHIFT} $<TARGET_FILE:cairn>)
endif()

# The image that CAIRN_RAM_POWER gives. QEMU ignores its writes; power_test.c checks those.
if(BOARD_RAM_POWER AND BOARD_QEMU)
    cairn_add_firmware(powered ram_power_pages)
    cairn_add_target_test(power.demo IMAGE powered LABELS pages EXPECT ${demo_passed})
endif()

if(BOARD_OPENOCD)
    list(JOIN BOARD_OPENOCD " " scripts)
    add_python_test(flash boards "OPENOCD_SCRIPTS_USED=${scripts}")
endif()
