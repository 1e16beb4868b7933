// With maps/small.ld this fits in RAM, but leaves under 1 KiB for the heap, so it must not link.
static volatile char hoard[5 * 1024];

int main(void) { return hoard[0]; }
