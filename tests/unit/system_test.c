// Giving the system heap memory of the program's choosing. It can be done once in a run.
#include "support.h"

#include <cairn/system.h>

static uint8_t *memory;
static cairn_status status;

static void give_memory(void) { status = cairn_system_init(memory, 2 * KIB); }

TEST(system, takes_usable_memory_once) {
    memory = arena_take_at(2 * KIB, 8, 3);
    EXPECT_EQ(cairn_system_init(NULL, KIB), CAIRN_ERROR_NULL);
    EXPECT_EQ(cairn_system_init(memory, KIB - 1), CAIRN_ERROR_TOO_SMALL);
    EXPECT_EQ(cairn_system_init(memory, CAIRN_REGION_MAX + 1), CAIRN_ERROR_TOO_LARGE);
    faults_catch();
    if (platform_run_unprivileged(give_memory)) {
        faults_expect(CAIRN_FAULT_UNPRIVILEGED, NULL);
        EXPECT_EQ(status, CAIRN_ERROR_UNPRIVILEGED);
    }
    EXPECT(bytes_all_equal(memory, 2 * KIB, ARENA_JUNK));

    faults_forbid();
    give_memory();
    EXPECT_EQ(status, CAIRN_OK);
    cairn_heap *heap = cairn_system_heap();
    void *block = alloc_filled(heap, 2 * KIB - 32, 1);
    EXPECT(lies_within(block, memory, 2 * KIB));
    give_memory();
    EXPECT_EQ(status, CAIRN_ERROR_IN_USE);
    EXPECT(pattern_holds(block, 2 * KIB - 32, 1));
    EXPECT_EQ(expect_true_stats(heap).consumed, 2 * KIB);
}
