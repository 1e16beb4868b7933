// Preempted tasks and a handler lose neither a block nor a count.
#include "figures.h"
#include "preemption.h"

int main(void) {
    const size_t blocks = preemption_run(&(churn_calls){pvPortMalloc, vPortFree});
    const HeapStats_t figures = heap_figures();
    REQUIRE(figures.xNumberOfSuccessfulAllocations == blocks);
    REQUIRE(figures.xNumberOfSuccessfulFrees == blocks);
    return 0;
}
