# The benchmark's images and tests. docs/benchmark.md describes it.

# One configuration holds both of Cairn's builds, for both cores.
if(CAIRN_REALTIME OR NOT CAIRN_BOARD MATCHES "^(mps2-an386|nrf52840dk|stm32f4discovery)$")
    return()
endif()
# Only the emulated board has tests, so the others build this on request.
if(NOT BOARD_QEMU)
    set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
    list(JOIN BOARD_OPENOCD "\n" scripts)
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/openocd-scripts" "${scripts}")
endif()

set(BENCH_ALLOCATORS "" CACHE STRING "Source files of further allocators")
include(subject.cmake)
add_custom_target(bench)

add_library(bench_harness OBJECT
    target/arena.c target/main.c target/meter.c target/peak.c target/play.c target/probe.c)
target_link_libraries(bench_harness PRIVATE kernel)

foreach(core IN LISTS BENCH_CORES)
    bench_add_cairn(default ${core} 0)
    bench_add_cairn(realtime ${core} 1)
    bench_add_cairn(smallest ${core} 1 -Os)

    foreach(program small empty)
        add_executable(${program}-${core} subjects/${program}_program.c)
        bench_set_flags(${program}-${core} ${core} newlib-nano -Os)
        target_link_options(${program}-${core} PRIVATE -Wl,--entry=main)
        add_dependencies(bench ${program}-${core})
    endforeach()
    target_link_libraries(small-${core} PRIVATE smallest_${core})
    target_link_options(small-${core} PRIVATE
        -Wl,--defsym=__heap_start=0x20000000,--defsym=__heap_end=0x20001000)
endforeach()

bench_add_subject(cairn SOURCES subjects/cairn.c CAIRN default)
bench_add_subject(cairn-realtime SOURCES subjects/cairn.c CAIRN realtime)
bench_add_subject(regions SOURCES subjects/cairn_regions.c CAIRN default)
bench_add_subject(pages SOURCES subjects/cairn_pages.c CAIRN default)
bench_add_subject(newlib-nano SOURCES subjects/c_library.c)
bench_add_subject(newlib SOURCES subjects/c_library.c LIBRARY newlib)
bench_add_subject(picolibc SOURCES subjects/c_library.c subjects/picolibc.c LIBRARY picolibc
    DEFINITIONS _sbrk=sbrk __malloc_lock=__retarget_lock_acquire_recursive
        __malloc_unlock=__retarget_lock_release_recursive)
include(interfaces.cmake)
bench_add_subject(known SOURCES subjects/known.c)
foreach(source IN LISTS BENCH_ALLOCATORS)
    get_filename_component(name "${source}" NAME_WLE)
    bench_add_subject(user-${name} SOURCES "${source}" DEFINITIONS NDEBUG)
endforeach()

if(BOARD_QEMU)
    include(layers.cmake)
    include(records.cmake)
    foreach(part allocators room small-program past-peak regions pages interfaces layers records)
        cairn_add_test(bench.${part} LABELS bench TIMEOUT 240
            COMMAND python3 -B -m tests.bench.host --build "${PROJECT_BINARY_DIR}" --check ${part})
    endforeach()
    cairn_add_test(bench.itself LABELS bench COMMAND ${CMAKE_COMMAND} -E env
        BUILD=${PROJECT_BINARY_DIR} python3 -B -m tests.bench.bench_test)
endif()
