cairn_add_target_test(demo IMAGE cairn LABELS core boards EXPECT
    "^  heap  " "^After a burst" "^After release and trim" "^  [0-9a-f]{8}  S*#.*\\.\\."
    " [1-9][0-9]+ from a timer interrupt$" "^thread stack: [1-9]" "^handler stack: [1-9]"
    "^heap check: sound, 0 bytes leaked$")

# The figures are properties of the files. `kib` is the least RAM that a board needs for the replay.
function(add_replay path operations peak_live kib)
    get_filename_component(name ${path} NAME_WE)
    math(EXPR min_ram "${kib} * 1024")
    set(common IMAGE cairn MIN_RAM ${min_ram} EXPECT "^operations: ${operations}$"
        "^peak live bytes: ${peak_live}$" "^failed requests: 0$" "^instructions per call: [1-9]")
    cairn_add_target_test(replay.${name} ARGS replay tests/${path} LABELS core ${common})
    # Six digits at most: on the 4 MiB boards, that shows that pages were decommitted.
    cairn_add_target_test(replay_pages.${name} ARGS replay --pages tests/${path} LABELS pages
        ${common} "^peak footprint bytes: [0-9]{4,6}$")
endfunction()

add_replay(image/traces/small.trace 17 1910 8)
add_replay(traces/real/cjson.trace 39298 12881 48)
add_replay(traces/real/cxx.trace 48798 79225 128)
add_replay(traces/real/duktape.trace 53692 94796 160)
add_replay(traces/real/lua.trace 49101 74246 128)
add_replay(traces/real/lvgl.trace 56049 28382 64)
add_replay(traces/real/lwip.trace 50001 37536 64)
add_replay(traces/real/mbedtls.trace 59126 76986 128)
add_replay(traces/real/sqlite.trace 50244 60521 96)
add_replay(traces/hostile/avalanche.trace 8004 104216 192)
add_replay(traces/hostile/churn.trace 12500 292583 512)
add_replay(traces/hostile/collapse.trace 2400 338136 512)
add_replay(traces/hostile/phases.trace 14579 44036 128)

cairn_add_target_test(replay.missing_file IMAGE cairn ARGS replay no/such.trace LABELS core
    STATUS 2 EXPECT "^cannot open the trace no/such.trace$")
cairn_add_target_test(unknown_command IMAGE cairn ARGS frobnicate LABELS core
    STATUS 2 EXPECT "^  replay ")
