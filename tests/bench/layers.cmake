# layers-CORE.elf: subjects/layers.c and the library, compiled for the core to be measured.
foreach(core IN LISTS BENCH_CORES)
    set(whole whole-layers-${core})
    add_executable(${whole} subjects/layers.c)
    foreach(part layers debug objects)
        get_target_property(sources cairn::${part} CAIRN_SOURCES)
        target_sources(${whole} PRIVATE ${sources})
    endforeach()
    bench_set_flags(${whole} ${core} newlib-nano)
    target_link_libraries(${whole} PRIVATE realtime_${core} -Wl,--start-group c gcc -Wl,--end-group)
    target_link_options(${whole} PRIVATE -r "-T${subject_script}" -Wl,-d,--require-defined=bench_layers)
    bench_add_object(layers-${core} ${whole})

    cairn_add_image(layers-${core} ALLOCATOR none
        SOURCES layers-${core}.o target/layers_main.c target/meter.c)
    add_dependencies(bench layers-${core})
endforeach()
