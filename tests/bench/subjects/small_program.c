// A program that only calls malloc and free. It is linked to be measured, never run.
#include <stdlib.h>

int main(void) {
    void *volatile block = malloc(1);
    free(block);
    return EXIT_SUCCESS;
}
