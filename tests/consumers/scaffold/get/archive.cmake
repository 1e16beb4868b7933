run_snippet(archive)
file(ARCHIVE_EXTRACT INPUT "${CHECKOUT_COPY}/build/package/cairn-0.1.0.tar.gz"
    DESTINATION "${CMAKE_BINARY_DIR}")
file(REMOVE_RECURSE "${CHECKOUT_COPY}")
set(CMAKE_PREFIX_PATH "${CMAKE_BINARY_DIR}/cairn-0.1.0")
include_snippet(find)
