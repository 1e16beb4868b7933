// Each file adds its steps as static objects, so the build decides which there are.
#ifndef STEP_HPP
#define STEP_HPP

#include "on_heap.h"
#include "require.h"
#include <cstddef>

class step {
  public:
    step(const char *name, void (*body)()) : name_(name), body_(body), next_(first()) {
        first() = this;
    }

    // Each must leave the heap as it found it.
    static void run_all() {
        for (const step *s = first(); s; s = s->next_) {
            printf("%s", s->name_); // first, as stdout allocates its buffer
            const std::size_t used = heap_used();
            s->body_();
            REQUIRE(heap_used() == used && heap_is_sound());
            puts(": passed");
        }
    }

  private:
    static const step *&first() {
        static const step *latest;
        return latest;
    }

    const char *name_;
    void (*body_)();
    const step *next_;
};

// Hides a value from the optimiser, which may otherwise drop a new with its delete.
template <class T> T opaque(T value) {
    __asm__ volatile("" : "+r"(value) : : "memory");
    return value;
}

constexpr std::size_t too_much = 1u << 24;

#endif
