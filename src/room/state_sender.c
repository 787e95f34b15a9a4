#include "room/state_sender.h"

#include "campaign/save_file.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* The state of a level this large is spelled in well under a tick. */
enum { MAX_TILES_IN_PROCESS = 96 * 96 };

static void queue_state(Connection *connection, const ServerGame *game, int seat, FileData save)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        const Message name = message_with_text(MESSAGE_NAME, i, game->seats[i].name.text);

        connection_send(connection, &name);
    }
    for (size_t at = 0; at < save.size; at += MAX_PAYLOAD_BYTES) {
        const size_t left = save.size - at;
        const Message part = {.kind = MESSAGE_STATE_PART,
                              .bytes = (const uint8_t *)save.bytes + at,
                              .size = left < MAX_PAYLOAD_BYTES ? left : MAX_PAYLOAD_BYTES};

        connection_send(connection, &part);
    }
    connection_send(connection,
                    &(Message){.kind = MESSAGE_STATE_END, .seat = seat, .number = game->round});
}

static _Noreturn void send_as_child(Connection *connection, const ServerGame *game, int seat)
{
    struct pollfd socket = {.fd = connection->fd, .events = POLLOUT};

    file_close_all_but(connection->fd);
    queue_state(connection, game, seat, save_to_memory(game->run));
    while (connection_backlog(connection) > 0 && (socket.revents & ~POLLOUT) == 0) {
        poll(&socket, 1, -1);
        connection_flush(connection);
    }
    _exit(EXIT_SUCCESS);
}

void state_sender_start(StateSender *sender, Connection *connection, const ServerGame *game,
                        int seat, FileData *save)
{
    const Level *level = &game->run->level;
    const pid_t child = level->width * level->height > MAX_TILES_IN_PROCESS ? fork() : -1;

    if (child == 0)
        send_as_child(connection, game, seat);
    if (child > 0) {
        sender->child = child;
        return;
    }
    if (save->bytes == NULL)
        *save = save_to_memory(game->run);
    queue_state(connection, game, seat, *save);
}

bool state_sender_is_busy(StateSender *sender)
{
    if (sender->child != 0 && waitpid(sender->child, NULL, WNOHANG) != 0)
        sender->child = 0;
    return sender->child != 0;
}

void state_sender_stop(StateSender *sender)
{
    if (sender->child != 0) {
        kill(sender->child, SIGKILL);
        waitpid(sender->child, NULL, 0);
    }
    sender->child = 0;
}
