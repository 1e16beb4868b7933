# picolibc brings its own start-up code, console and linker script.
set(LIBC_FLAGS --specs=picolibc.specs)
set(STARTUP_SOURCES "")
set(STARTUP_OPTIONS --oslib=semihost --crt0=semihost
    LINKER:--defsym=__flash=${FLASH},--defsym=__flash_size=${FLASH_SIZE}
    LINKER:--defsym=__ram=${RAM},--defsym=__ram_size=${RAM_SIZE},--defsym=__stack_size=4K
    -Tpicolibc.ld)
