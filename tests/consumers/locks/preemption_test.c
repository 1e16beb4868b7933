// malloc under a preemptive kernel that knows nothing of Cairn, as with ThreadX.
#include "preemption.h"

int main(void) {
    preemption_run(&churn_with_libc);
    return 0;
}
