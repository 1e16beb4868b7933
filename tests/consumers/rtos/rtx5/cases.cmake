# The kernel's weak functions are in the link, and the adapter must win even from an archive.
add_library(rtx5_board STATIC rtx5/kernel/events.c)
target_link_libraries(rtx5_board PRIVATE cairn::rtx5)
add_as_user(rtx5 rtx5_board rtx5/pools.c rtx5/kernel/weak_memory.c)

add_variant(rtx5.token rtx5 rtx5/token_pool.c rtx5/kernel/events.c)
