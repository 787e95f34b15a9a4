/* Players, enemies, lamps, items and projectiles. Saves store these enums, so add only at the end.
 */
#ifndef DIMHALL_GAME_ACTORS_H
#define DIMHALL_GAME_ACTORS_H

#include "game/player/inventory.h"
#include "game/world/world.h"

/* How a player moved in the last tick. */
typedef enum { PACE_STILL, PACE_WALK, PACE_RUN, PACE_COUNT } Pace;

typedef enum {
    SHADOW_LOCK_NONE, /* no lock is being picked */
    SHADOW_LOCK_FALLING,
    SHADOW_LOCK_CAUGHT, /* the shape rests after a press in time */
    SHADOW_LOCK_MISSED, /* the shape rests after a press out of time */
    SHADOW_LOCK_STATE_COUNT,
} ShadowLockState;

/* A shadow lock being picked. */
typedef struct {
    ShadowLockState state;
    TileCoord door;
    int tumbler;     /* how many tumblers are set */
    int shape;       /* below SHADOW_SHAPES */
    int fall_ticks;  /* ticks since the shape began to fall */
    int match_ticks; /* from then until it matches its shadow */
    int rest_ticks;  /* ticks until a shape that was caught or missed gives way to the next */
} ShadowLock;

typedef enum {
    CAUSE_NONE,
    CAUSE_ENEMY,    /* a bullet, a bite or a charge; `who` is an EnemyKind */
    CAUSE_FIREBALL, /* `who` is an EnemyKind */
    CAUSE_BURST,    /* `who` is an EnemyKind */
    CAUSE_PLAYER,   /* `who` is a seat */
    CAUSE_LAVA,
    CAUSE_FIRE,         /* `who` is the seat of whoever lit it */
    CAUSE_FALLING_LAMP, /* `who` is a seat */
    CAUSE_KIND_COUNT,
} CauseKind;

/* What gave a wound. */
typedef struct {
    CauseKind kind;
    int who;
} Cause;

typedef struct {
    Vec position;
    Angle facing;
    Angle stride; /* the phase of the walk, which swings the weapon */
    Pace pace;
    Inventory inventory;
    Inventory entry_inventory; /* as it was on arrival, which is what a new life gets */
    KeyRing keys;

    WeaponKind attack_weapon; /* the weapon of the last attack */
    int cooldown_ticks;       /* ticks until the player can attack again */
    bool was_fire_held;       /* fire was held in the last tick */
    bool is_attack_queued; /* fire was pressed during the last attack, so another will follow it */
    int rounds_left;       /* of the last attack */

    bool is_shuttered;    /* the lantern gives no light */
    int doused_ticks;     /* until a lantern that water has put out burns again */
    int flash_ticks;      /* for which a shot still shows the player to enemies */
    int flare_ticks;      /* until another flare can be thrown */
    int stone_ticks;      /* until another stone can be thrown */
    TileCoord last_known; /* where an enemy last saw or heard the player */
    int trail_ticks;      /* for which `last_known` is fresh */

    int dead_ticks;    /* since dying, up to GAME_DYING_TICKS */
    int hurt_ticks;    /* ticks for which a wound still shows to other players */
    int note;          /* the last note read: an index into Level.notes, plus one; or 0 */
    int refusal_ticks; /* ticks until a locked door, or the like, is reported again */
    int shield_ticks;  /* ticks for which nothing hurts, unless the player attacks */
    Cause last_wound;  /* which for a dead player is the killer */
    ShadowLock shadow_lock;

    /* The remaining members matter only in a shared game. */
    bool absent; /* the seat is empty, and its player has no health */
    int frags, deaths;
    int fallen_ticks; /* for which the player has lain waiting for a friend */
} Player;

typedef enum {
    ENEMY_STANDING,
    ENEMY_PATROLLING,
    ENEMY_WAKING,
    ENEMY_CHASING,
    ENEMY_WINDING_UP,
    ENEMY_ATTACKING,
    ENEMY_FLINCHING,
    ENEMY_DYING,
    ENEMY_DEAD,
    ENEMY_IN_RESERVE, /* not yet in the level */
    ENEMY_CHARGING,
    ENEMY_STUNNED,
    ENEMY_SUSPICIOUS, /* on its way to Enemy.interest */
    ENEMY_LOOKING,    /* as near to that as it could come */
    ENEMY_RETURNING,  /* to its spawn */
    ENEMY_STATE_COUNT,
} EnemyState;

