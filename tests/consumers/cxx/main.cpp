// Runs the steps, and then the refusal that ends the program.
#include "step.hpp"
#include <cstdlib>

static volatile bool at_last_request;

extern "C" __attribute__((used)) void abort() {
    puts(at_last_request ? "aborted by the last request" : "aborted early");
    fflush(stdout);
    _exit(6);
}

int main() {
    step::run_all();
    at_last_request = true;
    static char *volatile refused = new char[opaque(too_much)];
    delete[] refused;
    return 0;
}
