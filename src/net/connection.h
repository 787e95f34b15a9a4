/* Messages over a connected socket, without ever waiting for the other end. */
#ifndef DIMHALL_NET_CONNECTION_H
#define DIMHALL_NET_CONNECTION_H

#include "net/message.h"

/* All zeroes is a closed wire. */
typedef struct {
    bool is_open;
    int fd;
    uint8_t in[2 * MESSAGE_MAX_SIZE];
    size_t in_start, in_end;
    uint8_t *out; /* what the socket has not yet taken; owned */
    size_t out_start, out_end, out_capacity;
} Connection;

/* Takes over `fd`. */
void connection_open(Connection *connection, int fd);

/* Sends what it can first. Safe on a closed wire. */
void connection_close(Connection *connection);

/* The first only queues. A socket that has gone shows in connection_receive. */
void connection_send(Connection *connection, const Message *message);
void connection_flush(Connection *connection);

static inline size_t connection_backlog(const Connection *connection)
{
    return connection->out_end - connection->out_start;
}

typedef enum {
    RECEIVE_MESSAGE,
    RECEIVE_NOTHING,
    RECEIVE_OTHER_VERSION,
    RECEIVE_INVALID,
    RECEIVE_CLOSED
} ReceiveResult;

/* A message's bytes last until the next call. Call it until it is quiet before waiting in poll().
 */
ReceiveResult connection_receive(Connection *connection, Message *message);

/* For the few exchanges that cannot go on without an answer: flushes, and waits up to `timeout`.
 */
ReceiveResult connection_await(Connection *connection, Message *message, Micros timeout);

#endif
