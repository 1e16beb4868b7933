// What small_program.c is measured against.
int main(void) { return 0; }
