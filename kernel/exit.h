// Statuses for main() to return, or for exit(), beyond EXIT_SUCCESS and EXIT_FAILURE.
#ifndef KERNEL_EXIT_H
#define KERNEL_EXIT_H

#include <stdlib.h>

#define EXIT_BAD_INPUT 2 // a command or file that makes no sense
#define EXIT_FAULT 70    // a CPU fault, or abort()
#define EXIT_SKIPPED 77  // a test that is too big for this board, or needs what it lacks

#endif
