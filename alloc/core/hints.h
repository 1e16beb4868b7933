// Hints to the compiler. Each use earned its place in the benchmark; none changes what code means,
// and defining CAIRN_NO_HINTS removes them all.
#ifndef CAIRN_CORE_HINTS_H
#define CAIRN_CORE_HINTS_H

#include "cairn_port.h"

// Becomes part of its caller at every optimisation level, as CALLER and PINNED require.
#define INLINE static inline __attribute__((always_inline, no_instrument_function, unused))

#define ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())

// The return address of the function that this is written, or INLINEd, in.
#define CALLER ((const void *)__builtin_return_address(0))

// A public function that uses CALLER, which link-time inlining would make name the wrong place.
#define BLAMING __attribute__((noinline))

#if defined(__OPTIMIZE__) && !defined(CAIRN_NO_HINTS)

// A step of a larger function. Without optimisation, inlining would give each step its own stack.
#define STEP INLINE

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define EXPECT(condition, truth) __builtin_expect(!!(condition), truth)

// Keeps a path's registers and stack frame out of the quicker path that jumps to it.
#define APART __attribute__((noinline))

// As APART, for a path so rare that its size matters more than its speed.
#define RARE __attribute__((noinline, cold))

// Makes the compiler forget where `variable` came from, so that it neither keeps the ingredients in
// registers nor computes it again.
#define OPAQUE(variable) __asm__("" : "+r"(variable))

// Stops the compiler from starting the next step early, which would take more registers.
#define IN_ORDER() __asm__ volatile("" : : : "memory")

// Both: `variable` is worked out here, before the next step starts.
#define SETTLE(variable) __asm__ volatile("" : "+r"(variable) : : "memory")

#else
#define STEP static inline __attribute__((unused))
#define LIKELY(condition) (condition)
#define UNLIKELY(condition) (condition)
#define EXPECT(condition, truth) (condition)
#define APART
#define RARE
#define OPAQUE(variable) (void)0
#define IN_ORDER() (void)0
#define SETTLE(variable) (void)0
#endif

#if defined(__thumb2__) && defined(__OPTIMIZE__) && !defined(CAIRN_NO_HINTS) &&                    \
    CAIRN_PORT_INLINE && !defined(__clang__)

// Declares a variable in r12, which needs no saving but which the compiler is slow to pick. Any
// call may overwrite it, so the variable must not outlive one, and the lock must not make one.
#pragma GCC diagnostic ignored "-Wvolatile-register-var"
#define PINNED(type, name) register volatile type name __asm__("r12")

// CALLER, for a function that has made no call yet. CALLER itself would hold a register from the
// function's start, and so cost the quick paths a stack frame.
INLINE const void *quick_caller(void) {
    register const void *link __asm__("lr");
    const void *caller;
    __asm__ volatile("mov %0, %1" : "=r"(caller) : "r"(link));
    __asm__ volatile("" : : : "lr"); // so it is saved on this path, and not at the function's start
    return caller;
}

#else
#define PINNED(type, name) type name
#define quick_caller() CALLER
#endif

#endif
