add_consumer_test(debug debug)
add_consumer_test(debug.single debug GET=single MACHINE=microbit OPTIMIZE=-O0)
