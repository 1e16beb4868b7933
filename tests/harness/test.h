// Defining test cases, and stating what they expect.
//
// A test program takes one argument: a suite, or one case as suite.case. The first expectation that
// fails ends the program, since a heap that has gone wrong makes later results meaningless.
#ifndef TEST_H
#define TEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KIB ((size_t)1024)
#define MIB (KIB * KIB)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct test_case {
    const char *name;
    void (*run)(void);
} test_case;

// The linker gathers the cases in flash, so that they cost the smallest board no RAM.
#define TEST(suite, name)                                                                          \
    static void suite##_##name(void);                                                              \
    static const test_case suite##_##name##_case                                                   \
        __attribute__((used, section("test_cases"))) = {#suite "." #name, suite##_##name};         \
    static void suite##_##name(void)

#define TEST_TEXT(number) #number
#define TEST_LINE(number) TEST_TEXT(number)
#define TEST_PLACE __FILE_NAME__ ":" TEST_LINE(__LINE__) ": "

#define EXPECT(condition) ((condition) ? (void)0 : test_fail(TEST_PLACE #condition))
#define EXPECT_EQ(actual, expected)                                                                \
    test_expect_equal(TEST_PLACE #actual, (uintptr_t)(actual), (uintptr_t)(expected))
#define EXPECT_LE(actual, limit)                                                                   \
    test_expect_at_most(TEST_PLACE #actual, (uintptr_t)(actual), (uintptr_t)(limit))

_Noreturn void test_fail(const char *what);
void test_expect_equal(const char *what, uintptr_t actual, uintptr_t expected);
void test_expect_at_most(const char *what, uintptr_t actual, uintptr_t limit);

// Abandons the case. A program whose cases were all skipped exits with status 77.
_Noreturn void test_skip(const char *reason);

// Remembers where a loop is, to be printed if an expectation fails. A label keeps its last value.
void test_note(const char *label, size_t value);

// Prints a measured figure.
void test_report(const char *label, size_t value);

// Runs `finish` when the case ends, even by being skipped. A case has one such function.
void test_at_end(void (*finish)(void));

// Runs the cases that `selection` names, and returns the program's exit status.
int test_run(const char *selection);

#endif
