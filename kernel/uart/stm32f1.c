// USART1 of the STM32F1, sending on PA9, on the internal oscillator that reset selects.
#include "kernel/uart/stm32.h"

#define USART1 0x40013800u
#define RCC_APB2ENR REGISTER(0x40021018u)
#define GPIOA_CRH REGISTER(0x40010804u)

#define HSI_HZ 8000000u
#define APB2ENR_GPIOA 0x4u
#define APB2ENR_USART1 0x4000u
#define CRH_PIN_9 0xF0u
#define CRH_PIN_9_ALTERNATE_PUSH_PULL 0xA0u

void uart_init(void) {
    enable_clock(&RCC_APB2ENR, APB2ENR_GPIOA | APB2ENR_USART1);
    set_field(&GPIOA_CRH, CRH_PIN_9, CRH_PIN_9_ALTERNATE_PUSH_PULL);
    usart_start(USART1, HSI_HZ);
}

void uart_put(uint8_t byte) { usart_put(USART1, byte); }
