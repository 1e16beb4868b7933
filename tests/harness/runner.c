// Runs the selected cases, and reports how each one ended.
#include "platform.h"
#include "test.h"

#include <setjmp.h>
#include <string.h>

enum { STATUS_PASSED = 0, STATUS_FAILED = 1, STATUS_SKIPPED = 77 };

extern const test_case cases_begin[] __asm__("__start_test_cases");
extern const test_case cases_end[] __asm__("__stop_test_cases");

static struct {
    const char *label;
    size_t value;
} notes[6];
static void (*at_end)(void);
static jmp_buf *skip_point;

static void print_line(const char *first, const char *second) {
    platform_print(first);
    platform_print(second);
    platform_print("\n");
}

void test_report(const char *label, size_t value) {
    char text[sizeof ": 4294967295"] = {0};
    char *start = &text[sizeof text - 1];
    do {
        *--start = (char)('0' + value % 10);
        value /= 10;
    } while (value != 0);
    *--start = ' ';
    *--start = ':';
    platform_print("    ");
    print_line(label, start);
}

void test_note(const char *label, size_t value) {
    size_t i = 0;
    while (i + 1 < COUNT_OF(notes) && notes[i].label && notes[i].label != label) i++;
    notes[i].label = label;
    notes[i].value = value;
}

void test_fail(const char *what) {
    print_line("FAILED ", what);
    for (size_t i = 0; i < COUNT_OF(notes) && notes[i].label; i++)
        test_report(notes[i].label, notes[i].value);
    platform_exit(STATUS_FAILED);
}

static void fail_comparison(const char *what, uintptr_t actual, const char *label,
                            uintptr_t other) {
    test_report("actual", actual);
    test_report(label, other);
    test_fail(what);
}

void test_expect_equal(const char *what, uintptr_t actual, uintptr_t expected) {
    if (actual != expected) fail_comparison(what, actual, "expected", expected);
}

void test_expect_at_most(const char *what, uintptr_t actual, uintptr_t limit) {
    if (actual > limit) fail_comparison(what, actual, "limit", limit);
}

void test_skip(const char *reason) {
    print_line("    skipped: ", reason);
    longjmp(*skip_point, 1);
}

void test_at_end(void (*finish)(void)) { at_end = finish; }

static bool runs_to_its_end(const test_case *test) {
    jmp_buf point;
    skip_point = &point;
    bool finished = false;
    if (setjmp(point) == 0) {
        test->run();
        finished = true;
    }
    skip_point = NULL;
    return finished;
}

static bool run_case(const test_case *test) {
    print_line(test->name, "");
    memset(notes, 0, sizeof notes);
    at_end = NULL;
    bool finished = runs_to_its_end(test);
    EXPECT(!platform_is_masked());
    if (at_end) at_end();
    return finished;
}

static bool is_selected(const test_case *test, const char *selection) {
    size_t length = strlen(selection);
    if (strncmp(test->name, selection, length) != 0) return false;
    return test->name[length] == '\0' || test->name[length] == '.';
}

int test_run(const char *selection) {
    size_t selected = 0;
    size_t passed = 0;
    for (const test_case *test = cases_begin; test != cases_end; test++) {
        if (!is_selected(test, selection)) continue;
        selected++;
        passed += run_case(test);
    }
    if (selected == 0) {
        print_line("Name a suite or one of these cases:", "");
        for (const test_case *test = cases_begin; test != cases_end; test++)
            print_line("    ", test->name);
        return STATUS_FAILED;
    }
    test_report("cases passed", passed);
    test_report("cases skipped", selected - passed);
    return passed != 0 ? STATUS_PASSED : STATUS_SKIPPED;
}
