#include "FreeRTOS.h"
#include "cpu.h"
#include "require.h"
#include "task.h"

volatile kernel_record kernel;

void vTaskSuspendAll(void) {
    REQUIRE(!READ_SPECIAL(ipsr));
    kernel.suspended++;
}

long xTaskResumeAll(void) {
    REQUIRE(kernel.suspended-- > 0);
    return 0;
}

void vApplicationMallocFailedHook(void) {
    REQUIRE(!kernel.suspended && !READ_SPECIAL(primask));
    kernel.failure_hooks++;
}
