// Every replaceable form of new and delete. They go through malloc, so they follow it to any heap.
#include "replacement.h"
#include "route.h"
#include <cairn/bad_alloc.hpp>
#include <malloc.h>
#include <new>

extern "C" {
ANCHOR(cairn_new_anchor);
}

namespace {

// Alignment zero stands for malloc's own.
ROUTED void *attempt(std::size_t size, std::size_t alignment) noexcept {
    return alignment ? route_c_memalign(alignment, size) : route_c_malloc(size);
}

// After a refusal. Null once there is no new-handler.
void *retry(std::size_t size, std::size_t alignment) {
    while (const std::new_handler handler = std::get_new_handler()) {
        handler();
        if (void *const block = attempt(size, alignment)) return block;
    }
    return nullptr;
}

__attribute__((noinline, cold)) void *retry_or_fail(std::size_t size, std::size_t alignment) {
    void *const block = retry(size, alignment);
    if (!block) cairn::fail_allocation();
    return block;
}

// Throws nothing itself, as under nano.specs a throw cannot be caught. The handler may.
__attribute__((noinline, cold)) void *retry_or_null(std::size_t size,
                                                    std::size_t alignment) noexcept {
#ifdef __cpp_exceptions
    try {
        return retry(size, alignment);
    } catch (const std::bad_alloc &) {
        return nullptr;
    }
#else
    return retry(size, alignment);
#endif
}

template <void *(*on_refusal)(std::size_t, std::size_t)>
__attribute__((always_inline)) inline void *allocate(std::size_t size, std::size_t alignment = 0) {
    void *const block = attempt(size, alignment);
    return block ? block : on_refusal(size, alignment);
}

using std::size_t;
using nothrow = const std::nothrow_t &;

} // namespace

REPLACEMENT void *operator new(size_t size) { return allocate<retry_or_fail>(size); }
REPLACEMENT void *operator new[](size_t size) { return allocate<retry_or_fail>(size); }
REPLACEMENT void *operator new(size_t size, nothrow) noexcept {
    return allocate<retry_or_null>(size);
}
REPLACEMENT void *operator new[](size_t size, nothrow) noexcept {
    return allocate<retry_or_null>(size);
}

REPLACEMENT void operator delete(void *block) noexcept { route_c_free(block); }
REPLACEMENT void operator delete[](void *block) noexcept { route_c_free(block); }
REPLACEMENT void operator delete(void *block, size_t) noexcept { route_c_free(block); }
REPLACEMENT void operator delete[](void *block, size_t) noexcept { route_c_free(block); }
REPLACEMENT void operator delete(void *block, nothrow) noexcept { route_c_free(block); }
REPLACEMENT void operator delete[](void *block, nothrow) noexcept { route_c_free(block); }

#ifdef __cpp_aligned_new
using std::align_val_t;

REPLACEMENT void *operator new(size_t size, align_val_t alignment) {
    return allocate<retry_or_fail>(size, static_cast<size_t>(alignment));
}
REPLACEMENT void *operator new[](size_t size, align_val_t alignment) {
    return allocate<retry_or_fail>(size, static_cast<size_t>(alignment));
}
REPLACEMENT void *operator new(size_t size, align_val_t alignment, nothrow) noexcept {
    return allocate<retry_or_null>(size, static_cast<size_t>(alignment));
}
REPLACEMENT void *operator new[](size_t size, align_val_t alignment, nothrow) noexcept {
    return allocate<retry_or_null>(size, static_cast<size_t>(alignment));
}

REPLACEMENT void operator delete(void *block, align_val_t) noexcept { route_c_free(block); }
REPLACEMENT void operator delete[](void *block, align_val_t) noexcept { route_c_free(block); }
REPLACEMENT void operator delete(void *block, size_t, align_val_t) noexcept { route_c_free(block); }
REPLACEMENT void operator delete[](void *block, size_t, align_val_t) noexcept {
    route_c_free(block);
}
REPLACEMENT void operator delete(void *block, align_val_t, nothrow) noexcept {
    route_c_free(block);
}
REPLACEMENT void operator delete[](void *block, align_val_t, nothrow) noexcept {
    route_c_free(block);
}
#endif
