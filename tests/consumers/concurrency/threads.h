// Threads that take turns, switched by PendSV as an RTOS does it. For cores without an FPU.
#ifndef THREADS_H
#define THREADS_H

enum { THREADS = 3 };

// Runs `body` in each thread, the caller being number 0, and returns when all have returned.
void threads_run(void (*body)(unsigned number));

// Switches to the next thread as soon as priorities and masks allow.
void threads_switch(void);

#endif
