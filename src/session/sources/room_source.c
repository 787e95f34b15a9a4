#include "session/sources/room_source.h"

#include "base/memory.h"
#include "game/tick_timer.h"

#include <stdlib.h>

typedef struct {
    Client client;
    CommandSource local;

    /* Ticks that come together are answered by one command. */
    int unanswered_ticks;
    bool owes_local_tick;
    Command answer;
} RoomSource;

/* The local source is asked once a tick has run, so that the bot sees what came of it. */
static void take_local_command(RoomSource *room, Run *run)
{
    const SourceEvent local = room->local.ops->next(room->local.state, run);

    room->answer = command_merge(room->answer, local.commands[run->seat]);
    room->owes_local_tick = false;
}

static void send_answer(RoomSource *room)
{
    if (room->unanswered_ticks > 0 && room->local.ops != NULL)
        client_send_command(&room->client, room->answer);
    room->unanswered_ticks = 0;
    room->answer = (Command){0};
}

static SourceEvent next_event(void *state, Run *run)
{
    RoomSource *room = state;

    if (!client_is_connected(&room->client))
        return (SourceEvent){.kind = SOURCE_WAITING};
    if (room->owes_local_tick)
        take_local_command(room, run);

    SourceEvent event = client_receive(&room->client, &run->game);

    if (event.kind == SOURCE_TICK) {
        room->unanswered_ticks++;
        event.is_late = room->unanswered_ticks > TICK_TIMER_MAX_CATCH_UP;
        room->owes_local_tick = !event.is_late && room->local.ops != NULL;
    } else if (event.kind == SOURCE_WAITING) {
        send_answer(room);
    }
    return event;
}

static void enter_floor(void *state, const Run *run)
{
    const RoomSource *room = state;

    command_source_enter_floor(room->local, run);
}

static int clock_fd(const void *state)
{
    const RoomSource *room = state;

    return client_is_connected(&room->client) ? room->client.connection.fd : -1;
}

static void close_source(void *state)
{
    RoomSource *room = state;

    client_leave(&room->client);
    command_source_close(room->local);
    free(room);
}

static const CommandSourceOps room_ops = {
    .next = next_event, .enter_floor = enter_floor, .clock_fd = clock_fd, .close = close_source};

CommandSource room_source_new(const Client *client, CommandSource local)
{
    RoomSource *room = NEW(RoomSource, 1);

    room->client = *client;
    room->local = local;
    return (CommandSource){.ops = &room_ops, .state = room, .client = &room->client};
}
