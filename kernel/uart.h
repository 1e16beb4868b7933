// The board's serial port, for output only: 115200 baud, 8N1. One driver per file in uart/.
#ifndef KERNEL_UART_H
#define KERNEL_UART_H

#include <stdint.h>

#define UART_BAUD 115200u

// Sets up the port with its clocks and pins, starting from their reset state.
void uart_init(void);

// Waits until the port has taken `byte`.
void uart_put(uint8_t byte);

#endif
