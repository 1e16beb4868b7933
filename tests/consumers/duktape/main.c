#include "duktape_snippet.h"
#include "on_heap.h"
#include "require.h"
#include <stdlib.h>
#include <string.h>

static const char workload[] = {
#include "workload.inc"
};

// The primes below 300 and the last of them; 30!; the nodes in a tree of five levels.
static const char answer[] = "62 293 265252859812191058636308480000000 31";

enum { OWN_HEAP_SIZE = 140 * 1024 };

static bool yields(duk_context *engine, const char *code, const char *expected) {
    duk_peval_string(engine, code);
    const char *const result = duk_safe_to_string(engine, -1);
    const bool right = strcmp(result, expected) == 0;
    if (!right) fprintf(stderr, "%s gave %s\n", code, result);
    duk_pop(engine);
    return right;
}

static void exercise(duk_context *engine, cairn_heap *heap) {
    REQUIRE(engine && yields(engine, workload, "undefined"));
    REQUIRE(yields(engine, "answer()", answer));
    for (int round = 0; round < 2; round++) {
        const size_t failures = cairn_heap_stats(heap).failures;
        REQUIRE(yields(engine, "exhaust()", "ran out"));
        REQUIRE(cairn_heap_stats(heap).failures > failures);
        REQUIRE(yields(engine, "answer()", answer));
        REQUIRE(cairn_heap_check(heap).status == CAIRN_OK);
    }
    duk_destroy_heap(engine);
}

int main(void) {
    printf("on malloc");
    const size_t used = heap_used();
    exercise(duk_create_heap_default(), cairn_system_heap());
    REQUIRE(heap_used() == used);
    puts(": passed");

    cairn_heap *own;
    REQUIRE(cairn_heap_init(&own, malloc(OWN_HEAP_SIZE), OWN_HEAP_SIZE) == CAIRN_OK);
    exercise(js_open(own), own);
    REQUIRE(cairn_heap_stats(own).used == 0);
    puts("on its own heap: passed");
    return 0;
}
