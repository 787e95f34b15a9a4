#include "net/connection.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

void connection_open(Connection *connection, int fd)
{
    *connection = (Connection){.is_open = true, .fd = fd};
    fcntl(fd, F_SETFL, O_NONBLOCK);
    fcntl(fd, F_SETFD, FD_CLOEXEC);
}

void connection_close(Connection *connection)
{
    if (!connection->is_open)
        return;
    connection_flush(connection);
    close(connection->fd);
    free(connection->out);
    *connection = (Connection){0};
}

void connection_send(Connection *connection, const Message *message)
{
    if (connection->out_end + MESSAGE_MAX_SIZE > connection->out_capacity &&
        connection->out_start > 0) {
        memmove(connection->out, connection->out + connection->out_start,
                connection_backlog(connection));
        connection->out_end -= connection->out_start;
        connection->out_start = 0;
    }
    if (connection->out_end + MESSAGE_MAX_SIZE > connection->out_capacity) {
        connection->out_capacity = 2 * (connection->out_end + MESSAGE_MAX_SIZE);
        connection->out = memory_resize(connection->out, connection->out_capacity);
    }
    connection->out_end += message_encode(message, connection->out + connection->out_end);
}

void connection_flush(Connection *connection)
{
    ssize_t sent = 0;

    while (connection_backlog(connection) > 0 &&
           (sent = send(connection->fd, connection->out + connection->out_start,
                        connection_backlog(connection), MSG_NOSIGNAL)) > 0)
        connection->out_start += (size_t)sent;
}

ReceiveResult connection_receive(Connection *connection, Message *message)
{
    static const ReceiveResult news[] = {[DECODED] = RECEIVE_MESSAGE,
                                         [DECODE_OTHER_VERSION] = RECEIVE_OTHER_VERSION,
                                         [DECODE_INVALID] = RECEIVE_INVALID};

    for (;;) {
        const size_t waiting = connection->in_end - connection->in_start;
        size_t used = 0;
        const Decoding decoding =
            message_decode(message, connection->in + connection->in_start, waiting, &used);

        connection->in_start += used;
        if (decoding != DECODE_INCOMPLETE)
            return news[decoding];

        memmove(connection->in, connection->in + connection->in_start, waiting);
        connection->in_start = 0;
        connection->in_end = waiting;

        const ssize_t count =
            read(connection->fd, connection->in + waiting, sizeof connection->in - waiting);
        if (count <= 0)
            return count < 0 && (errno == EAGAIN || errno == EINTR) ? RECEIVE_NOTHING
                                                                    : RECEIVE_CLOSED;
        connection->in_end += (size_t)count;
    }
}

ReceiveResult connection_await(Connection *connection, Message *message, Micros timeout)
{
    enum { PAUSE_MS = 10 };
    ReceiveResult news = RECEIVE_NOTHING;

    connection_flush(connection);
    while ((news = connection_receive(connection, message)) == RECEIVE_NOTHING && timeout > 0) {
        poll(&(struct pollfd){.fd = connection->fd, .events = POLLIN}, 1, PAUSE_MS);
        timeout -= MILLISECONDS(PAUSE_MS);
    }
    return news;
}
