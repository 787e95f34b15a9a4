/* The kinds of lens. Each changes one rule for the rest of a run. */
#ifndef DIMHALL_LEVEL_RULES_LENS_DEFS_H
#define DIMHALL_LEVEL_RULES_LENS_DEFS_H

/* Saves store these numbers, so add only at the end. */
typedef enum {
    LENS_LONG_BEAM,
    LENS_STICKY_FLARES,
    LENS_HEALING_LAMPS,
    LENS_FREE_LAMPS,
    LENS_NIGHT_SIGHT,
    LENS_NO_FLASH,
    LENS_BURNING_LAMPS,
    LENS_FAST_RELOAD,
    LENS_SHIELDING_LAMPS,
    LENS_COUNT,
} LensKind;

typedef struct {
    const char *title;
    const char *effect; /* for the player; with the title it fits a line of 76 columns */
} LensDef;

/* By LensKind. */
extern const LensDef lens_defs[];

#endif
