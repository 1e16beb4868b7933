include(kernel.cmake)
