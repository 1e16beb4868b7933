add_consumer_test(rtos rtos MACHINE=mps2-an385)
add_consumer_test(rtos.m0 rtos MACHINE=microbit KERNELS=freertos)
