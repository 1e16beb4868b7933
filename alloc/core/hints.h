// Hints to the compiler. Each one earned its place in the benchmark; none changes what code means.
#ifndef CAIRN_CORE_HINTS_H
#define CAIRN_CORE_HINTS_H

#include <stdint.h>

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

// Becomes part of its caller at every optimisation level, as CALLER requires.
#define INLINE static inline __attribute__((always_inline, unused))

// A step of a hot path: inlined for speed, but shared when the program is built for size.
#ifdef __OPTIMIZE_SIZE__
#define STEP static inline __attribute__((unused))
#else
#define STEP INLINE
#endif

// Keeps a path's registers and stack frame out of the quicker path that jumps to it.
#define APART __attribute__((noinline))

// As APART, for a path so rare that its size matters more than its speed.
#define RARE __attribute__((noinline, cold))

// The return address of the function that this is written, or INLINEd, in.
#define CALLER ((const void *)__builtin_return_address(0))

// Makes the compiler forget where `variable` came from, so that it neither keeps the ingredients in
// registers nor computes it again.
#define OPAQUE(variable) __asm__("" : "+r"(variable))

#endif
