// The firmware image's commands. Each returns its exit status.
#ifndef KERNEL_APP_COMMANDS_H
#define KERNEL_APP_COMMANDS_H

#include <stdbool.h>

int command_demo(void);

// With `trap_pages`, the heap runs under the hooks of kernel/page_trap.h.
int command_replay(const char *path, bool trap_pages);

#endif
