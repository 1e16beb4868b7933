// What the FreeRTOS adapter needs of an application. The benchmark notices a refusal by itself.
void vApplicationMallocFailedHook(void) {}
