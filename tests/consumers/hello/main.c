#include "require.h"
#include <cairn/inspect.h>
#include <cairn/system.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char *volatile text = strdup("hello from the heap");
    REQUIRE(cairn_heap_usable_size(cairn_system_heap(), text) > strlen(text));
    puts(text);
    free(text);
    return cairn_heap_check(cairn_system_heap()).status;
}
