# The library. Its sources are compiled into each executable that links it, with that executable's
# flags, so one copy serves every core and float ABI, and the C library's allocator cannot win the link.
option(CAIRN_REALTIME "Merge every block at once: the tightest bound on every call" OFF)
set(CAIRN_LOCK primask CACHE STRING "The lock: a folder in alloc/port")
if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/port/${CAIRN_LOCK}/cairn_port.h")
    message(FATAL_ERROR "CAIRN_LOCK is '${CAIRN_LOCK}', which is not a folder in ${CMAKE_CURRENT_LIST_DIR}/port")
endif()

function(cairn_add_part name)
    add_library(cairn_${name} INTERFACE)
    add_library(cairn::${name} ALIAS cairn_${name})
    target_sources(cairn_${name} INTERFACE ${ARGN})
endfunction()

cairn_add_part(heap
    core/allocate.c core/check.c core/describe.c core/fault.c core/free.c core/heap.c core/commit.c core/decommit.c
    core/page_map.c core/place.c core/region.c core/resize.c core/shortage.c core/stats.c core/system.c
    core/space.c core/tidy.c core/walk.c core/zero.c)
target_include_directories(cairn_heap INTERFACE include port/${CAIRN_LOCK})
target_compile_definitions(cairn_heap INTERFACE CAIRN_REALTIME=$<BOOL:${CAIRN_REALTIME}>)

cairn_add_part(malloc adapters/malloc.c)
target_link_libraries(cairn_malloc INTERFACE cairn::heap)
