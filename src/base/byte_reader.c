#include "base/byte_reader.h"

#include <assert.h>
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

uint64_t byte_reader_number(ByteReader *reader, int size)
{
    uint64_t number = 0;

    assert(size >= 0 && (size_t)size <= sizeof number);
    if ((size_t)size > reader->size - reader->at) {
        reader->overrun = true;
        return 0;
    }
    for (int i = 0; i < size; i++)
        number |= (uint64_t)reader->bytes[reader->at++] << CHAR_BIT * i;
    return number;
}
