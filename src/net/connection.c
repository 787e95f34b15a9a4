#include "net/connection.h"

#include "base/memory.h"

#include <assert.h>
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

/* Makes room for one message of any size at the end of the queue. */
static void reserve_output(Connection *connection)
{
    if (connection->out_end + MAX_MESSAGE_BYTES > connection->out_capacity &&
        connection->out_start > 0) {
        memmove(connection->out, connection->out + connection->out_start,
                connection_backlog(connection));
        connection->out_end -= connection->out_start;
        connection->out_start = 0;
    }
    if (connection->out_end + MAX_MESSAGE_BYTES > connection->out_capacity) {
        connection->out_capacity = 2 * (connection->out_end + MAX_MESSAGE_BYTES);
        connection->out = memory_resize(connection->out, connection->out_capacity);
    }
}

void connection_send(Connection *connection, const Message *message)
{
    assert(connection->is_open);
    reserve_output(connection);
    connection->out_end += message_encode(message, connection->out + connection->out_end);
}

void connection_flush(Connection *connection)
{
    while (connection_backlog(connection) > 0) {
        const ssize_t sent = send(connection->fd, connection->out + connection->out_start,
                                  connection_backlog(connection), MSG_NOSIGNAL);

        if (sent <= 0)
            return;
        connection->out_start += (size_t)sent;
    }
}

ReceiveResult connection_receive(Connection *connection, Message *message)
{
    for (;;) {
        const size_t buffered = connection->in_end - connection->in_start;
        size_t used = 0;
        const ReceiveResult decoded =
            message_decode(message, connection->in + connection->in_start, buffered, &used);

        connection->in_start += used;
        if (decoded != RECEIVE_NOTHING)
            return decoded;

        memmove(connection->in, connection->in + connection->in_start, buffered);
        connection->in_start = 0;
        connection->in_end = buffered;

        const ssize_t count =
            read(connection->fd, connection->in + buffered, sizeof connection->in - buffered);
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            return RECEIVE_NOTHING;
        if (count <= 0)
            return RECEIVE_CLOSED;
        connection->in_end += (size_t)count;
    }
}

ReceiveResult connection_await(Connection *connection, Message *message, Micros timeout)
{
    enum { POLL_MS = 10 };

    connection_flush(connection);
    for (Micros left = timeout;; left -= MILLISECONDS(POLL_MS)) {
        const ReceiveResult result = connection_receive(connection, message);

        if (result != RECEIVE_NOTHING || left <= 0)
            return result;
        poll(&(struct pollfd){.fd = connection->fd, .events = POLLIN}, 1, POLL_MS);
    }
}
