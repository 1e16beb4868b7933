#include "step.hpp"
#include <cstdint>
#include <new>

void operator delete(void *block, std::size_t size, std::align_val_t) noexcept;   // NOLINT
void operator delete[](void *block, std::size_t size, std::align_val_t) noexcept; // NOLINT

namespace {

constexpr std::size_t size = 24, boundary = 256;
constexpr std::align_val_t wide{boundary};

void *aligned(void *block) {
    REQUIRE(heap_holds(block, size) &&
            reinterpret_cast<std::uintptr_t>(opaque(block)) % boundary == 0);
    return opaque(block);
}

struct alignas(boundary) line {
    char bytes[size];
};

const step aligned_forms("aligned forms", [] {
    operator delete(aligned(operator new(size, wide)), wide);
    operator delete(aligned(operator new(size, wide)), size, wide);
    operator delete(aligned(operator new(size, wide, std::nothrow)), wide, std::nothrow);
    operator delete[](aligned(operator new[](size, wide)), wide);
    operator delete[](aligned(operator new[](size, wide)), size, wide);
    operator delete[](aligned(operator new[](size, wide, std::nothrow)), wide, std::nothrow);
    delete static_cast<line *>(aligned(new line));

    REQUIRE(!opaque(operator new(too_much, wide, std::nothrow)));
    REQUIRE(!opaque(operator new[](too_much, wide, std::nothrow)));
});

} // namespace
