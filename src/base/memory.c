#include "base/memory.h"

#include "base/fatal.h"

#include <assert.h>
#include <stdlib.h>

static void *exit_if_null(void *block)
{
    if (block == NULL)
        fatal_exit("out of memory");
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return exit_if_null(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *block, size_t size)
{
    assert(size > 0);
    return exit_if_null(realloc(block, size));
}

void *memory_grow(void *array, int count, size_t size)
{
    /* Doubling at each power of two lets the count stand in for the capacity. */
    const bool is_full = (count & (count - 1)) == 0;

    return is_full ? memory_resize(array, (size_t)int_max(1, 2 * count) * size) : array;
}
