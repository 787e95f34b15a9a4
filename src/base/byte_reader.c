#include "base/byte_reader.h"

#include <limits.h>

ByteReader byte_reader_part(ByteReader whole, size_t offset, size_t size)
{
    if (offset > whole.size || size > whole.size - offset)
        return (ByteReader){.bytes = whole.bytes, .overrun = true};
    return byte_reader_over(whole.bytes + offset, size);
}

ByteReader byte_reader_from(ByteReader whole, size_t offset)
{
    return byte_reader_part(whole, offset, offset < whole.size ? whole.size - offset : 0);
}

uint64_t byte_reader_number(ByteReader *cursor, int size)
{
    uint64_t number = 0;

    if ((size_t)size > cursor->size - cursor->at) {
        cursor->overrun = true;
        return 0;
    }
    for (int i = 0; i < size; i++)
        number |= (uint64_t)cursor->bytes[cursor->at++] << CHAR_BIT * i;
    return number;
}
