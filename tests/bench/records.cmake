# records-CORE.elf, which has a trace loaded beside it.
bench_add_experiments(records layers records)
foreach(core IN LISTS BENCH_CORES)
    target_link_options(records-${core} PRIVATE "-T${trace_script}")
endforeach()
