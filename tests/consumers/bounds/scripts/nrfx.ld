INCLUDE vendor.ld
SECTIONS { .heap (NOLOAD) : { __HeapBase = .; . += 8192; __HeapLimit = .; } > RAM }
