add_consumer_test(unbounded unbounded OPTIMIZE=-Os)
add_consumer_test(unbounded.backwards unbounded OPTIMIZE=-O0
    "CAIRN_HEAP_START=ORIGIN(RAM)+LENGTH(RAM)" "CAIRN_HEAP_END=MAX(_end,0)")
