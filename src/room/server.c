#include "room/server.h"

#include "base/string_append.h"
#include "campaign/save_file.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const Micros hello_timeout = 5 * SECOND;
static const Micros idle_timeout = SECOND * 10 * SECONDS_PER_MINUTE;

/* How far each message moves a peer's `busy_until` on. A client sends 50 commands a second. */
static const Micros message_costs[MESSAGE_KIND_COUNT] = {
    [MESSAGE_COMMAND] = MILLISECONDS(5),
    [MESSAGE_CHAT_REQUEST] = MILLISECONDS(5),
    [MESSAGE_DOORS] = MILLISECONDS(20),
    [MESSAGE_STATE_REQUEST] = MILLISECONDS(500),
};

/* A peer whose `busy_until` is further ahead than this is flooding. */
static const Micros max_busy = 4 * SECOND;

/* Some seconds of ticks. A peer that is further behind gets the state instead, once it reads. */
enum { MAX_BACKLOG_BYTES = 16384 };

/* A minute of ticks, which may gather while a large state is spelled, sent and read. */
enum { MAX_BACKLOG_BEHIND_STATE_BYTES = 200000 };

static bool is_watcher(const Peer *peer)
{
    return peer->connection.is_open && peer->watched_seat != NO_SEAT;
}

/* True for a player or a watcher. */
static bool has_copy_of_game(const Peer *peer)
{
    return is_watcher(peer) || (peer->connection.is_open && peer->seat != NO_SEAT);
}

/* Once the game is in a new round, every copy of it needs the new state. */
static void begin_round_for_peers(Server *server)
{
    if (server->round == server->game.round)
        return;
    server->round = server->game.round;
    for (int i = 0; i < SERVER_MAX_PEERS; i++)
        server->peers[i].needs_state = has_copy_of_game(&server->peers[i]);
}

static void broadcast(void *context, const Message *message)
{
    Server *server = context;

    begin_round_for_peers(server);
    for (int i = 0; i < SERVER_MAX_PEERS; i++) {
        Peer *peer = &server->peers[i];

        if (!has_copy_of_game(peer))
            continue;
        if (connection_backlog(&peer->connection) > peer->max_backlog_bytes)
            peer->needs_state = true;
        if (!peer->needs_state)
            connection_send(&peer->connection, message);
    }
}

void server_open(Server *server, const Paths *paths, Run *run, GameMode mode)
{
    *server = (Server){0};
    server_game_open(&server->game, paths, run, mode,
                     (BroadcastSink){.send = broadcast, .context = server});
}

/* Sends the reason, and closes the connection. */
static void close_with_reason(Connection *connection, const char *reason)
{
    const Message bye = message_with_text(MESSAGE_BYE, 0, reason);

    connection_send(connection, &bye);
    connection_close(connection);
}

/* Call it before the connection is closed. */
static void stop_state_sender(Peer *peer)
{
    if (peer->state_sender != 0) {
        kill(peer->state_sender, SIGKILL);
        waitpid(peer->state_sender, NULL, 0);
    }
    peer->state_sender = 0;
}

/* Also frees the peer's seat. `reason` follows "was dropped for", or is NULL if the peer left. */
static void disconnect(Server *server, Peer *peer, const char *reason)
{
    char how[MESSAGE_TEXT_CAPACITY] = "has left";

    stop_state_sender(peer);
    if (reason != NULL) {
        snprintf(how, sizeof how, "was dropped for %s", reason);
        close_with_reason(&peer->connection, how);
    }
    connection_close(&peer->connection);
    if (peer->seat != NO_SEAT)
        server_game_leave(&server->game, peer->seat, how);
}

void server_close(Server *server)
{
    for (int i = 0; i < SERVER_MAX_PEERS; i++) {
        stop_state_sender(&server->peers[i]);
        connection_close(&server->peers[i].connection);
    }
    server_game_close(&server->game);
}

void server_accept(Server *server, int fd, Micros now)
{
    Connection refused;

    for (int i = 0; i < SERVER_MAX_PEERS; i++) {
        Peer *peer = &server->peers[i];

        if (!peer->connection.is_open) {
            *peer = (Peer){.seat = NO_SEAT,
                           .watched_seat = NO_SEAT,
                           .last_message_at = now,
                           .busy_until = now};
            connection_open(&peer->connection, fd);
            return;
        }
    }
    connection_open(&refused, fd);
    close_with_reason(&refused, "was turned away: the room is busy");
}

