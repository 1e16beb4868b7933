add_consumer_test(bounds.stm32 bounds VENDOR=STM32CubeIDE COMPILER=clang "EXPECTED=ends at 0x2003f000")
add_consumer_test(bounds.pico bounds VENDOR=Pico GET=package "EXPECTED=ends at 0x2003e000")
add_consumer_test(bounds.nrfx bounds VENDOR=nrfx "EXPECTED=has 8192 bytes")
add_consumer_test(bounds.cmsis bounds VENDOR=CMSIS OPTIMIZE=-Og "EXPECTED=has 3072 bytes")
add_consumer_test(bounds.mcuxpresso bounds VENDOR=MCUXpresso "EXPECTED=has 4096 bytes")
add_consumer_test(bounds.picolibc bounds VENDOR=picolibc LIBC=picolibc "EXPECTED=ends at 0x2003f000")
add_consumer_test(bounds.override bounds VENDOR=picolibc LIBC=picolibc CAIRN_HEAP_END=__heap_end-4K
    "EXPECTED=ends at 0x2003e000")
