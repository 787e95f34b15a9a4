/* Reading little-endian numbers without ever passing the end. */
#ifndef DIMHALL_BASE_BYTE_READER_H
#define DIMHALL_BASE_BYTE_READER_H

#include "base/common.h"

/* Reading past the end gives zeroes and sets `overrun`, so one check after many reads will do. */
typedef struct {
    const uint8_t *bytes; /* borrowed */
    size_t size, at;
    bool overrun;
} Cursor;

static inline Cursor cursor_over(const void *bytes, size_t size)
{
    return (Cursor){.bytes = bytes, .size = size};
}

/* Over a part of what `whole` is over. It is empty and overrun unless all of the part is there. */
Cursor cursor_part(Cursor whole, size_t offset, size_t size);

/* From an offset to the end. */
Cursor cursor_from(Cursor whole, size_t offset);

/* Of `size` bytes, at most eight. */
uint64_t cursor_number(Cursor *cursor, int size);

static inline int cursor_u8(Cursor *cursor)
{
    return (int)cursor_number(cursor, sizeof(uint8_t));
}

static inline int cursor_u16(Cursor *cursor)
{
    return (int)cursor_number(cursor, sizeof(uint16_t));
}

static inline uint32_t cursor_u32(Cursor *cursor)
{
    return (uint32_t)cursor_number(cursor, sizeof(uint32_t));
}

#endif
