/* Reading little-endian numbers without ever passing the end. */
#ifndef DIMHALL_BASE_BYTE_READER_H
#define DIMHALL_BASE_BYTE_READER_H

#include "base/common.h"

/* Reading past the end gives zeroes and sets `overrun`, so one check after many reads will do. */
typedef struct {
    const uint8_t *bytes; /* borrowed */
    size_t size, at;
    bool overrun;
} ByteReader;

static inline ByteReader byte_reader_over(const void *bytes, size_t size)
{
    return (ByteReader){.bytes = bytes, .size = size};
}

/* Over a part of what `whole` is over. It is empty and overrun unless all of the part is there. */
ByteReader byte_reader_part(ByteReader whole, size_t offset, size_t size);

/* From an offset to the end. */
ByteReader byte_reader_from(ByteReader whole, size_t offset);

/* Of `size` bytes, at most eight. */
uint64_t byte_reader_number(ByteReader *cursor, int size);

static inline int byte_reader_u8(ByteReader *cursor)
{
    return (int)byte_reader_number(cursor, sizeof(uint8_t));
}

static inline int byte_reader_u16(ByteReader *cursor)
{
    return (int)byte_reader_number(cursor, sizeof(uint16_t));
}

static inline uint32_t byte_reader_u32(ByteReader *cursor)
{
    return (uint32_t)byte_reader_number(cursor, sizeof(uint32_t));
}

#endif
