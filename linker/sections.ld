/* Follows a memory map from boards/. RAM holds, from its lowest address:
 *
 *     thread stack | guard | handler stack | data | bss | noinit | heap
 *
 * Stacks grow down, so on any core an overflow runs away from the statics and the heap. */
ENTRY(reset_handler)

/* A memory map names up to three more banks as __bankN_start, _size and _attributes. */
BANK_DMA = 0x01;
BANK_FAST = 0x02;
BANK_EXTERNAL = 0x04;
BANK_RETAINED = 0x08;
BANK_SPILL = 0x80;
PROVIDE(__bank1_start = 0); PROVIDE(__bank1_size = 0); PROVIDE(__bank1_attributes = 0);
PROVIDE(__bank2_start = 0); PROVIDE(__bank2_size = 0); PROVIDE(__bank2_attributes = 0);
PROVIDE(__bank3_start = 0); PROVIDE(__bank3_size = 0); PROVIDE(__bank3_attributes = 0);

SECTIONS {
    .text : {
        KEEP(*(.vectors))
        *(.text .text.*)
        *(.rodata .rodata.*)
        *(.ARM.extab .ARM.extab.*)
    } > FLASH

    .banks : ALIGN(4) {
        __banks = .;
        LONG(__bank1_start) LONG(__bank1_size) LONG(__bank1_attributes)
        LONG(__bank2_start) LONG(__bank2_size) LONG(__bank2_attributes)
        LONG(__bank3_start) LONG(__bank3_size) LONG(__bank3_attributes)
        LONG(0) LONG(0) LONG(0)
    } > FLASH

    .ARM.exidx : {
        __exidx_start = .;
        *(.ARM.exidx .ARM.exidx.*)
        __exidx_end = .;
    } > FLASH

    .init_array : ALIGN(4) {
        __init_array_start = .;
        KEEP(*(.preinit_array))
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        __init_array_end = .;
    } > FLASH

    .stacks (NOLOAD) : {
        __thread_stack_start = .;
        . += __thread_stack_size;
        __thread_stack_end = .;
        . += __stack_guard_size;
        __handler_stack_start = .;
        . += __handler_stack_size;
        __handler_stack_end = .;
    } > RAM

    .data : ALIGN(8) {
        __data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        __data_end = .;
    } > RAM AT > FLASH
    __data_image = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(8) {
        __bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        __bss_end = .;
    } > RAM AT > RAM

    /* Keeps its contents over a reset. */
    .noinit (NOLOAD) : {
        *(.noinit .noinit.*)
        . = ALIGN(8);
        __heap_start = .;
    } > RAM
}

__flash_start = ORIGIN(FLASH);
__flash_end = __data_image + SIZEOF(.data);
__flash_limit = ORIGIN(FLASH) + LENGTH(FLASH);
__ram_start = ORIGIN(RAM);
__heap_end = ORIGIN(RAM) + LENGTH(RAM);

/* 1K is CAIRN_REGION_MIN. */
ASSERT(__heap_start + 1K <= __heap_end,
       "no room for the heap: stacks and statics must leave at least 1 KiB of RAM")
ASSERT(__stack_guard_size == 0 || ORIGIN(RAM) % 1M == 0,
       "the MPU's guard below the thread stack needs RAM to start on a 1 MiB boundary")
ASSERT((__thread_stack_size | __handler_stack_size) % MAX(8, __stack_guard_size) == 0,
       "stack sizes must be multiples of 8 and of the guard size")
