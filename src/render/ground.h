/* What a floor is to the rules, which every look shows: lit or dark, and at any quality. */
#ifndef DIMHALL_RENDER_GROUND_H
#define DIMHALL_RENDER_GROUND_H

#include "game/world/world.h"
#include "render/light/dark_tones.h"

typedef enum {
    GROUND_PLAIN,
    GROUND_WATER,
    GROUND_LAVA,
    GROUND_OIL,
    GROUND_FIRE,
    GROUND_LOUD,
    GROUND_PLATE,
    GROUND_PRESSED_PLATE,
    GROUND_LIFT,
    GROUND_COUNT,
} Ground;

typedef struct {
    Rgb flat; /* where floors have no texture; a plain one goes by its art */
    DarkTone dark_tone;
    bool glows; /* so it is never drawn dark */

    /* In the text looks, glyphs lie in lines that run to the middle of the horizon. */
    wchar_t glyph;
    float spacing; /* between the lines, in tiles */
    int min_cols;  /* between two glyphs of a row */
    Rgb glyph_colour;
} GroundLook;

extern const GroundLook ground_looks[GROUND_COUNT];

static inline Ground ground_at(const World *world, TileCoord coord)
{
    const Tile *tile = level_tile(world->level, coord);
    const Oil oil = world_tile_state(world, coord).oil;

    if (oil != OIL_NONE)
        return oil == OIL_BURNING ? GROUND_FIRE : GROUND_OIL;
    if (tile->hazard != HAZARD_NONE)
        return tile->hazard == HAZARD_LAVA ? GROUND_LAVA : GROUND_WATER;
    if (level_has_mechanism(world->level, coord, MECHANISM_PLATE))
        return world_mechanism(world, coord)->has_sent ? GROUND_PRESSED_PLATE : GROUND_PLATE;
    if (level_has_mechanism(world->level, coord, MECHANISM_LIFT) &&
        level_tile(world->design, coord)->hazard == HAZARD_NONE)
        return GROUND_LIFT;
    return tile->footing == FOOTING_LOUD ? GROUND_LOUD : GROUND_PLAIN;
}

/* The art of a tile's floor, or of what covers it. */
static inline ArtId ground_art(const World *world, TileCoord coord, Ground ground)
{
    if (ground == GROUND_OIL || ground == GROUND_FIRE)
        return world->level->actor_art
            .extras[ground == GROUND_OIL ? EXTRA_ART_OIL : EXTRA_ART_FIRE];
    return level_tile(world->level, coord)->floor;
}

#endif
