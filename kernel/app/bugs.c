// `qemu/run bugs`: makes each kind of heap mistake under CAIRN_DEBUG, and prints its report. Exits
// with 1 unless each gives exactly one, of the right kind.
#include "kernel/console.h"
#include "kernel/exit.h"
#include <cairn/debug_malloc.h>
#include <string.h>

// The pointers are volatile so that the compiler cannot see the mistakes.
// NOLINTBEGIN(clang-analyzer-unix.Malloc)

static void free_twice(void) {
    char *volatile text = malloc(24);
    free(text);
    free(text);
}

static void free_a_static(void) {
    static uint64_t not_from_the_heap;
    void *volatile pointer = &not_from_the_heap;
    free(pointer);
}

static void free_the_middle(void) {
    char *volatile line = malloc(40);
    char *volatile word = line + 12;
    free(word);
    free(line);
}

static void write_before(void) {
    int *volatile samples = calloc(4, sizeof(int));
    samples[-1] = 7;
    free(samples);
}

static void write_past(void) {
    char *volatile name = CAIRN_MALLOC(strlen("cairn"));
    memcpy(name, "cairn", sizeof "cairn");
    CAIRN_FREE(name);
}

static void write_after_free(void) {
    char *volatile packet = malloc(32);
    free(packet);
    packet[9] = 1;
    cairn_debug_flush(cairn_debug_system());
}

static void write_after_realloc(void) {
    char *volatile old = malloc(8);
    char *volatile grown = realloc(old, 64);
    old[0] = 1;
    free(grown);
    cairn_debug_flush(cairn_debug_system());
}

static void forge_a_header(void) {
    char *volatile real = malloc(8);
    char *volatile buffer = malloc(64);
    memcpy(buffer, real - 32, 48);
    char *volatile forged = buffer + 32;
    free(forged);
    free(buffer);
    free(real);
}

static void leak(void) {
    cairn_debug *const heap = cairn_debug_system();
    const cairn_debug_mark before = cairn_debug_mark_now(heap);
    cairn_debug_set_owner(malloc(100), "modem");
    cairn_debug_report_leaks_between(heap, before, cairn_debug_mark_now(heap));
}

static void write_far_before(void) {
    int *volatile samples = malloc(4 * sizeof(int));
    samples[-4] = 7;
    free(samples);
}

// NOLINTEND(clang-analyzer-unix.Malloc)

#define MISTAKE(function, kind)                                                                    \
    { #function, function, CAIRN_BUG_##kind }

static const struct mistake {
    const char *name;
    void (*make)(void);
    cairn_bug kind;
} mistakes[] = {
    MISTAKE(free_twice, DOUBLE_FREE),
    MISTAKE(free_a_static, FOREIGN),
    MISTAKE(free_the_middle, INTERIOR),
    MISTAKE(write_before, UNDERRUN),
    MISTAKE(write_past, OVERRUN),
    MISTAKE(write_after_free, WRITE_AFTER_FREE),
    MISTAKE(write_after_realloc, WRITE_AFTER_FREE),
    MISTAKE(forge_a_header, INTERIOR),
    MISTAKE(leak, LEAK),
    MISTAKE(write_far_before, HEADER),
};

enum { MISTAKES = sizeof mistakes / sizeof *mistakes, HITTERS = 3 };

typedef struct outcome {
    unsigned reports;
    cairn_bug kind;
} outcome;

static void print(void *context, const char *text) {
    (void)context;
    console_write(CONSOLE_OUT, text, strlen(text));
}

static void show_report(void *context, const cairn_debug_report *report) {
    outcome *const seen = context;
    seen->reports++;
    seen->kind = report->kind;
    cairn_debug_print(report, print, NULL);
}

static bool is_caught(const struct mistake *mistake) {
    outcome seen = {0};
    console_printf("== %s\n", mistake->name);
    cairn_debug_set_reporter(show_report, &seen);
    mistake->make();
    cairn_debug_set_reporter(NULL, NULL);
    console_printf("\n");
    return seen.reports == 1 && seen.kind == mistake->kind;
}

static void show_heap(cairn_debug *heap) {
    cairn_debug_tally heaviest[HITTERS];
    console_printf("== heavy hitters\n");
    cairn_debug_print_tallies(heaviest, cairn_debug_heavy_hitters(heap, heaviest, HITTERS), print,
                              NULL);
    console_printf("\n== dump\n");
    cairn_debug_dump(&heap->allocator, print, NULL);
}

int main(void) {
    unsigned caught = 0;
    for (size_t i = 0; i < MISTAKES; i++) caught += is_caught(&mistakes[i]);
    show_heap(cairn_debug_system());
    console_printf("\ncaught %u of %u mistakes\n", caught, (unsigned)MISTAKES);
    return caught == MISTAKES ? EXIT_SUCCESS : EXIT_FAILURE;
}
