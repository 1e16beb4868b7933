set(CMAKE_PREFIX_PATH "${CMAKE_BINARY_DIR}/prefix")
run_snippet(install "PREFIX=${CMAKE_PREFIX_PATH}")
file(REMOVE_RECURSE "${CHECKOUT_COPY}")
include_snippet(find)
