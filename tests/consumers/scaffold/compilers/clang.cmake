# Clang and LLD, with the libraries of GCC's newlib.
include("${SCAFFOLD}/compilers/clang-compile.cmake")
add_link_options(${CPU_FLAGS} -nostdlib -Wno-unused-command-line-argument LINKER:--target2=rel)

foreach(library libc.a libgcc.a)
    execute_process(COMMAND ${gcc} -print-file-name=${library} OUTPUT_VARIABLE path)
    get_filename_component(folder "${path}" DIRECTORY)
    add_link_options("-L${folder}")
endforeach()
set(CMAKE_C_STANDARD_LIBRARIES "-lm -lc${LIBC_SUFFIX} -lgcc")
set(CMAKE_CXX_STANDARD_LIBRARIES "-lstdc++${LIBC_SUFFIX} ${CMAKE_C_STANDARD_LIBRARIES}")
