// Full newlib's exit() calls this. It comes from start files that these images do without.
void _fini(void) {}
