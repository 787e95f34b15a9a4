/* Messages over a connected socket, without ever waiting for the other end. */
#ifndef DIMHALL_NET_CONNECTION_H
#define DIMHALL_NET_CONNECTION_H

#include "net/message.h"

/* All zeroes is a closed wire. */
typedef struct {
    bool is_open;
    int fd;
    uint8_t in[2 * MESSAGE_MOST_SIZE];
    size_t in_start, in_end;
    uint8_t *out; /* what the socket has not yet taken; owned */
    size_t out_start, out_end, out_capacity;
} Wire;

/* Takes over `fd`. */
void wire_open(Wire *wire, int fd);

/* Sends what it can first. Safe on a closed wire. */
void wire_close(Wire *wire);

/* The first only queues. A socket that has gone shows in wire_receive. */
void wire_send(Wire *wire, const Message *message);
void wire_flush(Wire *wire);

static inline size_t wire_backlog(const Wire *wire)
{
    return wire->out_end - wire->out_start;
}

typedef enum { WIRE_MESSAGE, WIRE_QUIET, WIRE_OTHER_VERSION, WIRE_NONSENSE, WIRE_CLOSED } WireNews;

/* A message's bytes last until the next call. Call it until it is quiet before waiting in poll().
 */
WireNews wire_receive(Wire *wire, Message *message);

/* For the few exchanges that cannot go on without an answer: flushes, and waits up to `patience`.
 */
WireNews wire_await(Wire *wire, Message *message, Micros patience);

#endif
