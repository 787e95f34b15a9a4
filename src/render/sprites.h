/* Lists what a game draws as billboards: props, items, enemies, projectiles and players. */
#ifndef DIMHALL_RENDER_SPRITES_H
#define DIMHALL_RENDER_SPRITES_H

#include "game/game.h"
#include "render/texture.h"

/* In the order of how much it matters that they are seen. */
typedef enum {
    SPRITE_DECOR, /* can be walked through */
    SPRITE_PROP,
    SPRITE_ITEM,
    SPRITE_OPPONENT, /* a living enemy or player, or a fireball: never approximated */
} SpriteRole;

typedef struct {
    Vec position;
    Angle facing;
    ArtId art;
    Rgb halo; /* black if it has none */
    SpriteRole role;
    bool is_hurt; /* it has just been hit */
    bool is_player;
    int seat; /* set if `is_player` */
} Sprite;

/* The most that sprites_count can ever be in a level. */
int sprites_max_count(const Level *level);

/* The number of sprites in a game, counting those that are hidden. */
int sprites_count(const Game *game);

/* Gets the sprite at an index below sprites_count. False for a taken item or an absent player. */
bool sprites_get(const Game *game, int index, Sprite *sprite);

/* Tints a player's texel with the seat's colour, unless it glows. Other sprites' are unchanged. */
Texel sprites_tint_texel(const Sprite *sprite, Texel texel);

#endif
