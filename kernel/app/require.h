// Ends the run, with a message, when something goes wrong.
#ifndef KERNEL_APP_REQUIRE_H
#define KERNEL_APP_REQUIRE_H

#include <cairn/pages.h>

// `step` completes "cannot ...".
void require_ok(cairn_status status, const char *step);

// Puts the heap's first region under `pages`.
void require_pages(cairn_heap *heap, const cairn_pages *pages);

// Runs the integrity check.
void require_sound(cairn_heap *heap);

#endif