/* An enemy walks from the middle of one tile to the middle of the next. */
typedef struct {
    EnemyKind kind;
    EnemyState state;
    Vec position;
    TileCoord goal; /* the tile that it is in or walking to, which no other enemy may enter */
    int heading;    /* of its last step, in eighths of a turn from east */
    Angle facing;   /* which stays as it is from a wind-up to the end of the attack */
    int health;
    int shield;         /* the blows that it can still take; 0 without one */
    int state_ticks;    /* ticks left in the state; in reserve, 0 until it has been called */
    AttackKind attack;  /* the current one, or the last */
    int shots_left;     /* in the attack */
    int rest_ticks;     /* until it may attack again */
    int search_ticks;   /* until it gives up on a player whom it has lost */
    int pushed_tiles;   /* that it is still to be thrown along `heading`, counting this one */
    int hurt_ticks;     /* ticks for which a wound still shows */
    Fixed walked;       /* tiles walked, modulo ENEMY_WALK_CYCLE */
    TileCoord interest; /* where it last heard something, or saw a lamp that was snuffed */
    int spawn;          /* an index into Level.enemy_spawns */
    bool ignores_noise; /* noise does not wake it */
    bool is_asleep;     /* as for STANCE_SLEEP, until it first wakes */
} Enemy;

enum { LAMP_BLOOM_TICKS = 25 };

/* The state of one of the level's LampSpawns. */
typedef struct {
    bool is_lit;
    bool is_snuffed; /* by a player, and not lit since */
    bool was_lit;    /* by a player, at any time */
    int seat;        /* of the player who lit it; NO_SEAT if none did, or it is out */
    int bloom_ticks; /* until its light has spread to its full reach */
    int burn_ticks;  /* until it goes out by itself, or 0 for never */
    int smoke_ticks; /* after being put out, until it can be lit again */
} Lamp;

typedef struct {
    TileCoord coord;
    ItemKind kind;
    LensKind lens; /* if its kind gives one */
    bool taken;
    int respawn_ticks; /* until an item that was taken is back, or 0 for never */
} Item;

/* A fireball, a flare or a stone; or a spark or a burst, which is only seen. */
typedef struct {
    ProjectileKind kind;
    Vec position;
    Fixed height; /* of its middle, in tiles */
    Vec velocity; /* tiles per tick */
    Fixed climb;  /* tiles per tick */
    int ticks_left;
    int seat;          /* of the player who threw a flare or a stone */
    EnemyKind thrower; /* of a fireball */
    int stuck_to;      /* the index of the enemy that carries a flare, plus one; or 0 */
} Projectile;

static inline Spot projectile_spot(const Projectile *projectile)
{
    return (Spot){projectile->position, projectile->height};
}

static inline bool player_is_alive(const Player *player)
{
    return player->inventory.health > 0;
}

static inline bool player_has_lens(const Player *player, LensKind lens)
{
    return (player->inventory.lenses >> lens & 1) != 0;
}

/* False for one in reserve, too. */
static inline bool enemy_is_alive(const Enemy *enemy)
{
    return enemy->state != ENEMY_DYING && enemy->state != ENEMY_DEAD &&
           enemy->state != ENEMY_IN_RESERVE;
}

/* True from the wind-up to the last shot. */
static inline bool enemy_is_attacking(const Enemy *enemy)
{
    return enemy->state == ENEMY_WINDING_UP || enemy->state == ENEMY_ATTACKING ||
           enemy->state == ENEMY_CHARGING;
}

static inline void enemy_set_state(Enemy *enemy, EnemyState state, int ticks)
{
    enemy->state = state;
    enemy->state_ticks = ticks;
}

/* It has noticed something, but no player. */
static inline bool enemy_is_suspicious(const Enemy *enemy)
{
    return enemy->state == ENEMY_SUSPICIOUS || enemy->state == ENEMY_LOOKING;
}

/* Alive, and aware of the players. */
static inline bool enemy_is_awake(const Enemy *enemy)
{
    const bool is_unaware = enemy->state == ENEMY_STANDING || enemy->state == ENEMY_PATROLLING ||
                            enemy->state == ENEMY_RETURNING || enemy_is_suspicious(enemy);

    return !is_unaware && enemy_is_alive(enemy);
}

#endif
