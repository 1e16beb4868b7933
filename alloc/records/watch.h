// The debug build's watch over free bytes, all of which but the holes' headers hold poison.
#ifndef CAIRN_RECORDS_WATCH_H
#define CAIRN_RECORDS_WATCH_H

#include "layout.h"

#if defined(CAIRN_DEBUG) && CAIRN_DEBUG
void cairn_watch_poison(cairn_records *space, uint32_t offset, uint32_t size);
void cairn_watch_verify(cairn_records *space, uint32_t offset, uint32_t size);
void cairn_watch_unpinned(cairn_records *space, cairn_record record);
#else
#define cairn_watch_poison(space, offset, size) ((void)(space), (void)(offset), (void)(size))
#define cairn_watch_verify(space, offset, size) ((void)(space), (void)(offset), (void)(size))
#define cairn_watch_unpinned(space, record) ((void)(space), (void)(record))
#endif

#endif
