#include "platform.h"
#include "test.h"

int main(int argc, char **argv) { platform_exit(test_run(argc == 2 ? argv[1] : "")); }
