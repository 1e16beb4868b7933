# STM32F407.
set(BOARD_CPU cortex-m4)
set(BOARD_FPU fpv4-sp-d16)
set(BOARD_PROTECTION v7m)
set(BOARD_TIMER systick)
set(BOARD_TICK_HZ 16000000)
set(BOARD_UART stm32f4)
set(BOARD_OPENOCD board/stm32f4discovery.cfg)
