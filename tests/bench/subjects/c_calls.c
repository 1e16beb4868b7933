#include "tests/bench/subject.h"
#include <stdlib.h>

const bench_interface bench_calls = {malloc, calloc, realloc, free};
