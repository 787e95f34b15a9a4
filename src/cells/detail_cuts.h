/* What to leave out of a picture to make it cheaper to send. */
#ifndef DIMHALL_CELLS_DETAIL_CUTS_H
#define DIMHALL_CELLS_DETAIL_CUTS_H

#include "base/common.h"

/* A mipmap level of 2^across by 2^down texels. Sizes past a texture's own are clamped. */
typedef struct {
    int across, down;
} Mip;

/* All zero leaves out nothing. */
typedef struct {
    Mip wall_mip_bias;  /* extra halvings of the walls' textures */
    int side_mip_bias;  /* more halvings across, from none at the crosshair to these at the sides */
    int floor_mip_bias; /* extra halvings of the floors' and ceilings' textures */
    bool plain_floors;  /* floors and ceilings are gradients, without texture or lamplight */
    bool flat_walls;    /* walls have no texture, and nothing upright has lamplight */
    int shade_count;    /* if not 0, flat surfaces have so many shades, and sprites three tones */

    /*
     * Walls have four colours and end on whole cells. Decor and far props are left out, and all
     * other sprites but opponents have one colour.
     */
    bool silhouettes;

    int max_sprite_blocks; /* if not 0, the most blocks of one colour across a sprite */
    int column_width;      /* if not 0, the least Camera.column_width */
} DetailCuts;

#endif
