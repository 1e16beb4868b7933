// A debugging heap over a core heap, and the reports that it makes.
#ifndef FIXTURE_H
#define FIXTURE_H

#include "ground.h"
#include <cairn/debug.h>

#define QUARANTINE 4u

extern cairn_debug debug;

// Sets `debug` up with so short an index that chains are long. Any report that the case does not
// take fails it.
cairn_allocator *fixture_open(void);
cairn_allocator *fixture_open_bounded(size_t quarantine_bytes);

// Destroys `debug`, and expects no leak, no report and an empty parent.
void fixture_close(void);

size_t reports_waiting(void);

// Takes the oldest report, which must have these facts.
cairn_debug_report take_report(cairn_bug kind, const void *pointer);

void expect_site(cairn_site actual, cairn_site expected);
void expect_block(const cairn_debug_report *report, const void *block, size_t size,
                  cairn_site allocated);

// Sites for cases that need several.
extern const cairn_site born, died, again;

#endif
