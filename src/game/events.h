/* What happened in a tick, for sound, messages and effects. The rules never read them. */
#ifndef DIMHALL_GAME_EVENTS_H
#define DIMHALL_GAME_EVENTS_H

#include "base/fixed_point.h"

enum { NO_SEAT = -1 };

typedef enum { LIGHTING_NO_OIL, LIGHTING_NO_FLAME, LIGHTING_TOO_SOON, LIGHTING_WET } LightingFault;

typedef enum { BLOCKED_BY_SHIELD, BLOCKED_BY_DARK } BlockReason;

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
    GAME_EVENT_DEATH,         /* a player died, of their Player.last_wound */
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
    GAME_EVENT_LAMP_LIT,       /* a player lit a lamp; detail: a LampKind */
    GAME_EVENT_LAMP_OUT,       /* a lamp was put out; detail: a LampKind */
    GAME_EVENT_CANNOT_LIGHT,  /* a lamp, a flare or oil could not be lit; detail: a LightingFault */
    GAME_EVENT_SHUTTER,       /* a player worked the lantern's shutter; detail: 1 if now shut */
    GAME_EVENT_DOUSED,        /* water put out a player's lantern */
    GAME_EVENT_REKINDLED,     /* a doused lantern burns again */
    GAME_EVENT_FLARE,         /* a player threw a flare */
    GAME_EVENT_EXIT_SHUT,     /* a player tried the exit while great lamps are unlit */
    GAME_EVENT_EXIT_OPEN,     /* the last great lamp was lit, and no goal is left */
    GAME_EVENT_REINFORCEMENT, /* an enemy came out of reserve; detail: an EnemyKind */
    GAME_EVENT_GIVE_UP,       /* an enemy stopped searching; detail: an EnemyKind */
    GAME_EVENT_BLOCKED,       /* a player's attack did no harm; detail: a BlockReason */
    GAME_EVENT_SHIELD_BROKEN, /* detail: an EnemyKind */
    GAME_EVENT_BURST,         /* a dead enemy burst */
    GAME_EVENT_CHARGE,        /* a boss began to charge */
    GAME_EVENT_STUNNED,       /* a boss charged into a prop */
    GAME_EVENT_BOSS_PHASE,    /* detail: the BossPhase that has begun */
    GAME_EVENT_LENS,          /* a player took a lens; detail: a LensKind */
    GAME_EVENT_REVIVED,       /* a friend revived a fallen player; detail: the fallen's seat */
    GAME_EVENT_BRINK,         /* a player was stopped at a drop */
    GAME_EVENT_DROP,          /* a player went over one */
    GAME_EVENT_LEVER,         /* a lever moved; detail: 1 if it is now down */
    GAME_EVENT_PLATE,         /* a plate sank */
    GAME_EVENT_GATE,          /* a gate began to move; detail: 1 if it rises */
    GAME_EVENT_LIFT,          /* a lift, a sluice or a sinking wall began to move */
    GAME_EVENT_SIGNAL,        /* a signal acted; detail: an index into Level.mechanisms */
    GAME_EVENT_NEEDS_SIGNAL,  /* a player tried a door, gate or exit that only a signal opens */
    GAME_EVENT_BARRICADE,     /* one caught fire, and fell */
    GAME_EVENT_NEEDS_FIRE,    /* a player tried to move a barricade */
    GAME_EVENT_POUR,          /* a player poured oil */
    GAME_EVENT_CANNOT_POUR,   /* there was no floor ahead to pour it on */
    GAME_EVENT_IGNITE,        /* oil was set alight */
    GAME_EVENT_CASK,          /* a cask was broken; detail: the oil that a player took from it */
    GAME_EVENT_LAMP_FELL,     /* a hanging lamp came down */
    GAME_EVENT_SNUFF,         /* a player put out a lamp; detail: a LampKind */
    GAME_EVENT_RELIT,         /* an enemy lit one again; detail: an EnemyKind */
    GAME_EVENT_THROW,         /* a player threw a stone */
    GAME_EVENT_CLATTER,       /* a stone landed */
    GAME_EVENT_LOUD_STEP,     /* a player stepped on a loud floor; detail: its Hazard */
    GAME_EVENT_SUSPICION,     /* an enemy became suspicious; detail: an EnemyKind */
    GAME_EVENT_FALL,          /* an enemy was thrown off a ledge; detail: an EnemyKind */
    GAME_EVENT_COUNT,
} GameEventKind;

typedef struct {
    GameEventKind kind;
    Vec position;
    int detail;
    int seat; /* of the player who did it or was hurt; or NO_SEAT */
} GameEvent;

#endif
