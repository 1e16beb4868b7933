# Runs in the Secure state, at Secure addresses.
set(BOARD_CPU cortex-m33)
set(BOARD_FPU fpv5-sp-d16)
set(BOARD_PROTECTION v8m)
set(BOARD_TIMER systick)
set(BOARD_TICK_HZ 20000000)
set(BOARD_UART cmsdk)
set(BOARD_DEFINITIONS UART_BASE=0x50200000u)
set(BOARD_QEMU mps2-an505)
