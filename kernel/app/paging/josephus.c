// survivor(1) = 1, and survivor(n) = (survivor(n - 1) + 1) % n + 1.
#include "kernel/app/paging/josephus.h"
#include "kernel/app/paging/must.h"
#include <cairn/stack.h>

#define SEGMENT_SIZE 496 // with its header, this fills 16 cells of the swap space

enum resume_point { AT_ENTRY, AFTER_CALL };

static void call(cairn_stack *stack, uint32_t people) {
    must(cairn_stack_push(stack, AT_ENTRY, &people, sizeof people), "push a frame");
}

// Runs the newest frame until it calls or returns. `*survivor` carries what a call returned.
static void resume(cairn_stack *stack, uint32_t *survivor) {
    cairn_frame frame;
    must(cairn_stack_pin(stack, CAIRN_WRITE, &frame), "pin a frame");
    const uint32_t people = *(const uint32_t *)frame.locals;
    const bool calls = *frame.resume == AT_ENTRY && people > 1;
    *frame.resume = AFTER_CALL;
    must(cairn_stack_unpin(stack), "unpin a frame");

    if (calls) {
        call(stack, people - 1);
        return;
    }
    *survivor = people > 1 ? (*survivor + 1) % people + 1 : 1;
    must(cairn_stack_pop(stack), "pop a frame");
}

josephus_result josephus_recurse(cairn_records *space, uint32_t people) {
    cairn_stack stack;
    must(cairn_stack_init(&stack, space, SEGMENT_SIZE), "make the stack");
    josephus_result result = {0};
    call(&stack, people);
    while (stack.depth != 0) {
        if (stack.depth > result.deepest) result.deepest = stack.depth;
        resume(&stack, &result.survivor);
    }
    must(cairn_stack_clear(&stack), "clear the stack");
    return result;
}

uint32_t josephus_by_formula(uint32_t people) {
    uint32_t power_of_two = 1;
    while (power_of_two <= people / 2) power_of_two *= 2;
    return 2 * (people - power_of_two) + 1;
}
