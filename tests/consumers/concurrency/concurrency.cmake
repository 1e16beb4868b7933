# What the projects for locks and kernels share. Include it after get_cairn().
set(CONCURRENCY "${CMAKE_CURRENT_LIST_DIR}")
include_directories("${CONCURRENCY}")

# add_embedded_cairn(NAME source...): objects of Cairn, compiled once for several firmwares.
function(add_embedded_cairn name)
    add_library(${name} OBJECT ${ARGN})
    set_target_properties(${name} PROPERTIES CAIRN_EMBED ON)
    target_link_libraries(${name} PRIVATE cairn::malloc)
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
        set_property(TARGET ${name} PROPERTY INTERFACE_${property}
            $<TARGET_PROPERTY:cairn::heap,INTERFACE_${property}>)
    endforeach()
endfunction()

add_embedded_cairn(common "${CONCURRENCY}/churn.c" "${CONCURRENCY}/faults.c" ${STARTUP_SOURCES})
add_compile_options(-fno-builtin) # so that no test's allocation is optimised away

set(PREEMPTION "${CONCURRENCY}/preemption.c" "${CONCURRENCY}/threads.c")

# add_case(NAME source...): a firmware that passes by returning 0.
function(add_case name)
    set(STARTUP_SOURCES "")
    add_firmware(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE common)
    add_run(${name})
endfunction()
