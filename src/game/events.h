/* What happened in a tick, for sound, messages and effects. The rules never read them. */
#ifndef DIMHALL_GAME_EVENTS_H
#define DIMHALL_GAME_EVENTS_H

#include "base/fixed_point.h"

enum { NO_SEAT = -1 };

typedef enum {
    GAME_EVENT_SHOT,  /* detail: a WeaponKind */
    GAME_EVENT_EMPTY, /* that was the last shot */
    GAME_EVENT_HIT,   /* detail: an EnemyKind, for this and the next six */
    GAME_EVENT_KILL,
    GAME_EVENT_ALERT,
    GAME_EVENT_WIND_UP,
    GAME_EVENT_ENEMY_SHOT,
    GAME_EVENT_BITE,
    GAME_EVENT_FIREBALL,
    GAME_EVENT_HURT, /* where: what did it; detail: the damage */
    GAME_EVENT_DEATH,
    GAME_EVENT_DOOR_OPEN,
    GAME_EVENT_DOOR_SHUT,
    GAME_EVENT_LOCKED, /* detail: a LockKind */
    GAME_EVENT_SECRET,
    GAME_EVENT_PICKUP, /* detail: an ItemKind */
    GAME_EVENT_LIFE,
    GAME_EVENT_TUMBLER,
    GAME_EVENT_MISS,
    GAME_EVENT_UNLOCKED,
    GAME_EVENT_NOTE, /* detail: an index into Level.notes */
    GAME_EVENT_EXIT, /* detail: an ExitKind */
    GAME_EVENT_FRAG, /* detail: the seat of the one who fell */
    GAME_EVENT_COUNT,
} GameEventKind;

typedef struct {
    GameEventKind kind;
    Vec where;
    int detail;
    int seat; /* of the player who did it or was hurt; or NO_SEAT */
} GameEvent;

#endif
