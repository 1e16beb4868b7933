#include "step.hpp"
#include <new>

// C++11 has no sized forms to declare, and Clang 14 does not declare them unasked.
void operator delete(void *block, std::size_t size) noexcept;   // NOLINT
void operator delete[](void *block, std::size_t size) noexcept; // NOLINT

namespace {

constexpr std::size_t size = 40;

void *checked(void *block) {
    REQUIRE(heap_holds(block, size));
    return opaque(block);
}

const step forms("forms", [] {
    operator delete(checked(operator new(size)));
    operator delete(checked(operator new(size)), size);
    operator delete(checked(operator new(size, std::nothrow)), std::nothrow);
    operator delete[](checked(operator new[](size)));
    operator delete[](checked(operator new[](size)), size);
    operator delete[](checked(operator new[](size, std::nothrow)), std::nothrow);
    operator delete(opaque<void *>(nullptr));

    void *const empty = opaque(operator new(0)), *const other = opaque(operator new(0));
    REQUIRE(empty && other && empty != other);
    operator delete(empty);
    operator delete(other);

    REQUIRE(!opaque(operator new(too_much, std::nothrow)));
    REQUIRE(!opaque(operator new[](too_much, std::nothrow)));
});

void *reserve;
volatile int handler_calls;

// Gives way only on the second call, and then retires.
void release_reserve() {
    handler_calls = handler_calls + 1;
    if (handler_calls < 2) return;
    operator delete(reserve);
    std::set_new_handler(nullptr);
}

std::size_t hold_everything() {
    const std::size_t largest = cairn_heap_stats(cairn_system_heap()).largest;
    reserve = operator new(largest);
    handler_calls = 0;
    std::set_new_handler(release_reserve);
    return largest;
}

const step handler("new-handler", [] {
    operator delete(checked(operator new(hold_everything())));
    REQUIRE(handler_calls == 2);
    operator delete[](checked(operator new[](hold_everything(), std::nothrow)));
    REQUIRE(handler_calls == 2);
    hold_everything();
    REQUIRE(!opaque(operator new(too_much, std::nothrow)) && handler_calls == 2);
});

} // namespace
