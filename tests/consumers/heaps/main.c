#include "heap_snippet.h"
#include "inspect_snippet.h"
#include "pages_snippet.h"
#include "regions_snippet.h"
#include "require.h"
#include <stdint.h>

enum { BANK = 4096, BANKS = 16 };

static _Alignas(8) char ram[BANK * BANKS], ccm[BANK];
static size_t powered = sizeof ram;

bool power_on(void *context, void *address, size_t size) {
    (void)context, (void)address;
    powered += size;
    return true;
}

void power_off(void *context, void *address, size_t size) {
    (void)context, (void)address;
    powered -= size;
}

int main(void) {
    REQUIRE(network_open());
    void *packet = packet_new(100);
    REQUIRE(packet && heap_report(network));
    packet_delete(packet);

    REQUIRE(add_ccm(network, ccm, sizeof ccm));
    REQUIRE((uintptr_t)fast_buffer(network, 100) - (uintptr_t)ccm < sizeof ccm);

    cairn_heap *heap = NULL;
    REQUIRE(cairn_heap_init(&heap, ram, sizeof ram) == CAIRN_OK && save_power(heap, ram));
    on_idle(heap);
    REQUIRE(powered == BANK);
    REQUIRE(cairn_heap_alloc(heap, BANK) && powered == 2 * BANK);
    return 0;
}
