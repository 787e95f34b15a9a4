/* What happened in a tick, for sound, messages and effects. The rules never read them. */
#ifndef DIMHALL_GAME_EVENTS_H
#define DIMHALL_GAME_EVENTS_H

#include "base/fixed_point.h"

enum { NO_SEAT = -1 };

/* An event's detail is 0 unless its kind says otherwise. */
typedef enum {
    GAME_EVENT_PLAYER_ATTACK, /* a player attacked; detail: a WeaponKind */
    GAME_EVENT_OUT_OF_AMMO,   /* a player used their last ammo */
    GAME_EVENT_ENEMY_HURT,    /* an enemy was hurt and lives; detail: an EnemyKind */
    GAME_EVENT_KILL,          /* an enemy was killed; detail: an EnemyKind */
    GAME_EVENT_ALERT,         /* an enemy noticed a player; detail: an EnemyKind */
    GAME_EVENT_WIND_UP,       /* an enemy is about to attack; detail: an EnemyKind */
    GAME_EVENT_ENEMY_SHOT,    /* an enemy fired a bullet; detail: an EnemyKind */
    GAME_EVENT_BITE,          /* an enemy bit, perhaps at nothing; detail: an EnemyKind */
    GAME_EVENT_FIREBALL,      /* an enemy threw a fireball; detail: an EnemyKind */
    GAME_EVENT_PLAYER_HURT,   /* a player was hurt, from the event's position; detail: the damage */
    GAME_EVENT_DEATH,         /* a player died */
    GAME_EVENT_DOOR_OPEN,     /* a door began to open */
    GAME_EVENT_DOOR_SHUT,     /* a door began to close */
    GAME_EVENT_LOCKED,        /* a player could not open a door; detail: a LockKind */
    GAME_EVENT_SECRET,        /* a secret wall began to move */
    GAME_EVENT_PICKUP,        /* a player took an item; detail: an ItemKind */
    GAME_EVENT_LIFE,          /* a player earned lives; detail: how many */
    GAME_EVENT_TUMBLER_SET,   /* a shadow lock's tumbler was set; detail: its index */
    GAME_EVENT_TUMBLER_MISSED, /* a shadow lock's tumbler was missed; detail: its index */
    GAME_EVENT_UNLOCKED,       /* a shadow lock opened */
    GAME_EVENT_NOTE,           /* a player stepped on a note; detail: an index into Level.notes */
    GAME_EVENT_EXIT,           /* the level was won; detail: an ExitKind */
    GAME_EVENT_FRAG,           /* a player killed another; detail: the victim's seat */
    GAME_EVENT_COUNT,
} GameEventKind;

typedef struct {
    GameEventKind kind;
    Vec position;
    int detail;
    int seat; /* of the player who did it or was hurt; or NO_SEAT */
} GameEvent;

#endif
