# The C library adapter, and what the library brings into a link.

function(add_symbol_test name file claim)
    cairn_add_test(link.${name} COMMAND tests/target/symbols "${CMAKE_NM}" ${file} ${claim} LABELS core)
endfunction()

# The image calls all thirty symbols, so the linker keeps them.
function(add_libc_tests library)
    set(image ${library}_test)
    cairn_add_image(${image} SOURCES libc_test.c ${ARGN} LIBRARIES test_support test_platform)
    cairn_add_target_test(${library}.calls IMAGE ${image} ARGS libc LABELS core)
    if(NOT TARGET ${image})
        return()
    endif()
    target_compile_options(${image} PRIVATE -fno-builtin)
    cairn_add_test(${library}.output LABELS core
        COMMAND tests/target/as-foretold "in use bytes" "${BOARD_BOOT}" $<TARGET_FILE:${image}> libc_output
        EXPECT "^printf 42$" "statistics by name$" "statistics by context$")
    add_symbol_test(${library} $<TARGET_FILE:${image}> one_allocator)
endfunction()

add_libc_tests(newlib_nano)

# Only the adapter knows the C library's structures, so only it is compiled again.
get_target_property(adapter cairn::malloc CAIRN_SOURCES)
add_libc_tests(newlib newlib_fini.c ${adapter} ALLOCATOR prebuilt::heap MIN_RAM 16384)
if(TARGET newlib_test)
    foreach(property COMPILE_OPTIONS LINK_OPTIONS)
        get_target_property(options newlib_test ${property})
        list(REMOVE_ITEM options --specs=nano.specs)
        set_property(TARGET newlib_test PROPERTY ${property} ${options})
    endforeach()
endif()

add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE prebuilt::malloc)
target_link_options(minimal PRIVATE -Wl,--entry=main)
add_symbol_test(minimal $<TARGET_FILE:minimal> no_stdio)

# The whole core and the compiler's own helpers as one object: what stays undefined is what it needs.
add_custom_command(OUTPUT core.o DEPENDS prebuilt::heap
    COMMAND "${CMAKE_C_COMPILER}" ${BOARD_FLAGS} -nostdlib -r -o core.o
        -Wl,--whole-archive $<TARGET_FILE:prebuilt::heap> -Wl,--no-whole-archive -lgcc)
add_custom_target(core_object ALL DEPENDS core.o)
add_symbol_test(core "${CMAKE_CURRENT_BINARY_DIR}/core.o" freestanding)
