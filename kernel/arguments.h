// The command line, as main() gets it.
#ifndef KERNEL_ARGUMENTS_H
#define KERNEL_ARGUMENTS_H

#include <stdbool.h>

#define ARGUMENTS_MAX 8 // the image's name included
#define ARGUMENTS_TEXT_SIZE (BOARD_RAM_SIZE < 65536u ? 128u : 1024u)

typedef struct arguments {
    int count;
    char *words[ARGUMENTS_MAX + 1];
    char text[ARGUMENTS_TEXT_SIZE];
} arguments;

// Splits the host's command line at spaces; a backslash makes the next character ordinary.
// With no host there are no words. False if the line passes either limit above.
bool arguments_read(arguments *self);

#endif
