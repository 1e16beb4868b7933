# The docs' first example, word for word.
cmake_minimum_required(VERSION 3.20)
set(LINKER_SCRIPT "${CMAKE_CURRENT_LIST_DIR}/../scaffold/vendor.ld" CACHE FILEPATH "")
include(../scaffold/firmware.cmake)
project(hello C)
add_firmware(firmware main.c)

copy_checkout()
write_snippet(quick-start example/CMakeLists.txt)
file(CREATE_LINK "${CHECKOUT_COPY}" "${CMAKE_BINARY_DIR}/example/cairn" SYMBOLIC)
add_subdirectory("${CMAKE_BINARY_DIR}/example" example-build)

include_snippet(check-link)
add_run(firmware EXPECT "^hello from the heap$")
