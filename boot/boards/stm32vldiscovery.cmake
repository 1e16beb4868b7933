# QEMU gives it an MPU, but the STM32F100 has none. The tick is QEMU's; silicon stays at 8 MHz.
set(BOARD_CPU cortex-m3)
set(BOARD_PROTECTION none)
set(BOARD_TIMER systick)
set(BOARD_TICK_HZ 24000000)
set(BOARD_UART stm32f1)
set(BOARD_OPENOCD board/stm32vldiscovery.cfg)
set(BOARD_QEMU stm32vldiscovery)
