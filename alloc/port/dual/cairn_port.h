// For two cores that share a heap: masks interrupts on one, and spins while the other is inside.
#include "../called.h"
