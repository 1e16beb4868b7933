// For adapters that replace a library's own functions.
#ifndef CAIRN_ADAPTERS_REPLACEMENT_H
#define CAIRN_ADAPTERS_REPLACEMENT_H

// Survives link-time optimisation, after which the library can still come to need it; and stays a
// function, so that a fault names its caller.
#define REPLACEMENT __attribute__((used, noinline))

// Defines a symbol that takes no room and that only this object has. Asking the linker for it takes
// the object out of an archive; asking for `malloc` might take the C library's.
// NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is a declarator
#define ANCHOR(name) __extension__ __attribute__((used)) char name[0] = {}

#endif
