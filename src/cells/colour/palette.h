/* The colours that a terminal can show, and the nearest of them to any other colour. */
#ifndef DIMHALL_CELLS_COLOUR_PALETTE_H
#define DIMHALL_CELLS_COLOUR_PALETTE_H

#include "cells/colour/perceptual_colour.h"

/*
 * COLOURS_CUSTOM redefines the colours from 16 up. COLOURS_TRUECOLOR has the same palette, but
 * spells each colour out in 24 bits. The other modes have a "stock" palette.
 */
typedef enum {
    COLOURS_AUTO,
    COLOURS_NONE,
    COLOURS_8,
    COLOURS_16,
    COLOURS_256,
    COLOURS_CUSTOM,
    COLOURS_TRUECOLOR
} ColourMode;

/* In the order of ColourMode, then NULL. */
extern const char *const colour_mode_names[];

/* True for a mode whose colours from 16 up are made for the level, and not stock ones. */
static inline bool palette_is_level_made(ColourMode mode)
{
    return mode == COLOURS_CUSTOM || mode == COLOURS_TRUECOLOR;
}

/* Numbers below 16 are the player's own theme, so the 256-colour modes leave them alone. */
enum { PALETTE_SIZE = 256, PALETTE_BASIC_COUNT = 16, PALETTE_CUSTOM_COUNT = 240 };

typedef struct {
    ColourMode mode;
    int first, end;                            /* the colour numbers in use, excluding `end` */
    Rgb colours[PALETTE_SIZE];                 /* by colour number */
    PerceptualColour perceptual[PALETTE_SIZE]; /* of the stock colours, by colour number */
    uint8_t *nearest;    /* a cache for palette_nearest, 0 where unknown; owned */
    uint16_t *distances; /* the table of palette_distances; owned */
} Palette;

enum { HALFTONE_SOLID = 4 };

/* A colour as a pattern of a brighter one over black, for terminals that have few colours. */
typedef struct {
    uint8_t colour; /* a colour number */
    int density;    /* 0 to HALFTONE_SOLID */
} Halftone;

/* `mode` is not COLOURS_AUTO. A level-made mode needs PALETTE_CUSTOM_COUNT colours in `custom`. */
void palette_init(Palette *palette, ColourMode mode, const Rgb *custom);

/* What a colour number shows in xterm, if nothing has changed it. */
Rgb palette_stock_colour(int number);

/* Also accepts a zeroed palette. */
void palette_free(Palette *palette);

enum { NEAREST_BITS = 6 }; /* per channel, in the cache's key */

/* The slow path of palette_nearest, which alone should call it. It fills the cache at `key`. */
uint8_t palette_search(const Palette *palette, Rgb colour, uint32_t key);

/*
 * The top NEAREST_BITS of red, green and blue. The lowest two of each come last, so that colours
 * which are near share a line of the processor's cache.
 */
static inline uint32_t palette_key(Rgb colour)
{
    const uint32_t coarse =
        (colour >> 6 & 0x3C000) | (colour >> 2 & 0x3C00) | (colour << 2 & 0x3C0);

    return coarse | (colour >> 14 & 0x30) | (colour >> 8 & 0xC) | (colour >> 2 & 0x3);
}

/* The colour number to show for a colour. On a stock palette it is the nearest in hue first. */
static inline uint8_t palette_nearest(const Palette *palette, Rgb colour)
{
    const uint8_t known = palette->nearest[palette_key(colour)];

    return known != 0 ? known : palette_search(palette, colour, palette_key(colour));
}

enum { PALETTE_BATCH = 16 };

/* Does palette_nearest for PALETTE_BATCH colours at once. */
void palette_nearest_batch(const Palette *palette, const Rgb *colours, uint8_t *restrict numbers);

/* The halftone that best stands for a colour. */
Halftone palette_halftone(const Palette *palette, Rgb colour);

/* True for a palette of 16 colours or fewer. */
static inline bool palette_is_small(const Palette *palette)
{
    return palette->end <= PALETTE_BASIC_COUNT;
}

enum { DISTANCE_UNIT = 4 };

/* rgb_distance from one colour number to every other, in DISTANCE_UNITs, rounded up. */
static inline const uint16_t *palette_distances(const Palette *palette, uint8_t from)
{
    return &palette->distances[from * PALETTE_SIZE];
}

#endif
