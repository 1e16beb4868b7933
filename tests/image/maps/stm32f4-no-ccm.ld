/* The STM32F4 Discovery less its CCM, which QEMU's netduinoplus2 lacks. */
INCLUDE stm32f4discovery.ld
__bank1_size = 0;
