#include "tests/bench/subject.h"
#include <cairn/system.h>

bool bench_open(void *memory, size_t size) { return cairn_system_init(memory, size) == CAIRN_OK; }
