/* The colours that a terminal can show, and the best of them for any other. */
#ifndef DIMHALL_RENDER_PALETTE_H
#define DIMHALL_RENDER_PALETTE_H

#include "base/rgb.h"

typedef enum { COLORS_AUTO, COLORS_NONE, COLORS_8, COLORS_16, COLORS_256, COLORS_CUSTOM } ColorMode;

/* In the order of ColorMode, then NULL. */
extern const char *const color_mode_names[];

/* Numbers below 16 are the player's own theme, so the 256-colour modes leave them alone. */
enum { PALETTE_SIZE = 256, PALETTE_FIRST_FREE = 16, PALETTE_FREE = 240 };

/* The colours of text and panels. A palette of our own holds them exactly. */
enum {
    INK_PANEL = 0x1C1C1C,
    INK_FAINT = 0x8A8A8A,
    INK_TEXT = 0xE4E4E4,
    INK_GOLD = 0xFFD75F,
    INK_RED = 0xFF5F5F,
    INK_GREEN = 0x5FD75F,
    INK_BLUE = 0x87D7FF,
    INK_VIOLET = 0x875FD7,
    INK_ORANGE = 0xFF8700,
    INK_PINK = 0xFF87D7,
};

/* The colour of a player in a shared game. */
static inline Rgb ink_of_seat(int seat)
{
    static const Rgb inks[] = {INK_RED,    INK_BLUE,   INK_GREEN, INK_GOLD,
                               INK_VIOLET, INK_ORANGE, INK_PINK,  INK_TEXT};

    return inks[seat % COUNT_OF(inks)];
}

typedef struct {
    float brightness, chroma, saturation;
    float hue; /* degrees */
} Tint;

typedef struct {
    ColorMode mode;
    int first, end;            /* the colour numbers in use */
    Rgb colours[PALETTE_SIZE]; /* by colour number */
    Tint tints[PALETTE_SIZE];
    uint8_t *nearest;    /* a cache of palette_nearest, filled as colours come up */
    uint16_t *distances; /* see palette_distances */
} Palette;

/* A colour as ink of some hue laid thinly over black, for terminals that have few colours. */
enum { TONE_SOLID = 4 };

typedef struct {
    uint8_t ink;
    int density; /* 0 to TONE_SOLID */
} Tone;

/* `custom` holds PALETTE_FREE colours if the mode is COLORS_CUSTOM, and is otherwise unread. */
void palette_init(Palette *palette, ColorMode mode, const Rgb *custom);
void palette_free(Palette *palette);

enum { NEAREST_BITS = 6 }; /* per channel, in the cache's key */

uint8_t palette_search(const Palette *palette, Rgb colour, uint32_t key);

/* The best colour number. On a stock palette a wrong hue counts for more than a wrong brightness.
 */
static inline uint8_t palette_nearest(const Palette *palette, Rgb colour)
{
    const uint32_t key = (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
    const uint8_t known = palette->nearest[key];

    return known != 0 ? known : palette_search(palette, colour, key);
}

Tone palette_tone(const Palette *palette, Rgb colour);

static inline bool palette_is_small(const Palette *palette)
{
    return palette->end <= PALETTE_FIRST_FREE;
}

enum { DISTANCE_UNIT = 4 };

/* rgb_distance from one colour number to every other, in DISTANCE_UNITs, rounded up. */
static inline const uint16_t *palette_distances(const Palette *palette, uint8_t from)
{
    return &palette->distances[from * PALETTE_SIZE];
}

#endif
