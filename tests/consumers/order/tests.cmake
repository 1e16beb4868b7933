add_consumer_test(order.nano order OPTIMIZE=-O0)
add_consumer_test(order.newlib-lto order LIBC=newlib LTO=ON OPTIMIZE=-Os GET=package)
add_consumer_test(order.picolibc order LIBC=picolibc OPTIMIZE=-O0)
add_consumer_test(order.clang order COMPILER=clang OPTIMIZE=-O0)
