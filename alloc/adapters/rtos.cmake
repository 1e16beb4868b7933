# The RTOS adapters. Each is compiled with the kernel's headers and configuration as the target that
# links it sees them.

function(cairn_add_rtos_part name source needs)
    cairn_add_part(${name} adapters/${source})
    cairn_anchor_part(${name})
    target_link_libraries(cairn_${name} INTERFACE cairn::${needs})
endfunction()

cairn_add_rtos_part(freertos_heap_4 freertos/heap_4.c malloc)
cairn_add_rtos_part(freertos_heap_5 freertos/heap_5.c malloc)
cairn_add_rtos_part(rtx5 rtx5.c malloc)
# RT-Thread's own newlib layer defines _malloc_r, and sends it to rt_malloc.
cairn_add_rtos_part(rtthread rtthread.c heap)

# Values for the kernel's FREERTOS_HEAP.
set(CAIRN_FREERTOS_HEAP_4 "${CMAKE_CURRENT_LIST_DIR}/freertos/heap_4.c" CACHE INTERNAL "")
set(CAIRN_FREERTOS_HEAP_5 "${CMAKE_CURRENT_LIST_DIR}/freertos/heap_5.c" CACHE INTERNAL "")

# FREERTOS_HEAP only adds a source file to the kernel, which also needs the library behind it.
function(cairn_complete_freertos_kernel)
    if(NOT TARGET freertos_kernel)
        return()
    endif()
    get_target_property(sources freertos_kernel SOURCES)
    if(sources MATCHES "adapters/freertos/heap_[45]\\.c")
        target_link_libraries(freertos_kernel PRIVATE cairn::malloc)
    endif()
endfunction()
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL cairn_complete_freertos_kernel)
