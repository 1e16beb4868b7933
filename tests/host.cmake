# The host configuration: 32 bits like the target, with sanitizers, and a lock that tests supply.
set(CAIRN_LOCK host CACHE STRING "The heap's lock")
set(host_flags -m32 -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(${host_flags})
# AddressSanitizer's fixed shadow range can collide with a randomly placed 32-bit executable.
add_link_options(${host_flags} -no-pie)
