/* A player's end of a room: it keeps a copy of the game in step with what the room says. */
#ifndef DIMHALL_ROOM_CLIENT_H
#define DIMHALL_ROOM_CLIENT_H

#include "base/player_name.h"
#include "campaign/run.h"
#include "net/connection.h"

/* All zeroes is in no room. */
typedef struct {
    Connection connection;
    const Paths *paths; /* borrowed */
    char room[ROOM_NAME_CAPACITY];
    PlayerName names[GAME_MAX_PLAYERS];
    FileData state; /* as much as has come of the next */
    uint32_t round;

    uint32_t checked_tick; /* the room's count at the last check, and our hash then */
    Hash checked_hash;
    bool has_drifted;
    int reloads; /* for drift */
} Client;

enum { CLIENT_TEXT_CAPACITY = ERROR_CAPACITY };

typedef enum {
    CLIENT_EVENT_NONE,
    CLIENT_EVENT_TICK, /* for the caller to run before it receives again */
    CLIENT_EVENT_CHECK,
    CLIENT_EVENT_LINE, /* chat, an arrival or a departure */
    CLIENT_EVENT_STATE,
    CLIENT_EVENT_END, /* the member has left, and the text says why */
} ClientEventKind;

typedef struct {
    ClientEventKind kind;
    int seat;                           /* whom a line is from or about */
    char text[CLIENT_TEXT_CAPACITY];    /* printable */
    Command commands[GAME_MAX_PLAYERS]; /* of a tick */
    Run *run;                           /* of a state: for the caller to take up and free */
    bool is_new_round;
} ClientEvent;

/* Takes over the wire, and says hello. */
void client_start(Client *client, const Connection *connection, const Paths *paths,
                  const char *name);

/* Waits briefly for the first state. NULL, having left, on failure. */
Run *client_await_state(Client *client, Error *error);

void client_leave(Client *client);

static inline bool client_is_connected(const Client *client)
{
    return client->connection.is_open;
}

/* Applies the next message to the game, which is that of the last state; or NULL before the first.
 */
ClientEvent client_receive(Client *client, Game *game);

void client_send_command(Client *client, Command command);
void client_send_chat(Client *client, const char *text);

#endif
