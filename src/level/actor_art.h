/* Loads the pictures that the rules need, which no legend names: enemies, items and weapons. */
#ifndef DIMHALL_LEVEL_ACTOR_ART_H
#define DIMHALL_LEVEL_ACTOR_ART_H

#include "level/art_loader.h"

typedef enum {
    ACTOR_ART_ENEMIES,
    ACTOR_ART_ITEMS,
    ACTOR_ART_HANDS,
    ACTOR_ART_PROJECTILES,
    ACTOR_ART_PLAYERS,
    ACTOR_ART_GROUP_COUNT
} ActorArtGroup;

/* One picture of the roster. The pose is a Pose, a WeaponPose or 0. */
typedef struct {
    ActorArtGroup group;
    int kind, pose;
} ActorArtPart;

/* What a stock name stands for, so that a ArtSupplier can offer its own. False if it is no part's.
 */
bool actor_art_find_part(const char *name, ActorArtPart *part);

/* Fills the level's roster, for the kinds that it has or that may be dropped in it. */
bool actor_art_load(const ArtSource *source, Error *error);

#endif
