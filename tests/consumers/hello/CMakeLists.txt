# The docs' first example, word for word.
cmake_minimum_required(VERSION 3.20)
set(LINKER_SCRIPT "${CMAKE_CURRENT_LIST_DIR}/../scaffold/vendor.ld" CACHE FILEPATH "")
include(../scaffold/firmware.cmake)
project(hello C)
file(CREATE_LINK "${CAIRN_CHECKOUT}" "${PROJECT_SOURCE_DIR}/cairn" SYMBOLIC)

add_firmware(firmware main.c)
include_snippet(quick-start)
include_snippet(check-link)
add_run(firmware EXPECT "^hello from the heap$")
