// The foreign firmware's assertion. It prints without allocating, and ends the run with status 1.
#ifndef REQUIRE_H
#define REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#define REQUIRE_TEXT(text) #text
#define REQUIRE_PLACE(line) __FILE__ ":" REQUIRE_TEXT(line)
#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : require_fail(REQUIRE_PLACE(__LINE__) ": FAILED: " #condition "\n"))

__attribute__((noreturn)) static inline void require_fail(const char *message) {
    fputs(message, stderr);
    _exit(1);
}

#endif
