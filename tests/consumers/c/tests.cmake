# Both compilers meet each C library and optimisation level, with and without LTO and section
# collection, and the lock that is not recursive on both newlib and picolibc.
add_consumer_test(c.gcc-nano c GET=subdirectory)
add_consumer_test(c.gcc-nano-lto c GET=single MACHINE=mps2-an385 LTO=ON GC_SECTIONS=OFF CAIRN_REALTIME=ON)
add_consumer_test(c.gcc-newlib-lto c GET=fetch LIBC=newlib MACHINE=microbit OPTIMIZE=-Os LTO=ON)
add_consumer_test(c.gcc-newlib c GET=archive LIBC=newlib MACHINE=mps2-an521 OPTIMIZE=-O0 GC_SECTIONS=OFF CAIRN_LOCK=user)
add_consumer_test(c.gcc-picolibc c GET=package LIBC=picolibc MACHINE=mps2-an500 CAIRN_LOCK=user)

add_consumer_test(c.clang-nano c COMPILER=clang GET=package MACHINE=microbit OPTIMIZE=-O0 GC_SECTIONS=OFF)
add_consumer_test(c.clang-nano-lto c COMPILER=clang GET=fetch MACHINE=mps2-an521 LTO=ON CAIRN_REALTIME=ON)
add_consumer_test(c.clang-newlib c COMPILER=clang GET=single LIBC=newlib CAIRN_LOCK=user)
add_consumer_test(c.clang-picolibc c COMPILER=clang-gnu GET=archive LIBC=picolibc MACHINE=mps2-an385
    OPTIMIZE=-Os CAIRN_LOCK=user)
