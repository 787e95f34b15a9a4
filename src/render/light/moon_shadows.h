/* Remembers where the moon's shadows fall, since each answer takes one or more rays. */
#ifndef DIMHALL_RENDER_LIGHT_MOON_SHADOWS_H
#define DIMHALL_RENDER_LIGHT_MOON_SHADOWS_H

#include "base/hash.h"
#include "game/light/moon.h"

enum { MOON_SQUARES_PER_SIDE = 16 };

/* What is known of the floor of one tile: a bit for each of its squares, in rows. */
typedef struct {
    uint64_t key; /* of the tile and the height; 0 for none */
    struct {
        uint16_t is_known, is_lit;
    } rows[MOON_SQUARES_PER_SIDE];
} MoonFloor;

/* Starts zeroed. */
typedef struct {
    const World *world; /* borrowed */
    uint64_t *answers;  /* owned; a table by hash, in which a new answer replaces an old one */
    MoonFloor *floors;  /* owned; likewise, by the tile's coordinates modulo the table's side */
    Hash doors;         /* as they stood when the answers were found */
} MoonShadows;

/* Call it before each frame. It forgets everything if a door or a wall has moved. */
void moon_shadows_update(MoonShadows *shadows, const World *world);

void moon_shadows_free(MoonShadows *shadows);

/* Heights in tiles. It is empty unless `high` is higher. */
typedef struct {
    Fixed low, high;
} MoonBand;

/* The part that the moon shines on, of an upright line that fills an opening at `position`. */
MoonBand moon_shadows_band(const MoonShadows *shadows, Vec position, Opening opening);

/* True if the floor at a position, which is at `height` eighths, is moonlit. */
bool moon_shadows_is_floor_lit(const MoonShadows *shadows, Vec position, int height);

#endif
