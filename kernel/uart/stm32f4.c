// USART2 of the STM32F4, sending on PA2, on the internal oscillator that reset selects.
#include "kernel/uart/stm32.h"

#define USART2 0x40004400u
#define RCC_AHB1ENR REGISTER(0x40023830u)
#define RCC_APB1ENR REGISTER(0x40023840u)
#define GPIOA_MODER REGISTER(0x40020000u)
#define GPIOA_AFRL REGISTER(0x40020020u)

#define HSI_HZ 16000000u
#define AHB1ENR_GPIOA 0x1u
#define APB1ENR_USART2 0x20000u
#define MODER_PIN_2 0x30u
#define MODER_PIN_2_ALTERNATE 0x20u
#define AFRL_PIN_2 0xF00u
#define AFRL_PIN_2_USART2 0x700u

void uart_init(void) {
    enable_clock(&RCC_AHB1ENR, AHB1ENR_GPIOA);
    enable_clock(&RCC_APB1ENR, APB1ENR_USART2);
    set_field(&GPIOA_AFRL, AFRL_PIN_2, AFRL_PIN_2_USART2);
    set_field(&GPIOA_MODER, MODER_PIN_2, MODER_PIN_2_ALTERNATE);
    usart_start(USART2, HSI_HZ);
}

void uart_put(uint8_t byte) { usart_put(USART2, byte); }
