#ifndef STAND_IN_TASK_H
#define STAND_IN_TASK_H

void vTaskSuspendAll(void);
long xTaskResumeAll(void);

#endif
