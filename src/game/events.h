/* What happened in a tick, for sound, messages and effects. The rules never read them. */
#ifndef DIMHALL_GAME_EVENTS_H
#define DIMHALL_GAME_EVENTS_H

#include "base/fixed_point.h"

enum { NO_SEAT = -1 };

typedef enum {
    ON_SHOT,  /* detail: a WeaponKind */
    ON_EMPTY, /* that was the last shot */
    ON_HIT,   /* detail: an EnemyKind, for this and the next six */
    ON_KILL,
    ON_ALERT,
    ON_WIND_UP,
    ON_ENEMY_SHOT,
    ON_BITE,
    ON_FIREBALL,
    ON_HURT, /* where: what did it; detail: the damage */
    ON_DEATH,
    ON_DOOR_OPEN,
    ON_DOOR_SHUT,
    ON_LOCKED, /* detail: a LockKind */
    ON_SECRET,
    ON_PICKUP, /* detail: an ItemKind */
    ON_LIFE,
    ON_TUMBLER,
    ON_MISS,
    ON_UNLOCKED,
    ON_NOTE, /* detail: an index into Level.notes */
    ON_EXIT, /* detail: an ExitKind */
    ON_FRAG, /* detail: the seat of the one who fell */
    ON_COUNT,
} GameEventKind;

typedef struct {
    GameEventKind kind;
    Vec where;
    int detail;
    int seat; /* of the player who did it or was hurt; or NO_SEAT */
} GameEvent;

#endif
