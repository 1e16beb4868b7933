// What the image's tests share. Each program runs the one case that its first argument names.
#ifndef TESTS_IMAGE_CHECK_H
#define TESTS_IMAGE_CHECK_H

#include "kernel/console.h"
#include "kernel/exit.h"
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, #condition))

typedef struct named_case {
    const char *name;
    void (*run)(void);
} named_case;

static inline _Noreturn void check_failed(const char *path, int line, const char *condition) {
    console_errorf("%s:%d: failed: %s\n", strrchr(path, '/') + 1, line, condition);
    exit(EXIT_FAILURE);
}

// tests/expect fails the test unless this line of a fault report follows.
static inline void predict(const char *name, uintptr_t value) {
    console_printf("predicted:  %-8s0x%08x\n", name, (unsigned)value);
}

static inline int run_case(const named_case *cases, size_t count, const char *name) {
    for (size_t i = 0; name != NULL && i < count; i++) {
        if (strcmp(cases[i].name, name) != 0) continue;
        cases[i].run();
        return EXIT_SUCCESS;
    }
    console_errorf("no such case\n");
    return EXIT_BAD_INPUT;
}

#endif
