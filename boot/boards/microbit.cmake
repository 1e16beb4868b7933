# BBC micro:bit v1. QEMU gives it a SysTick, but the nRF51822 has none.
set(BOARD_CPU cortex-m0)
set(BOARD_PROTECTION none)
set(BOARD_TIMER nrf)
set(BOARD_TICK_HZ 16000000)
set(BOARD_UART nrf)
set(BOARD_DEFINITIONS UART_TX_PIN=24u)
set(BOARD_QEMU microbit)
