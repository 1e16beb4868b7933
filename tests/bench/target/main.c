// Usage: IMAGE COMMAND BYTES...
// Prints the unit of cost, then a line of NAME=NUMBER pairs for each size.
#include "kernel/console.h"
#include "kernel/counter.h"
#include "kernel/exit.h"
#include "packed_trace.h"
#include "peak.h"
#include "play.h"
#include "probe.h"
#include <string.h>

#define SEARCH_PRECISION 512u // the smallest heap is found to one part in this
#define GROWTH 128u           // a heap that refuses grows by one part in this

static live_block *blocks;

static size_t whole_units(size_t size) { return (size + 7) / 8 * 8; }

static bool serves(size_t size) { return arena_open(size) && play_trace(blocks, NULL); }

// More room does not always help, so even a heap above the smallest may need another try.
static size_t grow_until(bool (*succeeds)(size_t size), size_t size) {
    while (!succeeds(size)) size += whole_units(size / GROWTH + 1);
    return size;
}

static void find_smallest(size_t too_small) {
    size_t enough = whole_units(too_small + too_small / 2);
    while (!serves(enough)) {
        too_small = enough;
        enough = whole_units(enough + enough / 2);
    }
    while (enough - too_small > 8 + enough / SEARCH_PRECISION) {
        size_t middle = whole_units(too_small + (enough - too_small) / 2);
        *(serves(middle) ? &enough : &too_small) = middle;
    }
    console_printf("heap=%u\n", (unsigned)enough);
}

static meter costs;

static bool play_counted(void) {
    costs = (meter){0};
    return play_trace(blocks, &costs);
}

static bool count_fresh(size_t size) { return arena_open(size) && play_counted(); }

static bool count_after_peak(size_t size) {
    if (!arena_open(size)) return false;
    peak_pass(size);
    return play_counted();
}

static void report_costs(size_t size) {
    unsigned thousandths = (unsigned)(costs.total * 1000 / packed_trace.count);
    console_printf("heap=%u mean=%u.%03u worst=%u hooks=%u\n", (unsigned)size, thousandths / 1000,
                   thousandths % 1000, (unsigned)costs.worst, (unsigned)costs.hook_calls);
}

static void find_cost(size_t size) { report_costs(grow_until(count_fresh, size)); }
static void find_cost_after_peak(size_t size) { report_costs(grow_until(count_after_peak, size)); }

static bool play_probed(size_t size) {
    if (!arena_open(size)) return false;
    probe_take_longest();
    return play_trace(blocks, NULL);
}

static void find_masked(size_t size) {
    grow_until(play_probed, size);
    console_printf("masked=%u\n", (unsigned)probe_take_longest());
}

static const struct command {
    const char *name;
    void (*calibrate)(void);
    void (*run)(size_t size);
} commands[] = {
    {"smallest", NULL, find_smallest},
    {"cost", meter_calibrate, find_cost},
    {"cost-after-peak", meter_calibrate, find_cost_after_peak},
    {"masked", probe_calibrate, find_masked},
};

static int run(const struct command *command, char **sizes) {
    blocks = arena_divide(packed_trace.id_count);
    counter_start();
    if (command->calibrate != NULL) command->calibrate();
    console_printf("%s\n", counter_unit());
    for (; *sizes != NULL; sizes++) command->run(whole_units(strtoul(*sizes, NULL, 10)));
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc > 2 && i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(argv[1], commands[i].name) == 0) return run(&commands[i], argv + 2);
    }
    console_errorf("this image is for tests/bench/run\n");
    return EXIT_BAD_INPUT;
}
