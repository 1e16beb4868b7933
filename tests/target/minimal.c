// The least that a program can ask of the library. It is linked to be looked at, never run.
#include <cairn/system.h>
#include <stdlib.h>

int main(void) {
    static char memory[CAIRN_REGION_MIN];
    if (cairn_system_init(memory, sizeof memory) != CAIRN_OK) return EXIT_FAILURE;
    void *volatile block = malloc(1);
    free(block);
    return EXIT_SUCCESS;
}
