/* Messages over a connected socket, without ever waiting for the other end. */
#ifndef DIMHALL_NET_CONNECTION_H
#define DIMHALL_NET_CONNECTION_H

#include "net/message.h"

/* All zeroes is a closed connection. */
typedef struct {
    bool is_open;
    int fd;
    uint8_t in[2 * MAX_MESSAGE_BYTES]; /* what has been read and not yet decoded */
    size_t in_start, in_end;
    uint8_t *out; /* what the socket has not yet taken; owned */
    size_t out_start, out_end, out_capacity;
} Connection;

/* Takes ownership of `fd`, and makes it non-blocking. */
void connection_open(Connection *connection, int fd);

/* Flushes, and closes the socket. Does nothing to a closed connection. */
void connection_close(Connection *connection);

/* Queues a message for connection_flush. The connection must be open. */
void connection_send(Connection *connection, const Message *message);

/* Writes as much as the socket takes. A socket that has gone shows in connection_receive. */
void connection_flush(Connection *connection);

/* How many bytes are queued. */
static inline size_t connection_backlog(const Connection *connection)
{
    return connection->out_end - connection->out_start;
}

/*
 * Takes the next message, whose `bytes` last until the next call. Messages are buffered, so call it
 * until it gives RECEIVE_NOTHING before waiting in poll().
 */
ReceiveResult connection_receive(Connection *connection, Message *message);

/* Flushes, and receives, waiting up to `timeout`. For exchanges that need an answer to go on. */
ReceiveResult connection_await(Connection *connection, Message *message, Micros timeout);

#endif
