/* Loads the art that no legend names: enemies, items, weapons, lamps and the like. */
#ifndef DIMHALL_LEVEL_ACTOR_ART_H
#define DIMHALL_LEVEL_ACTOR_ART_H

#include "level/art_loader.h"

typedef enum {
    ACTOR_ART_ENEMIES,
    ACTOR_ART_ITEMS,
    ACTOR_ART_HANDS, /* weapons, as the player who holds one sees it */
    ACTOR_ART_PROJECTILES,
    ACTOR_ART_PLAYERS,
    ACTOR_ART_LAMPS,
    ACTOR_ART_EXTRAS,
    ACTOR_ART_GROUP_COUNT
} ActorArtGroup;

/* Identifies one image in an ActorArt. */
typedef struct {
    ActorArtGroup group;
    int kind; /* in the enum of its group, such as EnemyKind; 0 for players */
    int pose; /* a Pose for enemies and players, a WeaponPose for hands, 1 for a lit lamp, or 0 */
} ActorArtPart;

/* Finds the part of this name, so that an ArtSupplier can offer its own. False if none. */
bool actor_art_find_part(const char *name, ActorArtPart *part);

/*
 * Fills Level.actor_art for the kinds that can appear in the level. Fails if an image is missing
 * or unreadable, or if the level has no room for more art.
 */
bool actor_art_load(const ArtSource *source, Error *error);

/* True if the level needs the image, so that actor_art_load loads it. */
bool actor_art_has_extra(const Level *level, ExtraArt extra);

#endif
