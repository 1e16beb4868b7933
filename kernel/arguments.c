#include "kernel/arguments.h"
#include "kernel/semihost.h"

// Unescapes and terminates the word at `text`, in place. Returns where the next one starts.
static char *cut_word(char *text) {
    char *out = text;
    while (*text != '\0' && *text != ' ') {
        if (text[0] == '\\' && text[1] != '\0') text++;
        *out++ = *text++;
    }
    if (*text == ' ') text++;
    *out = '\0';
    return text;
}

bool arguments_read(arguments *self) {
    *self = (arguments){0};
    if (!semihost_available()) return true;
    if (!semihost_command_line(self->text, sizeof self->text)) return false;
    for (char *word = self->text; *word != '\0'; word = cut_word(word)) {
        if (self->count == ARGUMENTS_MAX) return false;
        self->words[self->count++] = word;
    }
    return true;
}
