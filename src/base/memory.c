#include "base/memory.h"

#include "base/fatal.h"

#include <stdlib.h>

static void *require(void *block)
{
    if (block == NULL)
        fatal_exit("out of memory");
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return require(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *block, size_t size)
{
    return require(realloc(block, size));
}

void *memory_grow(void *items, int count, size_t size)
{
    /* Doubling at each power of two lets the count stand in for the capacity. */
    const bool full = (count & (count - 1)) == 0;

    if (!full)
        return items;
    return memory_resize(items, (size_t)int_max(1, 2 * count) * size);
}
