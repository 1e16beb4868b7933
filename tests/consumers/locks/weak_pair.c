// A handler that the program's pair does not hold off is turned away whenever it would do harm.
#include "cpu.h"
#include "intrusion.h"
#include "pair.h"
#include "require.h"

void SysTick_Handler(void) {
    systick_stop();
    const bool inside_pair = pair_is_held();
    REQUIRE(intrude() || inside_pair);
}

int main(void) {
    systick_set_priority(PAIR_CEILING / 2);
    const intrusions seen = intrusion_sweep(systick_start);
    REQUIRE(seen.refused > 200 && seen.served > 200);
    REQUIRE(!pair_is_held() && READ_SPECIAL(basepri) == 0);
    return 0;
}
