# Full newlib, with this folder's start-up code and linker script.
configure_file("${SCAFFOLD}/memory.ld.in" memory.ld)
set(LINKER_SCRIPT "${SCAFFOLD}/firmware.ld" CACHE FILEPATH "")
set(STARTUP_SOURCES "${SCAFFOLD}/startup.c" "${SCAFFOLD}/syscalls.c")
set(STARTUP_OPTIONS -nostartfiles "-L${CMAKE_CURRENT_BINARY_DIR}" "-L${SCAFFOLD}"
    "-T${LINKER_SCRIPT}")
set(LIBC_FLAGS "")
set(LIBC_SUFFIX "")
