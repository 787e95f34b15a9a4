/* MAPHEAD and GAMEMAPS: the planes of numbers that make a floor of Wolfenstein 3D. */
#ifndef DIMHALL_FORMATS_WOLF_GAMEMAPS_H
#define DIMHALL_FORMATS_WOLF_GAMEMAPS_H

#include "formats/wolf/wolf_files.h"

enum { MAPHEAD_SLOTS = 100, PLANES_MAX_SIDE = 128, PLANES_NAME_SIZE = 16 };

typedef struct {
    int run_tag;                     /* the word that begins a run in a compressed plane */
    uint32_t offsets[MAPHEAD_SLOTS]; /* of each floor in GAMEMAPS, in bytes */
} MapHead;

typedef enum { PLANE_WALLS, PLANE_OBJECTS, PLANE_COUNT } Plane;

typedef struct {
    char name[PLANES_NAME_SIZE + 1];                                /* any bytes */
    int width, height;                                              /* in tiles */
    uint16_t codes[PLANE_COUNT][PLANES_MAX_SIDE * PLANES_MAX_SIDE]; /* row by row */
} Planes;

/* It may end after any slot. Fails if the file is unreadable, or lists no floor. */
bool maphead_read(MapHead *head, const char *path, Error *error);

/* False for a slot that is empty or out of range. Slots count from 0. */
bool maphead_has(const MapHead *head, int slot);

/* Expands the floor in `slot`. Fails if the slot is empty, or the file unreadable or damaged. */
bool gamemaps_read(Planes *planes, const WolfFiles *files, const MapHead *head, int slot,
                   Error *error);

/* Empties each slot that has no start, as editors leave spare ones. Fails if none is left. */
bool gamemaps_drop_unused(MapHead *head, const WolfFiles *files, Error *error);

#endif
