/* What to leave out of a picture to make it cheaper to send. */
#ifndef DIMHALL_CELLS_DETAIL_CUTS_H
#define DIMHALL_CELLS_DETAIL_CUTS_H

#include "base/common.h"

/* All zero leaves out nothing. */
typedef struct {
    int door_mip_bias;      /* extra halvings of the doors' textures */
    int floor_mip_bias;     /* extra halvings of the floors' and ceilings' textures */
    bool is_flat;           /* there are no textures, and no pools of lamplight */
    bool holds_hands_still; /* they do not sway, and so cost no bytes */
    int shade_count; /* if not 0, flat surfaces have so many shades, and figures three tones */

    /*
     * Walls have four colours and end on whole cells. Decor and far props are left out, and all
     * other sprites but opponents have one colour.
     */
    bool silhouettes;

    int max_sprite_blocks; /* if not 0, the most blocks of one colour across a sprite */
    int column_width;      /* if not 0, the least Camera.column_width */
} DetailCuts;

#endif
