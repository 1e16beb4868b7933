// The Arm CMSDK APB UART at UART_BASE.
#include "boot/cpu.h"
#include "kernel/uart.h"

#define DATA REGISTER(UART_BASE + 0x00u)
#define STATE REGISTER(UART_BASE + 0x04u)
#define CTRL REGISTER(UART_BASE + 0x08u)
#define BAUDDIV REGISTER(UART_BASE + 0x10u)

#define STATE_TX_FULL 1u
#define CTRL_TX_ENABLE 1u

void uart_init(void) {
    BAUDDIV = BOARD_TICK_HZ / UART_BAUD;
    CTRL = CTRL_TX_ENABLE;
}

void uart_put(uint8_t byte) {
    while (STATE & STATE_TX_FULL) continue;
    DATA = byte;
}
