#include "net/connection.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

void wire_open(Wire *wire, int fd)
{
    *wire = (Wire){.is_open = true, .fd = fd};
    fcntl(fd, F_SETFL, O_NONBLOCK);
    fcntl(fd, F_SETFD, FD_CLOEXEC);
}

void wire_close(Wire *wire)
{
    if (!wire->is_open)
        return;
    wire_flush(wire);
    close(wire->fd);
    free(wire->out);
    *wire = (Wire){0};
}

void wire_send(Wire *wire, const Message *message)
{
    if (wire->out_end + MESSAGE_MOST_SIZE > wire->out_capacity && wire->out_start > 0) {
        memmove(wire->out, wire->out + wire->out_start, wire_backlog(wire));
        wire->out_end -= wire->out_start;
        wire->out_start = 0;
    }
    if (wire->out_end + MESSAGE_MOST_SIZE > wire->out_capacity) {
        wire->out_capacity = 2 * (wire->out_end + MESSAGE_MOST_SIZE);
        wire->out = memory_resize(wire->out, wire->out_capacity);
    }
    wire->out_end += message_encode(message, wire->out + wire->out_end);
}

void wire_flush(Wire *wire)
{
    ssize_t sent = 0;

    while (wire_backlog(wire) > 0 && (sent = send(wire->fd, wire->out + wire->out_start,
                                                  wire_backlog(wire), MSG_NOSIGNAL)) > 0)
        wire->out_start += (size_t)sent;
}

WireNews wire_receive(Wire *wire, Message *message)
{
    static const WireNews news[] = {[DECODED] = WIRE_MESSAGE,
                                    [DECODE_OTHER_VERSION] = WIRE_OTHER_VERSION,
                                    [DECODE_NONSENSE] = WIRE_NONSENSE};

    for (;;) {
        const size_t waiting = wire->in_end - wire->in_start;
        size_t used = 0;
        const Decoding decoding =
            message_decode(message, wire->in + wire->in_start, waiting, &used);

        wire->in_start += used;
        if (decoding != DECODE_INCOMPLETE)
            return news[decoding];

        memmove(wire->in, wire->in + wire->in_start, waiting);
        wire->in_start = 0;
        wire->in_end = waiting;

        const ssize_t count = read(wire->fd, wire->in + waiting, sizeof wire->in - waiting);
        if (count <= 0)
            return count < 0 && (errno == EAGAIN || errno == EINTR) ? WIRE_QUIET : WIRE_CLOSED;
        wire->in_end += (size_t)count;
    }
}

WireNews wire_await(Wire *wire, Message *message, Micros patience)
{
    enum { PAUSE_MS = 10 };
    WireNews news = WIRE_QUIET;

    wire_flush(wire);
    while ((news = wire_receive(wire, message)) == WIRE_QUIET && patience > 0) {
        poll(&(struct pollfd){.fd = wire->fd, .events = POLLIN}, 1, PAUSE_MS);
        patience -= MILLISECONDS(PAUSE_MS);
    }
    return news;
}
