/* Players, enemies, items and projectiles. Saves store these enums, so add only at the end. */
#ifndef DIMHALL_GAME_ACTORS_H
#define DIMHALL_GAME_ACTORS_H

#include "game/inventory.h"
#include "level/level.h"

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
    int tumbler;    /* how many tumblers are set */
    int shape;      /* below SHADOW_SHAPES */
    int fall_ticks; /* ticks since the shape began to fall */
    int rest_ticks; /* ticks until a shape that was caught or missed gives way to the next */
} ShadowLock;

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

    int dead_ticks;          /* since dying, up to GAME_DYING_TICKS */
    int hurt_ticks;          /* ticks for which a wound still shows to other players */
    int note;                /* the last note read: an index into Level.notes, plus one; or 0 */
    int locked_report_ticks; /* ticks until a locked door is reported again */
    ShadowLock shadow_lock;

    /* The remaining members matter only in a shared game. */
    bool absent; /* the seat is empty, and its player has no health */
    int frags, deaths;
    int shield_ticks; /* ticks for which nothing hurts, unless the player attacks */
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

/* An enemy walks from the middle of one tile to the middle of the next. */
typedef struct {
    EnemyKind kind;
    EnemyState state;
    Vec position;
    TileCoord goal; /* the tile that it is in or walking to, which no other enemy may enter */
    int heading;    /* eighths of a turn from east */
    int health;
    int state_ticks;       /* ticks left in the state */
    int shots_left;        /* shots left in the attack */
    int hurt_ticks;        /* ticks for which a wound still shows */
    Fixed walked;          /* tiles walked, modulo ENEMY_WALK_CYCLE */
    bool ignores_noise;    /* noise does not wake it */
    bool throws_fireballs; /* the current attack is of fireballs */
} Enemy;

typedef struct {
    TileCoord coord;
    ItemKind kind;
    bool taken;
    int respawn_ticks; /* until an item that was taken is back, or 0 for never */
} Item;

/* A fireball, or the spark where a shot struck. */
typedef struct {
    ProjectileKind kind;
    Vec position;
    Vec velocity; /* tiles per tick */
    int ticks_left;
} Projectile;

static inline bool player_is_alive(const Player *player)
{
    return player->inventory.health > 0;
}

static inline bool enemy_is_alive(const Enemy *enemy)
{
    return enemy->state != ENEMY_DYING && enemy->state != ENEMY_DEAD;
}

/* Alive, and aware of the players. */
static inline bool enemy_is_awake(const Enemy *enemy)
{
    const bool is_unaware = enemy->state == ENEMY_STANDING || enemy->state == ENEMY_PATROLLING;

    return !is_unaware && enemy_is_alive(enemy);
}

#endif
