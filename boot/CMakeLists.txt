add_library(boot OBJECT reset.c stack.c vectors.c)
target_include_directories(boot PUBLIC "${PROJECT_SOURCE_DIR}")
