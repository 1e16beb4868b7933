// Allocates only through the C library, so nothing here asks the linker for malloc.
#include "owner.h"
#include "require.h"
#include <string.h>

int main(void) {
    static char *volatile text;
    text = strdup("one heap");
    REQUIRE(is_cairns(text));
    printf("%s\n", text);
    return 0;
}
