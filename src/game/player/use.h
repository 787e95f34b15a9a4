/* The use key: what it would do where a player stands, and doing that. */
#ifndef DIMHALL_GAME_PLAYER_USE_H
#define DIMHALL_GAME_PLAYER_USE_H

#include "game/mechanisms/fixtures.h"

typedef enum {
    USE_WALL, /* a door, a secret wall, or nothing */
    USE_LIGHT_LAMP,
    USE_SNUFF_LAMP,
    USE_PULL_LEVER,
    USE_OPEN_CASK,
    USE_IGNITE_OIL,
    USE_KIND_COUNT,
} UseKind;

typedef struct {
    UseKind kind;
    int lamp;
    Fixture fixture;
} Use;

Use use_find(const Game *game, const Player *player);

void use_act(Game *game, Player *player);

/* Opens a door, or reports why it stays shut. */
void use_door(Game *game, Player *player, const Door *door);

#endif
