#include "intrusion.h"

#include "audit.h"
#include "faults.h"
#include <stdlib.h>
#include <string.h>

// An instruction takes at least two ticks, so no boundary is missed.
enum { TICK_STEP = 2, SIZE = 40, LARGE = 1000, THREAD_MARK = 0x5a, HANDLER_MARK = 0xc3 };

static void *volatile handlers_block;
static volatile bool arrived;
static volatile intrusions outcome;

static bool was_refused(void) {
    const cairn_fault_kind kind = faults_take().kind;
    REQUIRE(kind == CAIRN_FAULT_NONE || kind == CAIRN_FAULT_UNPRIVILEGED);
    return kind != CAIRN_FAULT_NONE;
}

static void *marked(void *block, uint8_t mark) {
    REQUIRE(block);
    return memset(block, mark, SIZE);
}

// Swaps the handler's block for a new one.
bool intrude(void) {
    void *const fresh = malloc(LARGE);
    const bool refused = was_refused();
    free(handlers_block);
    REQUIRE(was_refused() == refused);
    if (refused) {
        REQUIRE(!fresh);
        REQUIRE(!calloc(1, SIZE) && was_refused());
        REQUIRE(!realloc(handlers_block, 2 * SIZE) && was_refused());
        outcome.refused++;
    } else {
        handlers_block = marked(fresh, HANDLER_MARK);
        outcome.served++;
    }
    arrived = true;
    return !refused;
}

// Takes the quick paths, a search, a resize that moves, one in place, and a merge.
static void make_calls(void) {
    free(malloc(SIZE));
    void *const block = marked(malloc(SIZE), THREAD_MARK);
    void *const neighbour = calloc(1, SIZE);
    void *const grown = realloc(realloc(block, LARGE), 2 * LARGE);
    REQUIRE(grown && is_filled(grown, SIZE, THREAD_MARK));
    REQUIRE(neighbour && is_filled(neighbour, SIZE, 0));
    free(neighbour);
    free(grown);
}

// False once the handler comes too late to interrupt the calls.
static bool intrude_after(void (*arm)(uint32_t ticks), uint32_t ticks) {
    handlers_block = marked(malloc(SIZE), HANDLER_MARK);
    arrived = false;
    arm(ticks);
    make_calls();
    const bool interrupted = arrived;
    while (!arrived) continue;
    REQUIRE(!was_refused());
    REQUIRE(is_filled(handlers_block, SIZE, HANDLER_MARK));
    free(handlers_block);
    REQUIRE(audit().used == 0);
    return interrupted;
}

intrusions intrusion_sweep(void (*arm)(uint32_t ticks)) {
    faults_catch();
    outcome = (intrusions){0};
    uint32_t ticks = TICK_STEP;
    while (intrude_after(arm, ticks)) ticks += TICK_STEP;
    REQUIRE(ticks > 1000);
    return outcome;
}
