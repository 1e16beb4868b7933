#include "pairs.h"
#include <new>

static constexpr std::align_val_t wide{64};

static void *new_plain() { return operator new(SIZE); }
static void *new_array() { return operator new[](SIZE, std::nothrow); }
static void *new_wide() { return operator new(SIZE, wide); }

static void delete_plain(void *block) { operator delete(block); }
static void delete_array(void *block) { operator delete[](block); }
static void delete_wide(void *block) { operator delete(block, wide); }

const pair new_pairs[] = {
    {new_plain, delete_plain}, {new_array, delete_array}, {new_wide, delete_wide}, {}};
