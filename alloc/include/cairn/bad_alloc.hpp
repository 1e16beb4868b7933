// How Cairn's C++ interfaces fail when they may not return null.
#ifndef CAIRN_BAD_ALLOC_HPP
#define CAIRN_BAD_ALLOC_HPP

#include <cstdlib>
#include <new>

namespace cairn {

// Throws std::bad_alloc. Without exceptions it calls abort(), as a throw does under nano.specs.
[[noreturn]] static inline void fail_allocation() {
#ifdef __cpp_exceptions
    throw std::bad_alloc();
#else
    std::abort();
#endif
}

} // namespace cairn

#endif
