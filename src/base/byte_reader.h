/* Reads little-endian numbers from bytes in memory, without ever passing their end. */
#ifndef DIMHALL_BASE_BYTE_READER_H
#define DIMHALL_BASE_BYTE_READER_H

#include "base/common.h"

/* Reading past the end gives zeroes and sets `overrun`, so one check after many reads will do. */
typedef struct {
    const uint8_t *bytes; /* borrowed */
    size_t size;
    size_t at; /* the offset of the next byte to read */
    bool overrun;
} ByteReader;

static inline ByteReader byte_reader_over(const void *bytes, size_t size)
{
    return (ByteReader){.bytes = bytes, .size = size};
}

/* A reader of `size` bytes at `offset` in `whole`. Empty and overrun unless all are there. */
ByteReader byte_reader_part(ByteReader whole, size_t offset, size_t size);

/* A reader of `whole` from `offset` to its end. Empty and overrun if `offset` is past that. */
ByteReader byte_reader_from(ByteReader whole, size_t offset);

/* Reads an unsigned number of `size` bytes, at most eight. */
uint64_t byte_reader_number(ByteReader *reader, int size);

static inline int byte_reader_u8(ByteReader *reader)
{
    return (int)byte_reader_number(reader, sizeof(uint8_t));
}

static inline int byte_reader_u16(ByteReader *reader)
{
    return (int)byte_reader_number(reader, sizeof(uint16_t));
}

static inline uint32_t byte_reader_u32(ByteReader *reader)
{
    return (uint32_t)byte_reader_number(reader, sizeof(uint32_t));
}

#endif
