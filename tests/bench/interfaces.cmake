# Cairn's other interfaces. Each subject replaces either malloc or free, so that a quick call cannot
# hide a slow one.
enable_language(CXX)

# bench_add_interface(NAME ALLOCATING_SYMBOL RELEASING_SYMBOL source...)
function(bench_add_interface name allocating releasing)
    set(common SOURCES subjects/cairn.c ${ARGN} CALLS subjects/other_calls.c CAIRN default)
    bench_add_subject(${name}-allocate ${common} DEFINITIONS ALLOCATE="${allocating}" RELEASE="free")
    bench_add_subject(${name}-release ${common} DEFINITIONS ALLOCATE="malloc" RELEASE="${releasing}")
endfunction()

bench_add_interface(reentrant call_malloc_r call_free_r subjects/reentrant.c)

get_target_property(operators cairn::new CAIRN_SOURCES)
set_source_files_properties(${operators} PROPERTIES COMPILE_OPTIONS -fno-exceptions)
bench_add_interface(new _Znwj _ZdlPv subjects/abort.c ${operators})

get_target_property(heap_5 cairn::freertos_heap_5 CAIRN_SOURCES)
set_source_files_properties(${heap_5} PROPERTIES
    INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/tests/consumers/rtos/freertos/kernel")
bench_add_interface(freertos pvPortMalloc vPortFree subjects/freertos.c ${heap_5})
