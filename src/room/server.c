#include "room/server.h"

#include "campaign/save_file.h"

#include <stdio.h>
#include <stdlib.h>

static const Micros hello_patience = 5 * SECOND;
static const Micros silence_patience = SECOND * 10 * SECONDS_PER_MINUTE;

/* What each message counts for against the clock. A player sends 50 commands a second. */
static const Micros costs[MESSAGE_KIND_COUNT] = {[MESSAGE_COMMAND] = MILLISECONDS(5),
                                                 [MESSAGE_SAY] = MILLISECONDS(400),
                                                 [MESSAGE_DRIFTED] = MILLISECONDS(500)};
static const Micros max_busy = 4 * SECOND;

/* Some seconds of ticks. One who falls further behind gets the state instead, when it reads again.
 */
enum { MAX_BACKLOG = 16384 };

static void announce(void *context, const Message *message)
{
    Server *room = context;

    for (int i = 0; i < ROOM_MAX_CALLERS; i++) {
        Caller *caller = &room->callers[i];

        if (!caller->connection.is_open || caller->seat == NO_SEAT)
            continue;
        caller->needs_state |= connection_backlog(&caller->connection) > caller->allowance ||
                               room->round != room->table.round;
        if (!caller->needs_state)
            connection_send(&caller->connection, message);
    }
    room->round = room->table.round;
}

void server_open(Server *room, const Paths *paths, Run *run, GameMode mode)
{
    *room = (Server){0};
    server_game_open(&room->table, paths, run, mode, (Herald){announce, room});
}

static void turn_away(Connection *connection, const char *reason)
{
    const Message bye = message_with_text(MESSAGE_BYE, 0, reason);

    connection_send(connection, &bye);
    connection_close(connection);
}

/* The reason follows "for", and is NULL if the caller left by itself. */
static void drop(Server *room, Caller *caller, const char *reason)
{
    char news[MESSAGE_TEXT_CAPACITY] = "has left";

    if (reason != NULL) {
        snprintf(news, sizeof news, "was dropped for %s", reason);
        turn_away(&caller->connection, news);
    }
    connection_close(&caller->connection);
    if (caller->seat != NO_SEAT)
        server_game_leave(&room->table, caller->seat, news);
}

void server_close(Server *room)
{
    for (int i = 0; i < ROOM_MAX_CALLERS; i++)
        connection_close(&room->callers[i].connection);
    server_game_close(&room->table);
}

void server_accept(Server *room, int fd, Micros now)
{
    Connection spare;

    for (int i = 0; i < ROOM_MAX_CALLERS; i++) {
        Caller *caller = &room->callers[i];

        if (!caller->connection.is_open) {
            *caller = (Caller){.seat = NO_SEAT, .heard_at = now, .busy_until = now};
            connection_open(&caller->connection, fd);
            return;
        }
    }
    connection_open(&spare, fd);
    turn_away(&spare, "was turned away: the room is busy");
}

static void describe(const Server *room, Connection *connection)
{
    const Run *run = room->table.run;
    Error about;

    error_set(&about, "%s with", game_mode_names[run->game.mode]);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        if (room->table.seats[i].sitter == SITTER_PERSON)
            error_set(&about, "%s %s,", about.text, room->table.seats[i].name.text);
    }
    error_set(&about, "%s in %s", about.text, run->level.name);

    Message info = message_with_text(MESSAGE_INFO, 0, about.text);
    info.number = (uint32_t)server_game_count(&room->table, SITTER_PERSON);
    connection_send(connection, &info);
    connection_close(connection);
}

static void seat(Server *room, Caller *caller, const char *name)
{
    caller->seat = server_game_join(&room->table, name);
    caller->needs_state = true;
    if (caller->seat == NO_SEAT)
        turn_away(&caller->connection, "was turned away: the room is full");
}

