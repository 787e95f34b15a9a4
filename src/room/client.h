/* A player's end of a room: it keeps a copy of the game in step with what the room says. */
#ifndef DIMHALL_ROOM_CLIENT_H
#define DIMHALL_ROOM_CLIENT_H

#include "campaign/run.h"
#include "base/player_name.h"
#include "net/connection.h"

/* All zeroes is in no room. */
typedef struct {
    Wire wire;
    const Paths *paths; /* borrowed */
    char room[ROOM_NAME_CAPACITY];
    Name names[GAME_MOST_PLAYERS];
    FileData state; /* as much as has come of the next */
    uint32_t round;

    uint32_t checked_tick; /* the room's count at the last check, and our hash then */
    Hash checked_hash;
    bool has_drifted;
    int reloads; /* for drift */
} Member;

typedef enum {
    HEARD_NOTHING,
    HEARD_TICK, /* it has been run, and the game has its events */
    HEARD_CHECK,
    HEARD_LINE, /* chat, an arrival or a departure */
    HEARD_STATE,
    HEARD_END, /* the member has left, and the text says why */
} HeardKind;

typedef struct {
    HeardKind kind;
    int seat;     /* whom a line is from or about */
    Error text;   /* printable */
    Quest *quest; /* of a state: for the caller to take up and free */
    bool is_new_round;
} Heard;

/* Takes over the wire, and says hello. */
void member_greet(Member *member, const Wire *wire, const Paths *paths, const char *name);

/* Waits briefly for the first state. NULL, having left, on failure. */
Quest *member_await_state(Member *member, Error *error);

void member_leave(Member *member);

static inline bool member_is_in(const Member *member)
{
    return member->wire.is_open;
}

/* Applies the next message to the game, which is that of the last state; or NULL before the first.
 */
Heard member_hear(Member *member, Game *game);

void member_command(Member *member, Command command);
void member_say(Member *member, const char *text);

#endif
