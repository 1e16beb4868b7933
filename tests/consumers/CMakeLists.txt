# Foreign firmware, each project built outside the tree by `try`. The host configuration lists these
# tests, as they bring their own toolchains.

# add_consumer_test(NAME PROJECT [VARIABLE=VALUE...])
function(add_consumer_test name project)
    list(TRANSFORM ARGN PREPEND -D)
    cairn_add_test(consumers.${name} COMMAND tests/consumers/try ${project} ${ARGN}
        LABELS consumers TIMEOUT 300)
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */tests.cmake)
foreach(list IN LISTS lists)
    include("${list}")
endforeach()
