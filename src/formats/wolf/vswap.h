/* VSWAP: the walls, sprites and digitised sounds of Wolfenstein 3D. */
#ifndef DIMHALL_FORMATS_WOLF_VSWAP_H
#define DIMHALL_FORMATS_WOLF_VSWAP_H

#include "base/file.h"
#include "base/sound_clip.h"
#include "formats/wolf/wolf_games.h"

enum { VSWAP_PAGE_SIDE = 64, VSWAP_TRANSPARENT = -1 };

/* Palette indices, or VSWAP_TRANSPARENT. */
typedef struct {
    int16_t rows[VSWAP_PAGE_SIDE][VSWAP_PAGE_SIDE];
} VswapPixels;

/* All zeroes is a file with nothing in it. */
typedef struct {
    FileData data;
    int page_count, first_sprite, first_sound;
    WolfGame game; /* which decides what its pages are; the caller of vswap_open sets it */
} Vswap;

/* Checks every page, so that no later call can fail for damage. On failure `vswap` is zeroed. */
bool vswap_open(Vswap *vswap, const char *path, Error *error);
void vswap_close(Vswap *vswap);

static inline int vswap_sprite_count(const Vswap *vswap)
{
    return vswap->first_sound - vswap->first_sprite;
}

/* Decodes a wall, counting from the first wall. False if it is absent or out of range. */
bool vswap_wall(const Vswap *vswap, int number, VswapPixels *pixels);

/* Decodes a sprite, counting from the first sprite. False if it is absent or out of range. */
bool vswap_sprite(const Vswap *vswap, int number, VswapPixels *pixels);

/* Decodes a sound, whose samples the caller frees. False if it is absent or out of range. */
bool vswap_sound(const Vswap *vswap, int number, SoundClip *clip);

#endif
