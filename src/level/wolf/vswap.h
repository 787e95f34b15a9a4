/* VSWAP: the walls, sprites and digitised sounds of Wolfenstein 3D. */
#ifndef DIMHALL_LEVEL_WOLF_VSWAP_H
#define DIMHALL_LEVEL_WOLF_VSWAP_H

#include "base/file.h"
#include "base/sound_clip.h"

enum { PAGE_SIDE = 64, PAGE_CLEAR = -1 };

/* Palette indices, or PAGE_CLEAR. */
typedef struct {
    int16_t rows[PAGE_SIDE][PAGE_SIDE];
} PagePicture;

/* All zeroes is a file with nothing in it. */
typedef struct {
    FileData data;
    int page_count, first_sprite, first_sound;
} Vswap;

/* Checks every page, so that nothing below can fail for damage. On failure it is zeroed. */
bool vswap_open(Vswap *vswap, const char *path, Error *error);
void vswap_close(Vswap *vswap);

static inline int vswap_sprite_count(const Vswap *vswap)
{
    return vswap->first_sound - vswap->first_sprite;
}

/* Each counts from the first of its kind, and is false if that one is absent or out of range. */
bool vswap_wall(const Vswap *vswap, int number, PagePicture *picture);
bool vswap_sprite(const Vswap *vswap, int number, PagePicture *picture);
bool vswap_sound(const Vswap *vswap, int number, SoundClip *clip);

#endif