/* Answers MESSAGE_INFO_REQUEST, and closes the connection. */
static void send_info(const Server *server, Connection *connection)
{
    const Run *run = server->game.run;
    Message info = {.kind = MESSAGE_INFO,
                    .number = (uint32_t)server_game_count(&server->game, OCCUPANT_HUMAN)};

    string_append(info.text, sizeof info.text, "%s%s with",
                  (server->closed_to & ROOM_CLOSED_TO_NEWCOMERS) != 0 ? "closed " : "",
                  mode_info[run->game.mode].name);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        const Seat *seat = &server->game.seats[i];

        if (seat->occupant == OCCUPANT_HUMAN)
            string_append(info.text, sizeof info.text, " %s,", seat->name.text);
    }
    string_append(info.text, sizeof info.text, " in %s", run->level.name);
    connection_send(connection, &info);
    connection_close(connection);
}

static void join(Server *server, Peer *peer, const char *name)
{
    if ((server->closed_to & ROOM_CLOSED_TO_NEWCOMERS) != 0) {
        close_with_reason(&peer->connection, "was turned away: its players have closed the room");
        return;
    }
    peer->seat = server_game_join(&server->game, name);
    peer->needs_state = true;
    if (peer->seat == NO_SEAT)
        close_with_reason(&peer->connection, "was turned away: the room is full");
}

static void admit_watcher(Server *server, Peer *peer, int seat)
{
    int count = 0;

    for (int i = 0; i < SERVER_MAX_PEERS; i++)
        count += is_watcher(&server->peers[i]);
    peer->watched_seat = seat;
    peer->needs_state = true;
    if (count == SERVER_MAX_WATCHERS)
        close_with_reason(&peer->connection, "was turned away: the room has too many watchers");
    else if ((server->closed_to & ROOM_CLOSED_TO_WATCHERS) != 0)
        close_with_reason(&peer->connection, "was turned away: the room is closed to watchers");
}

static void set_doors(Server *server, const Peer *player, uint32_t closed_to)
{
    closed_to &= ROOM_CLOSED_TO_NEWCOMERS | ROOM_CLOSED_TO_WATCHERS;
    if (closed_to == server->closed_to)
        return;
    server->closed_to = closed_to;
    for (int i = 0; i < SERVER_MAX_PEERS && (closed_to & ROOM_CLOSED_TO_WATCHERS) != 0; i++) {
        if (is_watcher(&server->peers[i]))
            disconnect(server, &server->peers[i], "watching a room that has been closed");
    }
    broadcast(server, &(Message){.kind = MESSAGE_DOORS, .seat = player->seat, .number = closed_to});
}

static void queue_chat(Peer *peer, const char *text)
{
    const Message notice =
        message_with_text(MESSAGE_NOTICE, 0, "That is too much at once: a line was not sent");
    ChatQueue *queue = &peer->chat;

    if (queue->count < CHAT_QUEUE_LINES)
        snprintf(queue->lines[(queue->first + queue->count++) % CHAT_QUEUE_LINES],
                 MESSAGE_TEXT_CAPACITY, "%s", text);
    else if (!peer->needs_state)
        connection_send(&peer->connection, &notice);
}

static void broadcast_due_chat(Server *server, Peer *peer, Micros now)
{
    enum { BURST_LINES = 4 };
    static const Micros interval = MILLISECONDS(700);
    ChatQueue *queue = &peer->chat;

    while (peer->connection.is_open && queue->count > 0 &&
           queue->busy_until < now + BURST_LINES * interval) {
        const Message chat =
            message_with_text(MESSAGE_CHAT, peer->seat, queue->lines[queue->first]);

        queue->busy_until = micros_max(queue->busy_until, now) + interval;
        queue->first = (queue->first + 1) % CHAT_QUEUE_LINES;
        queue->count--;
        broadcast(server, &chat);
    }
}

/* False if the protocol does not allow this message from this peer now. */
static bool handle_message(Server *server, Peer *peer, const Message *message)
{
    const bool seated = peer->seat != NO_SEAT;
    const bool is_new = !has_copy_of_game(peer);

    if (message->kind == MESSAGE_HELLO && is_new)
        join(server, peer, message->text);
    else if (message->kind == MESSAGE_WATCH && is_new)
        admit_watcher(server, peer, message->seat);
    else if (message->kind == MESSAGE_INFO_REQUEST && is_new)
        send_info(server, &peer->connection);
    else if (message->kind == MESSAGE_COMMAND && seated)
        server_game_set_command(&server->game, peer->seat, message->commands[0]);
    else if (message->kind == MESSAGE_CHAT_REQUEST && seated)
        queue_chat(peer, message->text);
    else if (message->kind == MESSAGE_DOORS && seated)
        set_doors(server, peer, message->number);
    else if (message->kind == MESSAGE_STATE_REQUEST && !is_new)
        peer->needs_state = true;
    else
        return false;
    return true;
}

