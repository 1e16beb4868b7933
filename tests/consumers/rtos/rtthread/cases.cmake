add_as_user(rtthread "cairn::rtthread;cairn::malloc" rtthread/calls.c)
target_compile_definitions(rtthread PRIVATE RT_VERSION_MAJOR=5)
foreach(release 3 5)
    add_variant(rtthread.hooks_${release} rtthread rtthread/hooks.c
        WITH RT_USING_HOOK RT_VERSION_MAJOR=${release})
endforeach()
