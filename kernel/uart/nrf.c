// UART0 of the nRF51 and nRF52, sending on pin UART_TX_PIN of port 0.
#include "boot/cpu.h"
#include "kernel/uart.h"

#define CLOCK_TASKS_HFCLKSTART REGISTER(0x40000000u)
#define CLOCK_EVENTS_HFCLKSTARTED REGISTER(0x40000100u)
#define GPIO_OUTSET REGISTER(0x50000508u)
#define GPIO_DIRSET REGISTER(0x50000518u)
#define TASKS_STARTTX REGISTER(0x40002008u)
#define EVENTS_TXDRDY REGISTER(0x4000211Cu)
#define ENABLE REGISTER(0x40002500u)
#define PSELTXD REGISTER(0x4000250Cu)
#define TXD REGISTER(0x4000251Cu)
#define BAUDRATE REGISTER(0x40002524u)

#define ENABLE_UART 4u
#define BAUDRATE_115200 0x01D7E000u
#define CRYSTAL_POLLS 100000u

// The RC oscillator is too inexact for a UART, but better than silence if the crystal is dead.
static void start_crystal(void) {
    CLOCK_TASKS_HFCLKSTART = 1;
    for (uint32_t i = 0; i < CRYSTAL_POLLS && !CLOCK_EVENTS_HFCLKSTARTED; i++) continue;
}

void uart_init(void) {
    start_crystal();
    GPIO_OUTSET = 1u << UART_TX_PIN;
    GPIO_DIRSET = 1u << UART_TX_PIN;
    PSELTXD = UART_TX_PIN;
    BAUDRATE = BAUDRATE_115200;
    ENABLE = ENABLE_UART;
    TASKS_STARTTX = 1;
}

// Masked, because a handler that printed meanwhile would consume the event.
void uart_put(uint8_t byte) {
    uint32_t saved = cpu_mask_interrupts();
    EVENTS_TXDRDY = 0;
    TXD = byte;
    while (!EVENTS_TXDRDY) continue;
    cpu_restore_interrupts(saved);
}
