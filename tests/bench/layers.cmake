# bench_add_experiments(NAME part...)
#
# Makes NAME-CORE.elf: subjects/NAME.c and those parts of the library, compiled for the core to be
# measured.
function(bench_add_experiments name)
    foreach(core IN LISTS BENCH_CORES)
        set(whole whole-${name}-${core})
        add_executable(${whole} subjects/${name}.c)
        foreach(part IN LISTS ARGN)
            get_target_property(sources cairn::${part} CAIRN_SOURCES)
            target_sources(${whole} PRIVATE ${sources})
        endforeach()
        bench_set_flags(${whole} ${core} newlib-nano)
        target_link_libraries(${whole} PRIVATE realtime_${core} -Wl,--start-group c gcc -Wl,--end-group)
        target_link_options(${whole} PRIVATE -r "-T${subject_script}" -Wl,-d,--require-defined=bench_layers)
        bench_add_object(${name}-${core} ${whole})

        cairn_add_image(${name}-${core} ALLOCATOR none
            SOURCES ${name}-${core}.o target/layers_main.c target/meter.c)
        add_dependencies(bench ${name}-${core})
    endforeach()
endfunction()

bench_add_experiments(layers layers debug objects)
