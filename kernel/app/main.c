#include "kernel/app/commands.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include <string.h>

static bool is(const char *word, const char *expected) { return strcmp(word, expected) == 0; }

int main(int argc, char **argv) {
    if (argc <= 1 || (argc == 2 && is(argv[1], "demo"))) return command_demo();

    bool trap_pages = argc > 2 && is(argv[2], "--pages");
    if (is(argv[1], "replay") && argc == 3 + trap_pages) {
        return command_replay(argv[argc - 1], trap_pages);
    }
    console_errorf("the image's commands are:\n  demo\n  replay [--pages] FILE\n");
    return EXIT_BAD_INPUT;
}
