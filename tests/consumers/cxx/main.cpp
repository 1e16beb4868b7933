// Runs the steps, and then the refusal that ends the program.
#include "step.hpp"
#include <cstdlib>

static volatile bool at_last_request;

extern "C" __attribute__((used)) void abort() {
    puts(at_last_request ? "aborted by the last request" : "aborted early");
    fflush(stdout);
    _exit(6);
}

const step *step::first;

int main() {
    for (const step *s = step::first; s; s = s->next) {
        printf("%s", s->name); // first, as stdout allocates its buffer
        const std::size_t used = heap_used();
        s->body();
        REQUIRE(heap_used() == used && heap_is_sound());
        puts(": passed");
    }
    at_last_request = true;
    delete[] opaque(new char[opaque(too_much)]);
    return 0;
}
