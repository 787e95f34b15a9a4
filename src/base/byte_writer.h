/* Writes little-endian numbers, as byte_reader reads them. */
#ifndef DIMHALL_BASE_BYTE_WRITER_H
#define DIMHALL_BASE_BYTE_WRITER_H

#include "base/common.h"

#include <limits.h>

/* Writes the low `size` bytes of `number`, and returns their end. */
static inline uint8_t *byte_writer_number(uint8_t *at, uint64_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *at++ = (uint8_t)(number >> CHAR_BIT * i);
    return at;
}

#endif
