// The program's own pair of functions, declared in <cairn/lock.h>.
#include "../called.h"
