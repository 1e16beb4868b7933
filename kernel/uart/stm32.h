// The USART that the STM32F1 and STM32F4 share. Each family's file adds its clocks and pins.
#ifndef KERNEL_UART_STM32_H
#define KERNEL_UART_STM32_H

#include "boot/cpu.h"
#include "kernel/uart.h"

#define USART_SR(base) REGISTER((base) + 0x00u)
#define USART_DR(base) REGISTER((base) + 0x04u)
#define USART_BRR(base) REGISTER((base) + 0x08u)
#define USART_CR1(base) REGISTER((base) + 0x0Cu)

#define USART_SR_TXE 0x80u
#define USART_CR1_TE 0x8u
#define USART_CR1_UE 0x2000u

// Reading back gives the clock time to reach the peripheral.
static inline void enable_clock(volatile uint32_t *gates, uint32_t bits) {
    *gates |= bits;
    (void)*gates;
}

static inline void set_field(volatile uint32_t *word, uint32_t mask, uint32_t value) {
    *word = (*word & ~mask) | value;
}

static inline void usart_start(uintptr_t base, uint32_t clock_hz) {
    USART_BRR(base) = (clock_hz + UART_BAUD / 2) / UART_BAUD;
    USART_CR1(base) = USART_CR1_UE | USART_CR1_TE;
}

static inline void usart_put(uintptr_t base, uint8_t byte) {
    while (!(USART_SR(base) & USART_SR_TXE)) continue;
    USART_DR(base) = byte;
}

#endif