/* Handles all that a peer has sent, and disconnects it if it breaks the protocol or floods. */
static void receive_messages(Server *server, Peer *peer, Micros now)
{
    static const char *const reasons[] = {
        [RECEIVE_OLDER_VERSION] = "being an older version of dimhall",
        [RECEIVE_NEWER_VERSION] = "being a newer version of dimhall",
        [RECEIVE_INVALID] = "sending nonsense",
        [RECEIVE_CLOSED] = NULL,
    };
    Message message;

    while (peer->connection.is_open) {
        const ReceiveResult result = connection_receive(&peer->connection, &message);

        if (result == RECEIVE_NOTHING)
            return;
        if (result != RECEIVE_MESSAGE) {
            disconnect(server, peer, reasons[result]);
            return;
        }
        peer->last_message_at = now;
        peer->busy_until = micros_max(peer->busy_until, now) + message_costs[message.kind];
        if (peer->busy_until > now + max_busy)
            disconnect(server, peer, "flooding");
        else if (!handle_message(server, peer, &message))
            disconnect(server, peer, reasons[RECEIVE_INVALID]);
    }
}

static void disconnect_if_idle(Server *server, Peer *peer, Micros now)
{
    const Micros timeout = peer->seat == NO_SEAT ? hello_timeout : idle_timeout;

    if (peer->connection.is_open && !is_watcher(peer) && now - peer->last_message_at > timeout)
        disconnect(server, peer, "keeping silent");
}

/* The state of a level this large is spelled in well under a tick. */
enum { MAX_TILES_IN_PROCESS = 96 * 96 };

static void queue_state(Connection *connection, const Server *server, int seat, FileData save)
{
    const ServerGame *game = &server->game;

    connection_send(connection, &(Message){.kind = MESSAGE_DOORS, .number = server->closed_to});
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

static _Noreturn void send_as_child(Connection *connection, const Server *server, int seat)
{
    struct pollfd socket = {.fd = connection->fd, .events = POLLOUT};

    file_close_all_but(connection->fd);
    queue_state(connection, server, seat, save_to_memory(server->game.run));
    while (connection_backlog(connection) > 0 && (socket.revents & ~POLLOUT) == 0) {
        poll(&socket, 1, -1);
        connection_flush(connection);
    }
    _exit(EXIT_SUCCESS);
}

/*
 * The state of a large level takes up to seconds to spell, so a forked copy of the server does it
 * while the game goes on. The connection has nothing queued. `save` starts zeroed, and keeps the
 * text for other peers in the same tick.
 */
static void send_state(const Server *server, Peer *peer, FileData *save)
{
    const Run *run = server->game.run;
    const int seat = is_watcher(peer) ? peer->watched_seat : peer->seat;
    const pid_t child = run->level.width * run->level.height > MAX_TILES_IN_PROCESS ? fork() : -1;

    if (child == 0)
        send_as_child(&peer->connection, server, seat);
    peer->needs_state = false;
    if (child > 0) {
        peer->state_sender = child;
        peer->max_backlog_bytes = MAX_BACKLOG_BEHIND_STATE_BYTES;
        return;
    }
    if (save->bytes == NULL)
        *save = save_to_memory(run);
    queue_state(&peer->connection, server, seat, *save);
    peer->max_backlog_bytes = connection_backlog(&peer->connection) + MAX_BACKLOG_BYTES;
}

/* What is queued for the peer meanwhile follows the state, so it must not be flushed yet. */
static bool is_being_sent_state(Peer *peer)
{
    if (peer->state_sender != 0 && waitpid(peer->state_sender, NULL, WNOHANG) != 0)
        peer->state_sender = 0;
    return peer->state_sender != 0;
}

/* States go out only with a tick, which bounds how often one can be made. */
static void flush_peers(Server *server, bool with_states)
{
    FileData save = {0};

    for (int i = 0; i < SERVER_MAX_PEERS; i++) {
        Peer *peer = &server->peers[i];

        if (!peer->connection.is_open || is_being_sent_state(peer))
            continue;
        if (with_states && peer->needs_state && connection_backlog(&peer->connection) == 0)
            send_state(server, peer, &save);
        connection_flush(&peer->connection);
    }
    free(save.bytes);
}

void server_update(Server *server, int ticks, Micros now)
{
    for (int i = 0; i < SERVER_MAX_PEERS; i++) {
        receive_messages(server, &server->peers[i], now);
        broadcast_due_chat(server, &server->peers[i], now);
        disconnect_if_idle(server, &server->peers[i], now);
    }
    for (int i = 0; i < ticks && server_game_count(&server->game, OCCUPANT_HUMAN) > 0; i++)
        server_game_tick(&server->game);
    begin_round_for_peers(server);
    flush_peers(server, ticks > 0);
}

bool server_is_empty(const Server *server)
{
    for (int i = 0; i < SERVER_MAX_PEERS; i++) {
        if (server->peers[i].connection.is_open && !is_watcher(&server->peers[i]))
            return false;
    }
    return true;
}
