// No lock holds off an NMI, which here comes from the board's watchdog.
#include "cpu.h"
#include "intrusion.h"
#include "require.h"

#define WATCHDOG_LOAD REGISTER(WATCHDOG)
#define WATCHDOG_CONTROL REGISTER(WATCHDOG + 8)
#define WATCHDOG_CLEAR REGISTER(WATCHDOG + 12)

static void arm_watchdog(uint32_t ticks) {
    WATCHDOG_CONTROL = 1;
    WATCHDOG_LOAD = ticks;
}

void NMI_Handler(void) {
    WATCHDOG_CONTROL = 0;
    WATCHDOG_LOAD = UINT32_MAX;
    WATCHDOG_CLEAR = 1;
    const bool between_spans = !READ_SPECIAL(primask);
    REQUIRE(intrude() == (SERVED_BETWEEN_SPANS && between_spans));
}

int main(void) {
    const intrusions seen = intrusion_sweep(arm_watchdog);
    REQUIRE(seen.refused > 200);
    REQUIRE((seen.served > 200) == SERVED_BETWEEN_SPANS);
    return 0;
}
