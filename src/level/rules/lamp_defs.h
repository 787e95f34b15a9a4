/* The kinds of lamp that a player can light, each as one row of data. */
#ifndef DIMHALL_LEVEL_RULES_LAMP_DEFS_H
#define DIMHALL_LEVEL_RULES_LAMP_DEFS_H

#include "base/fixed_point.h"
#include "base/rgb.h"

/* Saves store these numbers, so add only at the end. */
typedef enum { LAMP_SMALL, LAMP_GREAT, LAMP_BRAZIER, LAMP_KIND_COUNT } LampKind;

typedef struct {
    const char *name;     /* as maps write it */
    const char *art_name; /* of its image in maps/art; actor_art.c adds a suffix for the lit one */
    Fixed reach;          /* of its light, in tiles */
    Fixed lighting_range; /* in tiles; a broad lamp would fill the view from any nearer */
    Rgb colour;           /* unless the map gives another */
    int points;           /* for lighting it the first time; 0 if it is not counted in the tally */
    bool needs_oil;
} LampDef;

/* By LampKind. */
extern const LampDef lamp_defs[];

/* Every row's name, in the order of LampKind, then NULL. The list is static. */
const char *const *lamp_names(void);

#endif
