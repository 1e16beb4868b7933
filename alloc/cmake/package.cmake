# What Cairn ships, when it is the top project: the installed package, its archive, and the single
# file. None holds compiled code.
set(version 0.1.0)
get_filename_component(library "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(cairn-config-version.cmake
    VERSION ${version} COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)

install(DIRECTORY "${library}/" DESTINATION share/cairn
    PATTERN CMakeLists.txt EXCLUDE PATTERN package.cmake EXCLUDE)
install(FILES "${library}/../LICENSE" DESTINATION share/cairn)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/cairn-config-version.cmake" DESTINATION share/cairn/cmake)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VERSION ${version})
set(CPACK_PACKAGE_FILE_NAME cairn-${version})
include(CPack)

add_custom_target(single VERBATIM COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${PROJECT_BINARY_DIR}/single"
    -P "${CMAKE_CURRENT_LIST_DIR}/single_file.cmake")
