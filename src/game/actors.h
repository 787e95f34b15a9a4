/* Whatever moves, fights or can be picked up. Saves store these enums, so add only at the end. */
#ifndef DIMHALL_GAME_ACTORS_H
#define DIMHALL_GAME_ACTORS_H

#include "game/inventory.h"
#include "level/level.h"

typedef enum { PACE_STILL, PACE_WALK, PACE_RUN, PACE_COUNT } Pace;

typedef enum {
    SHADOW_LOCK_NONE,
    SHADOW_LOCK_FALLING,
    SHADOW_LOCK_CAUGHT, /* these two hold the shape still for a moment */
    SHADOW_LOCK_MISSED,
    SHADOW_LOCK_STATE_COUNT,
} ShadowLockState;

/* A shadow lock being picked. */
typedef struct {
    ShadowLockState state;
    TileCoord door;
    int tumbler; /* how many are set */
    int shape;
    int fall; /* ticks since the shape was let go */
    int rest; /* ticks until the next is */
} ShadowLock;

typedef struct {
    Vec position;
    Angle facing;
    Angle stride; /* the phase of the walk, which swings the weapon */
    Pace pace;
    Inventory inventory;
    Inventory entry_inventory; /* as it was on arrival, which is what a new life gets */
    KeyRing keys;

    WeaponKind swung; /* in the last attack */
    int attack;       /* ticks until that is over */
    bool trigger;     /* fire was held in the last tick */
    bool queued;      /* and was pressed again too soon */

    int dead_ticks;
    int note; /* the last one read, as in a Tile */
    int bump; /* ticks until a locked door is reported again */
    ShadowLock shadow_lock;

    /* These matter only in a shared game. */
    bool absent; /* the seat is empty, and has no health */
    int frags, deaths;
    int hurt_ticks; /* ticks for which a wound still shows */
    int shield;     /* ticks for which nothing hurts, unless the player attacks */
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
    ENEMY_STATE_COUNT,
} EnemyState;

/* It walks from the middle of one cell to the middle of the next. */
typedef struct {
    EnemyKind kind;
    EnemyState state;
    Vec position;
    TileCoord goal; /* the cell that it is in or walking to, which no other may enter */
    int heading;    /* eighths of a turn from east */
    int health;
    int timer;      /* ticks left in the state */
    int shots;      /* left in the attack */
    int hurt_ticks; /* ticks for which a wound still shows */
    Fixed walked;   /* within one cycle of its legs */
    bool deaf;
    bool throws; /* the attack is fireballs */
} Enemy;

typedef struct {
    TileCoord coord;
    ItemKind kind;
    bool taken;
    int respawn_ticks; /* ticks, or 0 for never */
} Item;

/* A fireball, or the spark where a shot struck. */
typedef struct {
    ProjectileKind kind;
    Vec position, velocity; /* per tick */
    int ticks_left;
} Projectile;

static inline bool player_is_alive(const Player *player)
{
    return player->inventory.health > 0;
}

static inline bool enemy_is_alive(const Enemy *enemy)
{
    return enemy->state < ENEMY_DYING;
}

/* Alive, and aware of the players. */
static inline bool enemy_is_awake(const Enemy *enemy)
{
    return enemy->state >= ENEMY_WAKING && enemy_is_alive(enemy);
}

#endif
