# Reads the facts of CAIRN_BOARD (docs/boards.md lists them), and derives from them:
#   BOARD_RAM_SIZE      bytes in the main bank, stacks and statics included
#   BOARD_ICOUNT_SHIFT  QEMU gives each instruction 2^shift ns
#   BOARD_MEMORY_MAP    the linker script with the board's banks and stack sizes
# C code gets BOARD_NAME, BOARD_RAM_SIZE, BOARD_TICK_HZ and BOARD_ICOUNT_SHIFT as macros.

function(read_ram_size memory_map result)
    file(STRINGS "${memory_map}" line REGEX "^ *RAM ")
    if(NOT line MATCHES "LENGTH = ([0-9]+)K")
        message(FATAL_ERROR "${memory_map} must give RAM a LENGTH in K")
    endif()
    math(EXPR bytes "${CMAKE_MATCH_1} * 1024")
    set(${result} ${bytes} PARENT_SCOPE)
endfunction()

# Above two ticks to an instruction, a count that is one tick out still rounds to the right figure.
function(choose_icount_shift tick_hz result)
    foreach(shift RANGE 10)
        math(EXPR nanoticks "${tick_hz} << ${shift}")
        if(nanoticks GREATER 2000000000)
            set(${result} ${shift} PARENT_SCOPE)
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "A timer of ${tick_hz} Hz is too slow to count instructions")
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/boards/${CAIRN_BOARD}.cmake")
set(BOARD_MEMORY_MAP "${PROJECT_SOURCE_DIR}/linker/boards/${CAIRN_BOARD}.ld")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${BOARD_MEMORY_MAP}")
read_ram_size("${BOARD_MEMORY_MAP}" BOARD_RAM_SIZE)
choose_icount_shift(${BOARD_TICK_HZ} BOARD_ICOUNT_SHIFT)

set(BOARD_FLAGS -mthumb -mcpu=${BOARD_CPU} --specs=nano.specs)
if(BOARD_FPU)
    list(APPEND BOARD_FLAGS -mfloat-abi=hard -mfpu=${BOARD_FPU})
endif()
add_compile_options(${BOARD_FLAGS} -ffunction-sections -fdata-sections)
add_link_options(${BOARD_FLAGS} -nostartfiles -Wl,--gc-sections)
add_compile_definitions(
    BOARD_NAME="${CAIRN_BOARD}" BOARD_RAM_SIZE=${BOARD_RAM_SIZE}u
    BOARD_TICK_HZ=${BOARD_TICK_HZ}u BOARD_ICOUNT_SHIFT=${BOARD_ICOUNT_SHIFT})

# build/NAME/boot-image IMAGE [ARGUMENT...] runs an image on this board's machine.
if(BOARD_QEMU)
    set(BOARD_BOOT "${PROJECT_BINARY_DIR}/boot-image")
    configure_file("${PROJECT_SOURCE_DIR}/qemu/boot-image.in" "${BOARD_BOOT}" @ONLY)
endif()
