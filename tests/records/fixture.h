// A record space for a test case, perhaps over a test store, and records that hold patterns.
#ifndef RECORDS_FIXTURE_H
#define RECORDS_FIXTURE_H

#include "nor.h"
#include "random.h"
#include "support.h"

#include <cairn/records.h>

#define OK(call) EXPECT_EQ(call, CAIRN_RECORD_OK)
#define FAILS(call, error) EXPECT_EQ(call, CAIRN_RECORD_##error)

enum { STORE_BLOCK = 512 };

extern cairn_records space;
extern cairn_swap swap;
extern nor_store flash;
extern cairn_heap_allocator parent;

// Each takes back the memory of the space before.
void space_new(size_t size, size_t heads);
void paged_space_new(size_t size, size_t heads, uint32_t store_blocks);

static inline cairn_records_stats stats(void) { return cairn_records_get_stats(&space); }

void *pin(cairn_record record, cairn_access access);
void unpin(cairn_record record);

cairn_record patterned(size_t size, unsigned tag);
void expect_pattern(cairn_record record, size_t size, unsigned tag);

// No record is left, in RAM or in the store.
void expect_empty(void);

#endif
