#include "boot/boot.h"
#include "kernel/arguments.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include "kernel/protect.h"
#include "kernel/semihost.h"

int main(int argc, char **argv);

void kernel_init(void) {
    semihost_probe();
    console_init();
    protect_stacks();
}

void kernel_run(void) {
    static arguments line;
    if (!arguments_read(&line)) {
        console_errorf("the command line is too long: this board takes %d words, %u characters\n",
                       ARGUMENTS_MAX, ARGUMENTS_TEXT_SIZE - 1);
        exit(EXIT_BAD_INPUT);
    }
    exit(main(line.count, line.words));
}
