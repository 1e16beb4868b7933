// Where a refused new ends. The C library's abort would need signals.
#include <stdlib.h>

void abort(void) { __builtin_trap(); }
