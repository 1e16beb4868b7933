# How an allocator becomes an image. It is compiled for the core to be measured and linked with its
# own C library into one object, which shows only bench_open and bench_calls. So one harness, built
# for the board, serves every core and C library.

set(BENCH_CORES m4 m0)
set(flags_m4 -mthumb -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16)
set(flags_m0 -mthumb -mcpu=cortex-m0)
set(flags_newlib-nano --specs=nano.specs)
set(flags_newlib "")
set(flags_picolibc --specs=picolibc.specs)
set(link_flags_picolibc --picolibc-buildtype=release)

set(subject_script "${CMAKE_CURRENT_LIST_DIR}/subject.ld")
set(trace_script "${CMAKE_CURRENT_LIST_DIR}/target/packed_trace.ld")

# Replaces the board's flags, and the project's warnings, which a user's file need not meet.
function(bench_set_flags target core library)
    set(flags ${flags_${core}} ${flags_${library}})
    set_target_properties(${target} PROPERTIES
        COMPILE_OPTIONS "${flags};-O2;-Wall;-Wextra;-ffunction-sections;-fdata-sections;${ARGN}"
        LINK_OPTIONS "${flags};${link_flags_${library}};-nostartfiles;-Wl,--gc-sections"
        C_EXTENSIONS ON)
    target_include_directories(${target} PRIVATE
        "${PROJECT_SOURCE_DIR}" $<TARGET_PROPERTY:cairn::heap,INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()

# Adds the object library NAME_CORE: all of Cairn, with the compiler options that follow.
function(bench_add_cairn name core realtime)
    get_target_property(heap cairn::heap CAIRN_SOURCES)
    get_target_property(adapter cairn::malloc CAIRN_SOURCES)
    add_library(${name}_${core} OBJECT ${heap} ${adapter})
    bench_set_flags(${name}_${core} ${core} newlib-nano ${ARGN})
    target_compile_definitions(${name}_${core} PUBLIC CAIRN_REALTIME=${realtime})
endfunction()

# bench_add_subject(NAME SOURCES file... [CALLS file] [CAIRN name] [LIBRARY name]
#                   [DEFINITIONS definition...])
#
# Makes NAME-CORE.o and NAME-CORE.elf for each core. SOURCES define bench_open, and CALLS, by default
# subjects/c_calls.c, defines bench_calls. CAIRN is a name given to bench_add_cairn. LIBRARY is the C
# library, by default newlib-nano.
function(bench_add_subject name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "CALLS;CAIRN;LIBRARY" "SOURCES;DEFINITIONS")
    if(NOT arg_CALLS)
        set(arg_CALLS subjects/c_calls.c)
    endif()
    if(NOT arg_LIBRARY)
        set(arg_LIBRARY newlib-nano)
    endif()
    foreach(core IN LISTS BENCH_CORES)
        set(whole whole-${name}-${core})
        add_executable(${whole} ${arg_SOURCES} ${arg_CALLS})
        bench_set_flags(${whole} ${core} ${arg_LIBRARY} -fno-builtin-malloc)
        target_compile_definitions(${whole} PRIVATE ${arg_DEFINITIONS})
        if(arg_CAIRN)
            target_link_libraries(${whole} PRIVATE ${arg_CAIRN}_${core})
        endif()
        target_link_libraries(${whole} PRIVATE -Wl,--start-group stdc++ c gcc -Wl,--end-group)
        target_link_options(${whole} PRIVATE -r "-T${subject_script}"
            -Wl,-d,--require-defined=bench_open,--require-defined=bench_calls)
        set_target_properties(${whole} PROPERTIES LINK_DEPENDS "${subject_script}")
        bench_add_image(${name}-${core} ${whole})
    endforeach()
endfunction()

function(bench_add_object name whole)
    # Without its attributes, Cortex-M0 code links into a hard-float image. No float crosses over.
    add_custom_command(OUTPUT ${name}.o DEPENDS ${whole} VERBATIM
        COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=bench_*
            --remove-section=.ARM.attributes $<TARGET_FILE:${whole}> ${name}.o)
endfunction()

function(bench_add_image name whole)
    bench_add_object(${name} ${whole})
    cairn_add_image(bench-${name} SOURCES ${name}.o ALLOCATOR none LIBRARIES bench_harness)
    set_target_properties(bench-${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_options(bench-${name} PRIVATE -Wl,--undefined=probe_slots "-T${trace_script}")
    set_property(TARGET bench-${name} APPEND PROPERTY LINK_DEPENDS "${trace_script}")
    add_dependencies(bench bench-${name})
endfunction()
