cairn_add_image(kernel_test SOURCES kernel_test.c ALLOCATOR none)

function(add_kernel_test case)
    cairn_add_target_test(kernel.${case} IMAGE kernel_test ARGS ${case} ${ARGN})
endfunction()

add_kernel_test(statics LABELS core EXPECT "^second boot$")
add_kernel_test(stacks LABELS core)
add_kernel_test(timer LABELS core)
add_kernel_test(counter LABELS core)
add_kernel_test(printf LABELS core EXPECT "^printf 42, flushed at exit$")
add_kernel_test(arguments "two  words, a comma" "back\\slash" LABELS core STATUS 42
    EXPECT "^.kernel_test.elf..arguments..two  words, a comma..back\\\\slash.$")
add_kernel_test(high_water LABELS boards)
if(BOARD_FPU)
    add_kernel_test(float LABELS boards EXPECT "^hard float$")
else()
    add_kernel_test(float LABELS boards)
endif()

string(REPEAT x 1100 long_word)
cairn_add_target_test(kernel.long_command_line IMAGE kernel_test ARGS ${long_word} LABELS core
    STATUS 2 EXPECT "command line is too long")
cairn_add_target_test(kernel.many_words IMAGE kernel_test ARGS 1 2 3 4 5 6 7 8 LABELS core
    STATUS 2 EXPECT "command line is too long")
