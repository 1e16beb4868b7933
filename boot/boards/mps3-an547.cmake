# Runs in the Secure state, at Secure addresses.
set(BOARD_CPU cortex-m55)
set(BOARD_FPU auto)
set(BOARD_PROTECTION v8m)
set(BOARD_TIMER systick)
set(BOARD_TICK_HZ 32000000)
set(BOARD_UART cmsdk)
set(BOARD_DEFINITIONS UART_BASE=0x59303000u)
set(BOARD_QEMU mps3-an547)
