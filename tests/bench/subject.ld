/* Gathers an allocator and what it needs of its C library into one relocatable object, whose
 * static data the benchmark can measure and put back. */
SECTIONS {
    .text.subject : { *(.text .text.*) }
    .rodata.subject : { *(.rodata .rodata.*) }
    .data.subject : ALIGN(8) {
        QUAD(0) /* makes this a section with contents, even if all the rest is zeros */
        bench_statics_start = .;
        *(.data .data.*)
        bench_zeroed_start = .;
        *(.bss .bss.* COMMON)
        bench_statics_end = .;
    }
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}
