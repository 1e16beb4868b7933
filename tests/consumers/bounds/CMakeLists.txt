# The heap's bounds. VENDOR names a row of the docs' table, and scripts/ has the way in which that
# vendor defines its symbols.
cmake_minimum_required(VERSION 3.20)
set(VENDOR STM32CubeIDE CACHE STRING "")
set(OPTIMIZE -O0 CACHE STRING "")
set(LINKER_SCRIPT "${CMAKE_CURRENT_LIST_DIR}/scripts/${VENDOR}.ld" CACHE FILEPATH "")
include(../scaffold/firmware.cmake)
project(bounds C)

file(STRINGS "${CAIRN_CHECKOUT}/docs/integration.md" row REGEX "^\\| ${VENDOR}[^|]* \\| `")
if(NOT row MATCHES "`([^`]+)` \\| `([^`]+)`")
    message(FATAL_ERROR "The docs have no row for ${VENDOR}")
endif()
set(CAIRN_HEAP_START ${CMAKE_MATCH_1})
set(CAIRN_HEAP_END ${CMAKE_MATCH_2} CACHE STRING "")
get_cairn()

add_firmware(firmware main.c)
target_link_libraries(firmware PRIVATE cairn::malloc)
add_run(firmware EXPECT "^heap ${EXPECTED}$")
