#include "pmr_snippet.hpp"
#include "step.hpp"
#include <cstdint>

namespace {

const step resource("resource", [] {
    static char memory[4096];
    cairn_heap *heap;
    REQUIRE(cairn_heap_init(&heap, memory, sizeof memory) == CAIRN_OK);
    REQUIRE(last_square(heap, 100) == 10000);
    REQUIRE(cairn_heap_stats(heap).used_peak > 100 * sizeof(int));

    cairn::memory_resource own(heap), system(cairn_system_heap());
    REQUIRE(own.heap() == heap && own == own && own != system);

    void *const line = opaque(own.allocate(10, 512));
    REQUIRE(reinterpret_cast<std::uintptr_t>(line) % 512 == 0 &&
            cairn_heap_usable_size(heap, line) >= 10);
    own.deallocate(line, 10, 512);
    REQUIRE(cairn_heap_stats(heap).used == 0);
});

} // namespace
