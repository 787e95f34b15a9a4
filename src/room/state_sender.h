/*
 * Sends a client the whole state of a room. That of a large level takes up to seconds to spell, so
 * a forked copy of the server does it while the game goes on.
 */
#ifndef DIMHALL_ROOM_STATE_SENDER_H
#define DIMHALL_ROOM_STATE_SENDER_H

#include "net/connection.h"
#include "room/server_game.h"

#include <sys/types.h>

/* Starts zeroed. */
typedef struct {
    pid_t child; /* that is writing to the client's socket; or 0 */
} StateSender;

/*
 * The connection has nothing queued. What is queued on it from now on follows the state, and must
 * not be flushed while state_sender_is_busy. `save` starts zeroed and keeps the text for other
 * clients in the same tick; the caller frees it.
 */
void state_sender_start(StateSender *sender, Connection *connection, const ServerGame *game,
                        int seat, FileData *save);

bool state_sender_is_busy(StateSender *sender);

/* Call it before the connection is closed. */
void state_sender_stop(StateSender *sender);

#endif
