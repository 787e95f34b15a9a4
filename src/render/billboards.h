/* Places a game's sprites on the screen, and settles which of them shows where they overlap. */
#ifndef DIMHALL_RENDER_BILLBOARDS_H
#define DIMHALL_RENDER_BILLBOARDS_H

#include "render/view.h"

/* The pixels at which opponents have been drawn so far. */
typedef struct {
    bool *pixels; /* row by row; NULL if no opponent is in view */
    int width;
} OpponentMask;

/* Fills the billboards of a view whose slices are cast. */
void billboards_cast(View *view, const Game *game, const LevelTextures *textures);

/* Takes turns to draw grates and billboards, from the farthest on. */
void billboards_draw_in_order(const View *view, const void *context,
                              void (*draw_grate)(const void *context, const Slice *grate),
                              void (*draw_billboard)(const void *context,
                                                     const Billboard *billboard,
                                                     const OpponentMask *mask));

/* True if a billboard must let an opponent behind it show at a pixel, which may be out of view. */
static inline bool billboard_gives_way_at(const Billboard *billboard, const OpponentMask *mask,
                                          int x, int y)
{
    return mask->pixels != NULL && billboard->sprite.bulk != BULK_WHOLE && x >= 0 &&
           x < mask->width && mask->pixels[y * mask->width + x];
}

/* Notes that a billboard covers a pixel. */
static inline void billboard_claim(const Billboard *billboard, const OpponentMask *mask, int x,
                                   int y)
{
    if (billboard->sprite.role == SPRITE_OPPONENT)
        mask->pixels[y * mask->width + x] = true;
}

#endif
