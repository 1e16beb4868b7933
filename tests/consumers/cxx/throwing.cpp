#include "step.hpp"
#include <cairn/memory_resource.hpp>
#include <list>
#include <string>

namespace {

bool throws_bad_alloc(void (*request)()) {
    try {
        request();
    } catch (const std::bad_alloc &) {
        return true;
    }
    return false;
}

// The exception is thrown with the heap full, and unwinding gives everything back.
void fill_a_list() {
    for (std::list<std::string> lines;;) opaque(&lines.emplace_back(20, 'x'));
}

const step bad_alloc("bad_alloc", [] {
    REQUIRE(throws_bad_alloc([] { opaque(operator new(too_much)); }));
    REQUIRE(throws_bad_alloc([] { opaque(operator new[](too_much)); }));
    REQUIRE(throws_bad_alloc([] { opaque(operator new (too_much, std::align_val_t{64})); }));
    REQUIRE(throws_bad_alloc([] { opaque(operator new[](too_much, std::align_val_t{64})); }));
    REQUIRE(throws_bad_alloc(
        [] { opaque(cairn::memory_resource(cairn_system_heap()).allocate(too_much)); }));
    REQUIRE(throws_bad_alloc(fill_a_list));

    std::set_new_handler([] { throw std::bad_alloc(); });
    REQUIRE(!opaque(operator new(too_much, std::nothrow)));
    std::set_new_handler(nullptr);
});

} // namespace
