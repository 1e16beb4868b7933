# The link orders in which a replacement allocator loses to the C library's, and the post-link check.
cmake_minimum_required(VERSION 3.20)
include(../scaffold/firmware.cmake)
project(order C)
get_cairn()

# add_user(NAME TYPE SCOPE): a library that links Cairn, but never calls malloc.
function(add_user name type scope)
    add_library(${name} ${type} owner.c)
    target_link_libraries(${name} ${scope} cairn::malloc)
endfunction()
add_user(private STATIC PRIVATE)
add_user(private_too STATIC PRIVATE)
add_user(public STATIC PUBLIC)
add_user(public_objects OBJECT PUBLIC)
add_user(private_objects OBJECT PRIVATE)

function(add_program name)
    add_firmware(${name} main.c ../scaffold/sbrk.c)
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

function(add_winner name)
    add_program(${name} ${ARGN})
    cairn_check_link(${name})
    add_run(${name} EXPECT "^one heap$")
endfunction()
add_winner(through_one private)
add_winner(through_several private private_too)
add_winner(after_libc c public_objects public private)
target_sources(after_libc PRIVATE wrap.c)
target_link_options(after_libc PRIVATE LINKER:--wrap=malloc)

# add_failure(TARGET regex...): its build must fail, and say why.
function(add_failure name)
    set_property(TARGET ${name} PROPERTY EXCLUDE_FROM_ALL ON)
    add_check(${name} COMMAND "${CMAKE_COMMAND}" --build . --target ${name} STATUS 1 EXPECT ${ARGN})
endfunction()

add_program(archive_after_libc c private)
add_failure(archive_after_libc "(multiple definition of|duplicate symbol:) .?_?(malloc|free)")

# As at the top of some CMSIS scripts: the C library comes before any object. GNU ld has then done
# with it, but LLD keeps taking from it.
file(WRITE "${CMAKE_BINARY_DIR}/group.ld" "GROUP(libgcc.a libc${LIBC_SUFFIX}.a)\n")
if(COMPILER STREQUAL clang)
    add_program(after_group private)
    add_failure(after_group "duplicate symbol: _malloc_r")
else()
    add_winner(after_group private)
    target_link_options(after_libc BEFORE PRIVATE LINKER:-T,group.ld)
endif()
target_link_options(after_group BEFORE PRIVATE LINKER:-T,group.ld)

add_program(through_private_objects private_objects)
add_failure(through_private_objects "cairn_malloc_anchor.*(referenced|$)" "undefined|not found")

add_library(heap_only STATIC owner.c)
target_link_libraries(heap_only PRIVATE cairn::heap)
add_program(two_allocators heap_only)
cairn_check_link(two_allocators)
add_failure(two_allocators "other than" "__malloc_")

add_program(stray_sbrk private)
target_link_options(stray_sbrk PRIVATE LINKER:--undefined=sbrk)
cairn_check_link(stray_sbrk)
add_failure(stray_sbrk "other than" "^ +(_sbrk_r )?sbrk$")

add_executable(own_allocator own_allocator.c)
target_link_options(own_allocator PRIVATE -nostdlib LINKER:--entry=main
    LINKER:--undefined=malloc,--undefined=xFreeBytesRemaining)
cairn_check_link(own_allocator)
add_failure(own_allocator "^ +malloc xFreeBytesRemaining$")

add_program(stripped private)
target_link_options(stripped PRIVATE -s)
cairn_check_link(stripped)
add_failure(stripped "no symbols")
