/* The vendor's script, with the heap's bounds written in by its user. */
INCLUDE vendor.ld
__heap_start = _end;
__heap_end = _estack - _Min_Stack_Size;
