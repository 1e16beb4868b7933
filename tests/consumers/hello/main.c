#include "on_heap.h"
#include "require.h"
#include <stdlib.h>
#include <string.h>

int main(void) {
    char *volatile text = strdup("hello from the heap");
    REQUIRE(heap_holds(text, strlen(text) + 1));
    puts(text);
    free(text);
    REQUIRE(heap_is_sound());
    return 0;
}
