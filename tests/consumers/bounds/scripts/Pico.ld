/* The limit is absolute, and the section for the heap is only a minimum. */
INCLUDE vendor.ld
SECTIONS { .heap (NOLOAD) : { __end__ = .; . += 2048; __HeapLimit = .; } > RAM }
__StackLimit = ORIGIN(RAM) + LENGTH(RAM) - 8K;
