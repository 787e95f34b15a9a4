/* Everything in a game that is drawn as a billboard: props, items, enemies, motes and players. */
#ifndef DIMHALL_RENDER_SPRITES_H
#define DIMHALL_RENDER_SPRITES_H

#include "game/game.h"
#include "render/texture.h"

/* In the order of how much it matters that they are seen. */
typedef enum {
    SPRITE_DECOR, /* can be walked through */
    SPRITE_PROP,
    SPRITE_ITEM,
    SPRITE_OPPONENT, /* a living enemy or player, or what is thrown: never approximated */
} SpriteRole;

typedef struct {
    Vec position;
    Angle facing;
    ArtId art;
    Rgb halo; /* black if it has none */
    SpriteRole role;
    bool is_hurt; /* by a wound, just now */
    bool is_player;
    int seat; /* if so */
} Sprite;

/* The most that a level can ever show at once. */
int sprites_max(const Level *level);

int sprites_count(const Game *game);

/* False if that one is not to be seen, as an item that has been taken. */
bool sprites_get(const Game *game, int index, Sprite *sprite);

/* A texel in a player's colour, unless it glows. Any other sprite's is left as it is. */
Texel sprite_dye(const Sprite *sprite, Texel texel);

#endif
