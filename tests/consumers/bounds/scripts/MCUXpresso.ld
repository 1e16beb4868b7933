/* Its bounds are only 4-aligned. */
INCLUDE vendor.ld
SECTIONS { .heap (NOLOAD) : ALIGN(8) { . += 4; _pvHeapStart = .; . += 4096; _pvHeapLimit = .; } > RAM }
