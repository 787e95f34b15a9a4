/* What can be struck besides an opponent: a lever, a cask or a hanging lamp. */
#ifndef DIMHALL_GAME_MECHANISMS_FIXTURES_H
#define DIMHALL_GAME_MECHANISMS_FIXTURES_H

#include "game/game_state.h"

typedef enum { FIXTURE_NONE, FIXTURE_LEVER, FIXTURE_CASK, FIXTURE_LAMP } FixtureKind;

typedef struct {
    FixtureKind kind;
    int index; /* into Level.mechanisms; or for a lamp, into Level.lamp_spawns */
    Spot spot;
} Fixture;

/* A hand reaches further to the side, and less far up and down. */
typedef enum { AIM_FROM_AFAR, AIM_BY_HAND } Aim;

/* The one that is most nearly ahead of a player, in sight and within `reach`. */
Fixture fixtures_find(const Game *game, const Player *player, Fixed reach, Aim aim);

/* The one that a thrown thing at this spot touches. */
Fixture fixtures_find_touched(const Game *game, Spot spot);

/* A lever shows on each face of its wall that has floor in front. False for any other face. */
bool fixtures_lever_spot(const World *world, TileCoord lever, Compass face, Spot *spot);

/* Where a hanging lamp's flame is: just under the ceiling. */
Spot fixtures_lamp_spot(const World *world, TileCoord lamp);

/* Moves the lever, breaks the cask or brings down the lamp. */
void fixtures_strike(Game *game, Player *player, Fixture fixture);

#endif
