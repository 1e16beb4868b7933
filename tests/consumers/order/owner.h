#ifndef OWNER_H
#define OWNER_H

#include <stdbool.h>

bool is_cairns(const void *block);

#endif
