/* Allocation that cannot fail. Every input has a size limit, so running out is fatal. */
#ifndef DIMHALL_BASE_MEMORY_H
#define DIMHALL_BASE_MEMORY_H

#include "base/common.h"

/* Returns `count` zeroed items, never NULL. The caller frees them. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Like realloc. `size` is positive. */
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/* Returns `items`, perhaps moved, with room for one more than `count`. Start from NULL and 0. */
void *memory_grow(void *items, int count, size_t size) __attribute__((returns_nonnull));

#define NEW(type, count) ((type *)memory_new((size_t)(count), sizeof(type)))

#endif
