# Usage: cmake -DNM=arm-none-eabi-nm -DIMAGE=firmware.elf -P check_link.cmake
# Fails if the image holds an allocator other than Cairn, and names the symbols that show it.
cmake_minimum_required(VERSION 3.20)

execute_process(COMMAND "${NM}" --defined-only --portability "${IMAGE}"
    OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
if(listing STREQUAL "")
    message(FATAL_ERROR "${IMAGE} has no symbols to check. Strip it afterwards.")
endif()
# Link-time optimisation adds suffixes after a dot.
string(REGEX REPLACE "[. ][^\n]*\n" ";" symbols "${listing}")

set(signs
    "__malloc_.*"           # the state of newlib's and picolibc's allocators
    "sbrk|_sbrk_r"          # how they, or anything else, would take the heap's memory
    "xFreeBytesRemaining|xNextFreeByte") # the state of FreeRTOS's heap_1, _2, _4 and _5
if(NOT "cairn_core_system" IN_LIST symbols)
    list(APPEND signs "malloc|_malloc_r")
endif()
list(JOIN signs | signs)
list(FILTER symbols INCLUDE REGEX "^(${signs})$")
# Firmware often defines these for newlib, and they do no harm.
list(REMOVE_ITEM symbols __malloc_lock __malloc_unlock __malloc_recursive_mutex)

if(symbols)
    list(JOIN symbols " " symbols)
    message(FATAL_ERROR "${IMAGE} holds an allocator other than Cairn:\n  ${symbols}\n"
        "Link with -Wl,--trace-symbol=NAME to see what brought a symbol in.")
endif()
