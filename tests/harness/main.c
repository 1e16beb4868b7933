#include "test.h"

int main(int argc, char **argv) { return test_run(argc == 2 ? argv[1] : ""); }
