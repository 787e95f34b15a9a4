/* Allocation that cannot fail. Every input has a size limit, so running out is a fatal_exit. */
#ifndef DIMHALL_BASE_MEMORY_H
#define DIMHALL_BASE_MEMORY_H

#include "base/common.h"

/* Returns `count` zeroed elements, never NULL. The caller frees them. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Like realloc. `size` is positive. */
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/*
 * Returns `array`, perhaps moved, with room for one more element than `count`. The array must have
 * grown from NULL and 0 by this function alone.
 */
void *memory_grow(void *array, int count, size_t size) __attribute__((returns_nonnull));

/* Adds an element to such an array. `array` and `count` are evaluated more than once. */
#define APPEND(array, count, element) \
    ((array) = memory_grow(array, count, sizeof *(array)), (array)[(count)++] = (element))

#define NEW(type, count) ((type *)memory_new((size_t)(count), sizeof(type)))

#endif
