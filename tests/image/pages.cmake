cairn_add_image(trap_test SOURCES trap_test.c LIBRARIES app_parts)

function(add_trap_test case)
    cairn_add_target_test(trap.${case} IMAGE trap_test ARGS ${case} LABELS pages ${ARGN})
endfunction()

if(BOARD_PROTECTION STREQUAL none)
    set(report "^fault: a decommitted page was written to$")
    add_trap_test(scrambled)
else()
    set(report "^fault: access to protected memory$" "dangling pointer into a decommitted page")
    add_trap_test(read STATUS 70 EXPECT ${report})

    cairn_add_image(mpu_test SOURCES mpu_test.c ALLOCATOR none)
    cairn_add_target_test(mpu.one_run IMAGE mpu_test ARGS one_run LABELS pages)
    cairn_add_target_test(mpu.five_pages IMAGE mpu_test ARGS five_pages LABELS pages)
    cairn_add_target_test(mpu.out_of_regions IMAGE mpu_test ARGS out_of_regions LABELS pages
        MIN_RAM 196608)
endif()
add_trap_test(write_then_commit STATUS 70 EXPECT ${report})
add_trap_test(write_then_verify STATUS 70 EXPECT ${report})

file(STRINGS "${BOARD_MEMORY_MAP}" banks REGEX "^__bank")
list(JOIN banks "" banks)
string(REGEX MATCHALL "_start" banks "${banks}")
list(LENGTH banks bank_count)
cairn_add_image(banks_test SOURCES banks_test.c LIBRARIES app_parts)
cairn_add_target_test(banks IMAGE banks_test LABELS pages EXPECT "^extra banks: ${bank_count}$")

# mps2-an386 has RAM where the Nordic chips do, and more beyond it to stand in for the registers.
function(add_power_tests chip memory_map off_when_idle)
    cairn_add_ram_power(modelled_${chip} ${chip})
    target_compile_definitions(modelled_${chip} PUBLIC NRF_POWER=0x20200000)
    cairn_add_image(power_test_${chip} SOURCES power_test.c power_model_${chip}.c
        LIBRARIES app_parts MEMORY_MAP "${memory_map}" RAM_POWER modelled_${chip})
    target_link_options(power_test_${chip} PRIVATE -Wl,--wrap=ram_power_all_on)
    set(image IMAGE power_test_${chip} LABELS pages)
    foreach(case boot restart each_bank)
        cairn_add_target_test(power.${chip}.${case} ${image} ARGS ${case})
    endforeach()
    cairn_add_target_test(power.${chip}.heap ${image} ARGS heap EXPECT "^${off_when_idle} banks")
endfunction()

if(CAIRN_BOARD STREQUAL mps2-an386)
    # Only the banks with the stacks and statics stay on.
    add_power_tests(nrf51 "${CMAKE_CURRENT_SOURCE_DIR}/maps/nrf51-32k.ld" "3 of 4")
    add_power_tests(nrf52840 "${PROJECT_SOURCE_DIR}/linker/boards/nrf52840dk.ld" "19 of 22")
endif()
