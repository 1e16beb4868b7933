#include "require.h"
#include <stdlib.h>

int main(void) {
    void *volatile block = malloc(6000);
    REQUIRE(block);
    puts("allocated");
    free(block);
    return 0;
}
