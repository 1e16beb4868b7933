# The library alone. Configuring this folder needs no compiler, and is enough to install or package it.
cmake_minimum_required(VERSION 3.20)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    project(cairn NONE)
endif()

include(cmake/cairn-config.cmake)
if(CMAKE_PROJECT_NAME STREQUAL cairn)
    include(cmake/package.cmake)
endif()
