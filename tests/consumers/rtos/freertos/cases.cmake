set(scheduler freertos/kernel/scheduler.c)

add_as_user(heap_4 cairn::freertos_heap_4 freertos/heap_4.c ${scheduler})
add_variant(heap_4.preemption freertos_heap_4 freertos/preemption_test.c ${scheduler} ${PREEMPTION})
add_variant(heap_4.cost freertos_heap_4 freertos/cost.c ${scheduler})
if(MACHINE STREQUAL microbit) # the rest is the same on every core
    return()
endif()

add_variant(heap_4.options freertos_heap_4 freertos/options.c ${scheduler}
    WITH configAPPLICATION_ALLOCATED_HEAP=1 configHEAP_CLEAR_MEMORY_ON_FREE=1
        configENABLE_HEAP_PROTECTOR=1 portBYTE_ALIGNMENT=32 TRACED)

add_variant(heap_5.linker freertos_heap_5 freertos/linker_heap.c ${scheduler})

# The kernel's own CMakeLists.txt puts FREERTOS_HEAP into a static library of this name.
include_snippet(freertos_heap)
add_library(freertos_kernel STATIC ${scheduler} ${FREERTOS_HEAP})
add_as_user(heap_5 freertos_kernel freertos/heap_5.c)

# add_refusal(NAME DEFINITION REGEX): the adapter must not compile, and must say why.
function(add_refusal name definition reason)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CAIRN_FREERTOS_HEAP_4})
    target_link_libraries(${name} PRIVATE cairn::heap)
    target_compile_definitions(${name} PRIVATE ${definition})
    add_check(${name} STATUS 1 EXPECT "${reason}"
        COMMAND "${CMAKE_COMMAND}" --build "${CMAKE_BINARY_DIR}" --target ${name})
endfunction()
add_refusal(heap_4.static_only configSUPPORT_DYNAMIC_ALLOCATION=0 "error: .*has no heap")
add_refusal(heap_4.too_small configTOTAL_HEAP_SIZE=512 "error: .*must be from 1 KiB")
