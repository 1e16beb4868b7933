INCLUDE vendor.ld
SECTIONS { .heap (NOLOAD) : ALIGN(8) { PROVIDE(__end__ = .); . += 3072; __HeapLimit = .; } > RAM }
