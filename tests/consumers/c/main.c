#include "check_snippet.h"
#include "on_heap.h"
#include "require.h"
#include "steps.h"

int main(void) {
    try_the_c_library();
    try_a_small_stack();
    try_exhaustion_from_both_stacks();
    try_misuse();
    REQUIRE(heap_is_sound());
    overflow_the_stack();
    report_damage();
    return 0;
}
