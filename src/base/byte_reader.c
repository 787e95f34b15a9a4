#include "base/byte_reader.h"

#include <limits.h>

Cursor cursor_part(Cursor whole, size_t offset, size_t size)
{
    if (offset > whole.size || size > whole.size - offset)
        return (Cursor){.bytes = whole.bytes, .overrun = true};
    return cursor_over(whole.bytes + offset, size);
}

Cursor cursor_from(Cursor whole, size_t offset)
{
    return cursor_part(whole, offset, offset < whole.size ? whole.size - offset : 0);
}

uint64_t cursor_number(Cursor *cursor, int size)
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