/* False if the caller had no business sending it. */
static bool obey(Server *room, Caller *caller, const Message *message)
{
    const bool seated = caller->seat != NO_SEAT;

    if (message->kind == MESSAGE_HELLO && !seated) {
        seat(room, caller, message->text);
    } else if (message->kind == MESSAGE_ASK && !seated) {
        describe(room, &caller->connection);
    } else if (message->kind == MESSAGE_COMMAND && seated) {
        server_game_take_command(&room->table, caller->seat, message->commands[0]);
    } else if (message->kind == MESSAGE_SAY && seated) {
        const Message chat = message_with_text(MESSAGE_CHAT, caller->seat, message->text);

        announce(room, &chat);
    } else if (message->kind == MESSAGE_DRIFTED && seated) {
        caller->needs_state = true;
    } else {
        return false;
    }
    return true;
}

static void hear(Server *room, Caller *caller, Micros now)
{
    static const char *const reasons[] = {[RECEIVE_OTHER_VERSION] =
                                              "being another version of dimhall",
                                          [RECEIVE_INVALID] = "sending nonsense",
                                          [RECEIVE_CLOSED] = NULL};
    ReceiveResult news = RECEIVE_NOTHING;
    Message message;

    while (caller->connection.is_open &&
           (news = connection_receive(&caller->connection, &message)) != RECEIVE_NOTHING) {
        if (news != RECEIVE_MESSAGE) {
            drop(room, caller, reasons[news]);
            return;
        }
        caller->heard_at = now;
        caller->busy_until = micros_max(caller->busy_until, now) + costs[message.kind];
        if (caller->busy_until > now + max_busy)
            drop(room, caller, "flooding");
        else if (!obey(room, caller, &message))
            drop(room, caller, reasons[RECEIVE_INVALID]);
    }
    if (caller->connection.is_open &&
        now - caller->heard_at > (caller->seat == NO_SEAT ? hello_patience : silence_patience))
        drop(room, caller, "keeping silent");
}

static void send_state(const Server *room, Caller *caller, FileData save)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        const Message name = message_with_text(MESSAGE_NAME, i, room->table.seats[i].name.text);

        connection_send(&caller->connection, &name);
    }
    for (size_t at = 0; at < save.size; at += MESSAGE_MAX_PAYLOAD) {
        const size_t left = save.size - at;

        connection_send(
            &caller->connection,
            &(Message){MESSAGE_STATE_PART, .bytes = (const uint8_t *)save.bytes + at,
                       .size = left < MESSAGE_MAX_PAYLOAD ? left : MESSAGE_MAX_PAYLOAD});
    }
    connection_send(&caller->connection, &(Message){MESSAGE_STATE_END, caller->seat, room->round});
    caller->needs_state = false;
    caller->allowance = connection_backlog(&caller->connection) + MAX_BACKLOG;
}

/* States go out only with a tick, which bounds how often one can be made. */
static void speak(Server *room, bool with_states)
{
    FileData save = {0};

    for (int i = 0; i < ROOM_MAX_CALLERS; i++) {
        Caller *caller = &room->callers[i];

        if (!caller->connection.is_open)
            continue;
        if (with_states && caller->needs_state && connection_backlog(&caller->connection) == 0) {
            if (save.bytes == NULL)
                save = save_to_memory(room->table.run);
            send_state(room, caller, save);
        }
        connection_flush(&caller->connection);
    }
    free(save.bytes);
}

void server_update(Server *room, int ticks, Micros now)
{
    for (int i = 0; i < ROOM_MAX_CALLERS; i++)
        hear(room, &room->callers[i], now);
    for (int i = 0; i < ticks && server_game_count(&room->table, SITTER_PERSON) > 0; i++)
        server_game_tick(&room->table);
    speak(room, ticks > 0);
}

bool server_is_empty(const Server *room)
{
    for (int i = 0; i < ROOM_MAX_CALLERS; i++) {
        if (room->callers[i].connection.is_open)
            return false;
    }
    return true;
}
