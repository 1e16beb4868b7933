// What records cost. docs/benchmark.md describes the figures.
#include "tests/bench/target/layers.h"
#include "tests/bench/target/meter.h"
#include "tests/bench/target/packed_trace.h"
#include <cairn/records.h>

#define REQUIRE(condition) ((condition) ? (void)0 : layers_fail(#condition))
#define OK(call) REQUIRE((call) == CAIRN_RECORD_OK)

enum { HEAP_SIZE = 1 << 20, SPACE_SIZE = HEAP_SIZE / 2, SLOTS = 1000, LARGEST = 64 };

static char *heap_memory;
static cairn_records space;
static cairn_record slots[SLOTS];
static void *body;

static void fresh_space(size_t size) {
    static cairn_heap_allocator core;
    cairn_heap *heap;
    REQUIRE(cairn_heap_init(&heap, heap_memory, HEAP_SIZE) == CAIRN_OK);
    OK(cairn_records_init(&space, cairn_heap_allocator_init(&core, heap), size, 0, NULL));
}

static size_t free_bytes(void) { return cairn_records_get_stats(&space).free; }

static void measure_bytes(void) {
    fresh_space(SPACE_SIZE);
    size_t most = 0;
    for (size_t size = 0; size <= LARGEST; size++) {
        const size_t before = free_bytes();
        OK(cairn_record_create(&space, size, &slots[size]));
        const size_t added = before - free_bytes() - (size + 7) / 8 * 8;
        if (added > most) most = added;
    }
    layers_report("bytes", most);
}

// The meter passes two arguments, so these supply the others.
typedef cairn_record_status pin_call(cairn_records *, cairn_record, cairn_access, void **);

__attribute__((noipa)) static cairn_record_status pin_with(pin_call *call, cairn_record record) {
    return call(&space, record, CAIRN_WRITE, &body);
}

static void only_return(void) {}

static cairn_record_status create(cairn_record *slot, size_t size) {
    return cairn_record_create(&space, size, slot);
}

#define MEASURE(with, call, first, second)                                                         \
    (cairn_record_status)(uintptr_t)                                                               \
        meter_call(with, (any_call *)(call), (uintptr_t)(first), (uintptr_t)(second), false)

static void measure_pins(void) {
    fresh_space(SPACE_SIZE);
    meter pins = {0}, unpins = {0}, wrapped = {0}, bare = {0};
    for (size_t i = 0; i < SLOTS; i++) {
        OK(create(&slots[i], i % LARGEST));
        OK(MEASURE(&pins, pin_with, cairn_record_pin, slots[i]));
        OK(MEASURE(&unpins, cairn_record_unpin, &space, slots[i]));
    }
    (void)MEASURE(&wrapped, pin_with, only_return, 0);
    (void)MEASURE(&bare, only_return, 0, 0);
    layers_report("pin", pins.worst - (wrapped.worst - bare.worst));
    layers_report("unpin", unpins.worst);
}

// Returns the most bytes that were ever in use.
static size_t replay(size_t size, meter *calls) {
    REQUIRE(packed_trace.id_count <= SLOTS);
    fresh_space(size);
    size_t least_free = size;
    for (uint32_t i = 0; i < packed_trace.count; i++) {
        const packed_operation *const operation = &packed_trace.operations[i];
        cairn_record *const slot = &slots[operation->id];
        REQUIRE(operation->call == 'a' || operation->call == 'f');
        if (operation->call == 'a')
            OK(MEASURE(calls, create, slot, operation->size));
        else
            OK(MEASURE(calls, cairn_record_destroy, &space, *slot));
        if (free_bytes() < least_free) least_free = free_bytes();
    }
    OK(cairn_records_check(&space));
    return size - least_free;
}

static uint32_t mean_in(size_t size) {
    meter calls = {0};
    replay(size, &calls);
    return (uint32_t)(calls.total / packed_trace.count);
}

static void measure_churn(void) {
    const size_t needed = replay(SPACE_SIZE, NULL);
    layers_report("churn-bytes", needed + sizeof space);
    layers_report("churn-tight", mean_in(needed));
    layers_report("churn-roomy", mean_in(needed * 3 / 2));
}

void bench_layers(void *memory, size_t size) {
    REQUIRE(size >= HEAP_SIZE);
    heap_memory = memory;
    measure_bytes();
    measure_pins();
    measure_churn();
}
