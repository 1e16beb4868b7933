# The generated files, in SINGLE, under the usual targets' names but with none of Cairn's CMake.
set(SINGLE "${CMAKE_BINARY_DIR}/cairn")
run_snippet(single)
file(COPY "${CHECKOUT_COPY}/build/package/single/" DESTINATION "${SINGLE}")
file(REMOVE_RECURSE "${CHECKOUT_COPY}")

set(CAIRN_LOCK primask CACHE STRING "")
file(GLOB lock_sources "${SINGLE}/port/${CAIRN_LOCK}/*.c")
add_library(cairn::malloc INTERFACE IMPORTED)
set_property(DIRECTORY APPEND PROPERTY INCLUDE_DIRECTORIES "${SINGLE}/include" "${SINGLE}/port/${CAIRN_LOCK}")
target_sources(cairn::malloc INTERFACE "${SINGLE}/cairn.c" ${lock_sources})
if(CAIRN_REALTIME)
    target_compile_definitions(cairn::malloc INTERFACE CAIRN_REALTIME=1)
endif()

add_library(cairn::new INTERFACE IMPORTED)
target_sources(cairn::new INTERFACE "${SINGLE}/adapters/new.cpp")
target_link_libraries(cairn::new INTERFACE cairn::malloc)
