/* Loads the pictures that the rules need, which no legend names: enemies, items and weapons. */
#ifndef DIMHALL_LEVEL_ACTOR_ART_H
#define DIMHALL_LEVEL_ACTOR_ART_H

#include "level/art_loader.h"

typedef enum {
    ROSTER_ENEMIES,
    ROSTER_ITEMS,
    ROSTER_HANDS,
    ROSTER_MOTES,
    ROSTER_PLAYERS,
    ROSTER_GROUP_COUNT
} RosterGroup;

/* One picture of the roster. The pose is a Pose, a Hand or 0. */
typedef struct {
    RosterGroup group;
    int kind, pose;
} RosterPart;

/* What a stock name stands for, so that a Supplier can offer its own. False if it is no part's. */
bool roster_find_part(const char *name, RosterPart *part);

/* Fills the level's roster, for the kinds that it has or that may be dropped in it. */
bool roster_load(const ArtSource *source, Error *error);

#endif
