// Each file adds its steps as static objects, so the build decides which there are.
#ifndef STEP_HPP
#define STEP_HPP

#include "on_heap.h"
#include "require.h"
#include <cstddef>

// main() runs each `body`, which must leave the heap as it found it.
struct step {
    step(const char *step_name, void (*step_body)())
        : name(step_name), body(step_body), next(first) {
        first = this;
    }

    static const step *first;
    const char *name;
    void (*body)();
    const step *next;
};

// Hides a value from the optimiser, which may otherwise drop a new with its delete.
template <class T> T opaque(T value) {
    __asm__ volatile("" : "+r"(value) : : "memory");
    return value;
}

constexpr std::size_t too_much = 1u << 24;

#endif
