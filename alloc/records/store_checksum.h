// The checksum of stored data: CRC-32, as in zlib.
#ifndef CAIRN_RECORDS_STORE_CHECKSUM_H
#define CAIRN_RECORDS_STORE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

// Continues the checksum `before`, which is zero at the start.
uint32_t cairn_store_checksum(uint32_t before, const void *data, size_t size);

#endif
