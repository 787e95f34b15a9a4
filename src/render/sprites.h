/* Lists what a game draws as billboards: props, lamps, levers, flames, enemies, items and so on. */
#ifndef DIMHALL_RENDER_SPRITES_H
#define DIMHALL_RENDER_SPRITES_H

#include "game/game.h"
#include "render/art/texture.h"

/* What players wear above the waist. No lamp is of this hue, lit or not. */
enum { SPRITES_LIVERY = 0x00D7AF };

/* In the order of how much it matters that they are seen. */
typedef enum {
    SPRITE_DECOR, /* can be walked through */
    SPRITE_PROP,
    SPRITE_ITEM,
    SPRITE_OPPONENT, /* a living enemy or player, or a fireball: never approximated */
} SpriteRole;

/* All but what is whole gives way: it shrinks as it nears, and opponents show through it. */
typedef enum { BULK_WHOLE, BULK_FURNITURE, BULK_PICKUP, BULK_MOUNTED, BULK_COUNT } Bulk;

/* Whether a boss in an arena can be hurt, which decides how he looks in place of the light. */
typedef enum { WARD_NONE, WARD_UP, WARD_DOWN } Ward;

/* What an enemy's eyes tell of it. */
typedef enum {
    EYES_NONE,
    EYES_UNAWARE,
    EYES_SUSPICIOUS,
    EYES_HUNTING,
    EYES_STRIKING,
    EYES_COUNT
} Eyes;

typedef struct {
    Vec position;
    Fixed base; /* the height of its image's bottom edge, in tiles, unless it hangs */
    Angle facing;
    ArtId art;
    int size_percent; /* of a tile; 0 for a whole one */
    Rgb halo;         /* black if it has none */
    int halo_growth;  /* percent added to the halo's radius */
    SpriteRole role;
    Bulk bulk;
    Ward ward;
    const ItemDef *item; /* of a pickup or what a cask holds, or NULL; borrowed */
    Eyes eyes;
    int eye_percent;     /* how far down its image they are */
    bool is_dark;        /* no light falls on it; the view sets this */
    bool is_moonlit;     /* so it shows its colours even if `is_dark`; the view sets this */
    bool is_fixture;     /* a prop, which may hang from the ceiling */
    bool is_ghostly;     /* in the dark, attacks pass through it */
    bool hides_glow;     /* in the dark, not even what is painted to glow shows */
    bool mimics_prop;    /* in the dark, where the view makes a prop of it */
    bool is_lamp;        /* or a lever, which must also be found in the dark */
    bool is_second_step; /* of a walk, for which a sketch is mirrored */
    bool is_hurt;        /* it has just been hit */
    bool is_player;
    int seat; /* set if `is_player` */
} Sprite;

/* The side of its image, in tiles. */
static inline Fixed sprite_size(const Sprite *sprite)
{
    return sprite->size_percent > 0 ? FIXED_RATIO(sprite->size_percent, 100) : FIXED_ONE;
}

/* True if attacks pass through it now. Such a sprite is drawn in stripes. */
static inline bool sprite_is_immune(const Sprite *sprite)
{
    return sprite->ward == WARD_UP || (sprite->is_ghostly && sprite->is_dark);
}

/* The most that sprites_count can ever be in a level. */
int sprites_max_count(const Level *level);

/* The number of sprites in a game, counting those that are hidden. */
int sprites_count(const Game *game);

/* Gets the sprite at an index below sprites_count. False for one that is not there now. */
bool sprites_get(const Game *game, int index, Sprite *sprite);

/* The colour of a player at a share of the image's height from its top. */
Rgb sprites_dress_colour(const Sprite *sprite, Fixed down);

/* Tints a texel of a player's pale clothes with that colour. All others are unchanged. */
Texel sprites_tint_texel(const Sprite *sprite, Texel texel, Fixed down);

#endif
