# As QEMU has it, with 192 KiB in one bank. The real STM32F405 has 128 KiB and CCM.
set(BOARD_CPU cortex-m4)
set(BOARD_FPU fpv4-sp-d16)
set(BOARD_PROTECTION v7m)
set(BOARD_TIMER systick)
set(BOARD_TICK_HZ 168000000)
set(BOARD_UART stm32f4)
set(BOARD_QEMU netduinoplus2)
