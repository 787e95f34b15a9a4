/* A room's client: it keeps a copy of the game in step with the server's. */
#ifndef DIMHALL_ROOM_CLIENT_H
#define DIMHALL_ROOM_CLIENT_H

#include "base/player_name.h"
#include "campaign/run.h"
#include "campaign/source_event.h"
#include "net/connection.h"

/* All zeroes is in no room. */
typedef struct {
    Connection connection;
    const Paths *paths; /* borrowed */
    char room[ROOM_NAME_CAPACITY];
    PlayerName names[GAME_MAX_PLAYERS];
    FileData state; /* the parts so far of a state that is arriving; owned */
    uint32_t round;
    uint32_t closed_to; /* as in MESSAGE_DOORS */
    int silent_seconds; /* for the owner to count up; each message zeroes it */

    uint32_t checked_tick; /* the server's tick count at the last hash check */
    Hash checked_hash;     /* our game's hash at the last hash check */
    bool is_out_of_sync;   /* our game differs from the server's, and we have asked for its state */
    int reloads;           /* how many states have been loaded because the games differed */

    char text[ERROR_CAPACITY]; /* that the last event lent out */
} Client;

/* Takes ownership of an open connection. `greeting` is MESSAGE_HELLO or MESSAGE_WATCH. */
void client_start(Client *client, const Connection *connection, const Paths *paths,
                  Message greeting);

/*
 * Waits for the first state, up to ten seconds for each message, and returns a run that the caller
 * owns. On failure it leaves the room, and returns NULL with an error.
 */
Run *client_await_state(Client *client, Error *error);

/* Closes the connection and zeroes the client. Safe when it is in no room. */
void client_leave(Client *client);

static inline bool client_is_connected(const Client *client)
{
    return client->connection.is_open;
}

/*
 * Returns the next event, without waiting. `game` is that of the last state, or NULL before the
 * first; players who join or leave are entered in it or removed. SOURCE_STATUS follows a hash
 * check, and with SOURCE_ENDED the client has left the room.
 */
SourceEvent client_receive(Client *client, Game *game);

/* The command is dropped if the server has stopped reading, or the client is in no room. */
void client_send_command(Client *client, Command command);

/* Does nothing if the client is in no room. */
void client_send_chat(Client *client, const char *text);

/* Opens or closes the room, which any player may do. */
void client_send_doors(Client *client, uint32_t closed_to);

#endif
