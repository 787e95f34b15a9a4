/* Small Wolfenstein data files, made up here so that no test needs the real ones. */
#ifndef DIMHALL_TESTS_SUPPORT_WOLF_DATA_H
#define DIMHALL_TESTS_SUPPORT_WOLF_DATA_H

#include "base/common.h"

enum { BLOB_CAPACITY = 1 << 17, RUN_TAG = 0xABCD };

/* The bytes of a file. Starts zeroed. */
typedef struct {
    uint8_t bytes[BLOB_CAPACITY];
    size_t size;
} Blob;

/* Stores a little-endian number of `size` bytes at `offset`, growing the blob if need be. */
void blob_put(Blob *blob, size_t offset, uint32_t number, size_t size);

/* Appends a little-endian number of `size` bytes. */
void blob_add(Blob *blob, uint32_t number, size_t size);

/* Writes the blob to a file, or aborts. */
void blob_write(const Blob *blob, const char *path);

enum { WOLF_FLOOR_WIDTH = 8, WOLF_FLOOR_HEIGHT = 3 };

/* The two planes of a small floor, and its slot in MAPHEAD. */
typedef struct {
    int slot;
    uint16_t walls[WOLF_FLOOR_HEIGHT][WOLF_FLOOR_WIDTH],
        objects[WOLF_FLOOR_HEIGHT][WOLF_FLOOR_WIDTH];
} WolfFloor;

typedef struct {
    Blob head, maps;
} WolfMaps;

/* With `carmack`, as GAMEMAPS; otherwise as MAPTEMP. */
void wolf_data_make_maps(WolfMaps *data, const WolfFloor floors[], int count, bool carmack);

/* A floor of 2x2 tiles in slot 0 of GAMEMAPS, both of whose planes are these bytes. */
void wolf_data_make_raw(WolfMaps *data, const char *plane, size_t size);

/*
 * Wall page n is of colour n + 1, but for a black top right corner. Sprite n, of the first 100 and
 * the last 20, is a post of colour n % 200 + 1 in column 30, rows 60 to 63. Sound 3 has 6 samples,
 * over two pages. `early` gives the counts of version 1.0.
 */
void wolf_data_make_vswap(Blob *blob, bool early);

#endif
