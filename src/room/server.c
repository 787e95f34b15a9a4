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
static const Micros most_busy = 4 * SECOND;

/* Some seconds of ticks. One who falls further behind gets the state instead, when it reads again.
 */
enum { MOST_BACKLOG = 16384 };

static void announce(void *context, const Message *message)
{
    Room *room = context;

    for (int i = 0; i < ROOM_MOST_CALLERS; i++) {
        Caller *caller = &room->callers[i];

        if (!caller->wire.is_open || caller->seat == NO_SEAT)
            continue;
        caller->needs_state |=
            wire_backlog(&caller->wire) > caller->allowance || room->round != room->table.round;
        if (!caller->needs_state)
            wire_send(&caller->wire, message);
    }
    room->round = room->table.round;
}

void room_open(Room *room, const Paths *paths, Quest *quest, GameMode mode)
{
    *room = (Room){0};
    table_open(&room->table, paths, quest, mode, (Herald){announce, room});
}

static void turn_away(Wire *wire, const char *reason)
{
    const Message bye = message_with_text(MESSAGE_BYE, 0, reason);

    wire_send(wire, &bye);
    wire_close(wire);
}

/* The reason follows "for", and is NULL if the caller left by itself. */
static void drop(Room *room, Caller *caller, const char *reason)
{
    char news[MESSAGE_TEXT_CAPACITY] = "has left";

    if (reason != NULL) {
        snprintf(news, sizeof news, "was dropped for %s", reason);
        turn_away(&caller->wire, news);
    }
    wire_close(&caller->wire);
    if (caller->seat != NO_SEAT)
        table_rise(&room->table, caller->seat, news);
}

void room_close(Room *room)
{
    for (int i = 0; i < ROOM_MOST_CALLERS; i++)
        wire_close(&room->callers[i].wire);
    table_close(&room->table);
}

void room_admit(Room *room, int fd, Micros now)
{
    Wire spare;

    for (int i = 0; i < ROOM_MOST_CALLERS; i++) {
        Caller *caller = &room->callers[i];

        if (!caller->wire.is_open) {
            *caller = (Caller){.seat = NO_SEAT, .heard_at = now, .busy_until = now};
            wire_open(&caller->wire, fd);
            return;
        }
    }
    wire_open(&spare, fd);
    turn_away(&spare, "was turned away: the room is busy");
}

static void describe(const Room *room, Wire *wire)
{
    const Quest *quest = room->table.quest;
    Error about;

    error_set(&about, "%s with", game_mode_names[quest->game.mode]);
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        if (room->table.seats[i].sitter == SITTER_PERSON)
            error_set(&about, "%s %s,", about.text, room->table.seats[i].name.text);
    }
    error_set(&about, "%s in %s", about.text, quest->level.name);

    Message info = message_with_text(MESSAGE_INFO, 0, about.text);
    info.number = (uint32_t)table_count(&room->table, SITTER_PERSON);
    wire_send(wire, &info);
    wire_close(wire);
}

static void seat(Room *room, Caller *caller, const char *name)
{
    caller->seat = table_sit(&room->table, name);
    caller->needs_state = true;
    if (caller->seat == NO_SEAT)
        turn_away(&caller->wire, "was turned away: the room is full");
}

/* False if the caller had no business sending it. */
static bool obey(Room *room, Caller *caller, const Message *message)
{
    const bool seated = caller->seat != NO_SEAT;

    if (message->kind == MESSAGE_HELLO && !seated) {
        seat(room, caller, message->text);
    } else if (message->kind == MESSAGE_ASK && !seated) {
        describe(room, &caller->wire);
    } else if (message->kind == MESSAGE_COMMAND && seated) {
        table_take_command(&room->table, caller->seat, message->commands[0]);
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

static void hear(Room *room, Caller *caller, Micros now)
{
    static const char *const reasons[] = {[WIRE_OTHER_VERSION] = "being another version of dimhall",
                                          [WIRE_NONSENSE] = "sending nonsense",
                                          [WIRE_CLOSED] = NULL};
    WireNews news = WIRE_QUIET;
    Message message;

    while (caller->wire.is_open && (news = wire_receive(&caller->wire, &message)) != WIRE_QUIET) {
        if (news != WIRE_MESSAGE) {
            drop(room, caller, reasons[news]);
            return;
        }
        caller->heard_at = now;
        caller->busy_until = micros_max(caller->busy_until, now) + costs[message.kind];
        if (caller->busy_until > now + most_busy)
            drop(room, caller, "flooding");
        else if (!obey(room, caller, &message))
            drop(room, caller, reasons[WIRE_NONSENSE]);
    }
    if (caller->wire.is_open &&
        now - caller->heard_at > (caller->seat == NO_SEAT ? hello_patience : silence_patience))
        drop(room, caller, "keeping silent");
}

static void send_state(const Room *room, Caller *caller, FileData save)
{
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        const Message name = message_with_text(MESSAGE_NAME, i, room->table.seats[i].name.text);

        wire_send(&caller->wire, &name);
    }
    for (size_t at = 0; at < save.size; at += MESSAGE_MOST_PAYLOAD) {
        const size_t left = save.size - at;

        wire_send(&caller->wire,
                  &(Message){MESSAGE_STATE_PART, .bytes = (const uint8_t *)save.bytes + at,
                             .size = left < MESSAGE_MOST_PAYLOAD ? left : MESSAGE_MOST_PAYLOAD});
    }
    wire_send(&caller->wire, &(Message){MESSAGE_STATE_END, caller->seat, room->round});
    caller->needs_state = false;
    caller->allowance = wire_backlog(&caller->wire) + MOST_BACKLOG;
}

/* States go out only with a tick, which bounds how often one can be made. */
static void speak(Room *room, bool with_states)
{
    FileData save = {0};

    for (int i = 0; i < ROOM_MOST_CALLERS; i++) {
        Caller *caller = &room->callers[i];

        if (!caller->wire.is_open)
            continue;
        if (with_states && caller->needs_state && wire_backlog(&caller->wire) == 0) {
            if (save.bytes == NULL)
                save = save_to_memory(room->table.quest);
            send_state(room, caller, save);
        }
        wire_flush(&caller->wire);
    }
    free(save.bytes);
}

void room_update(Room *room, int ticks, Micros now)
{
    for (int i = 0; i < ROOM_MOST_CALLERS; i++)
        hear(room, &room->callers[i], now);
    for (int i = 0; i < ticks && table_count(&room->table, SITTER_PERSON) > 0; i++)
        table_tick(&room->table);
    speak(room, ticks > 0);
}

bool room_is_empty(const Room *room)
{
    for (int i = 0; i < ROOM_MOST_CALLERS; i++) {
        if (room->callers[i].wire.is_open)
            return false;
    }
    return true;
}
