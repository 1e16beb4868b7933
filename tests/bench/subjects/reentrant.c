// As newlib's own code calls them. Fetching the context counts as a part of the call.
#include <malloc.h>
#include <reent.h>

void *call_malloc_r(size_t size) { return _malloc_r(_REENT, size); }
void call_free_r(void *block) { _free_r(_REENT, block); }
