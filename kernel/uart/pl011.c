// The PL011 at UART_BASE, as QEMU's lm3s6965evb has it: with no clock gates or pins to set.
#include "boot/cpu.h"
#include "kernel/uart.h"

#define DATA REGISTER(UART_BASE + 0x00u)
#define FLAGS REGISTER(UART_BASE + 0x18u)
#define DIVISOR REGISTER(UART_BASE + 0x24u)
#define DIVISOR_64THS REGISTER(UART_BASE + 0x28u)
#define LINE_CONTROL REGISTER(UART_BASE + 0x2Cu)
#define CONTROL REGISTER(UART_BASE + 0x30u)

#define FLAGS_TX_FULL 0x20u
#define LINE_8_BITS 0x60u
#define CONTROL_ENABLE_TX 0x101u

void uart_init(void) {
    uint32_t sixty_fourths = 4 * BOARD_TICK_HZ / UART_BAUD;
    DIVISOR = sixty_fourths / 64;
    DIVISOR_64THS = sixty_fourths % 64;
    LINE_CONTROL = LINE_8_BITS;
    CONTROL = CONTROL_ENABLE_TX;
}

void uart_put(uint8_t byte) {
    while (FLAGS & FLAGS_TX_FULL) continue;
    DATA = byte;
}
