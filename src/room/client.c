#include "room/client.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "campaign/save_file.h"
#include "game/game_save.h"
#include "game/multiplayer.h"
#include "level/actor_art.h"

#include <stdlib.h>
#include <string.h>

static const char nonsense[] = "the room has sent nonsense";

static void send_now(Client *client, Message message)
{
    if (!client_is_connected(client))
        return;
    connection_send(&client->connection, &message);
    connection_flush(&client->connection);
}

void client_start(Client *client, const Connection *connection, const Paths *paths,
                  const char *name)
{
    *client = (Client){.connection = *connection, .paths = paths};
    send_now(client, message_with_text(MESSAGE_HELLO, 0, name));
}

void client_leave(Client *client)
{
    connection_close(&client->connection);
    free(client->state.bytes);
    *client = (Client){0};
}

void client_send_command(Client *client, Command command)
{
    /* Were the room stopped, old commands would only pile up. */
    connection_flush(&client->connection);
    if (connection_backlog(&client->connection) == 0)
        send_now(client, (Message){MESSAGE_COMMAND, .commands = {command}});
}

void client_send_chat(Client *client, const char *text)
{
    send_now(client, message_with_text(MESSAGE_SAY, 0, text));
}

static ClientEvent end(const char *reason)
{
    ClientEvent heard = {CLIENT_EVENT_END};

    string_append(heard.text, sizeof heard.text, "%s", reason);
    return heard;
}

static ClientEvent take_state_part(Client *client, const Message *message)
{
    enum { MEBIBYTE = 1 << 20 };
    FileData *state = &client->state;

    if (state->size + message->size > (size_t)SAVE_MAX_MIB * MEBIBYTE)
        return end("the room's game is too large");
    state->bytes = memory_resize(state->bytes, state->size + message->size + 1);
    memcpy(state->bytes + state->size, message->bytes, message->size);
    state->size += message->size;
    state->bytes[state->size] = '\0';
    return (ClientEvent){CLIENT_EVENT_NONE};
}

static ClientEvent take_state(Client *client, const Message *message)
{
    Error error;

    error_set(&error, "%s", nonsense);
    Run *run =
        client->state.bytes != NULL ? save_from_memory(client->paths, client->state, &error) : NULL;

    client->state = (FileData){0};
    if (run == NULL)
        return end(error.text);

    const ArtSource stock = {&run->level, client->paths->art, client->paths->art};
    run->seat = message->seat;
    run->level.is_multiplayer = true;
    if (run->game.mode == GAME_SOLO || run->game.player_count != GAME_MAX_PLAYERS ||
        !actor_art_load(&stock, &error)) {
        run_free(run);
        return end(error.text);
    }

    const ClientEvent heard = (ClientEvent){CLIENT_EVENT_STATE, .run = run,
                                            .is_new_round = message->number != client->round};
    client->round = message->number;
    client->reloads += client->has_drifted;
    client->has_drifted = false;
    return heard;
}

static ClientEvent check(Client *client, const Game *game, const Message *message)
{
    client->checked_tick = message->number;
    client->checked_hash = game_state_hash(game);
    if (client->checked_hash != message->hash && !client->has_drifted) {
        client->has_drifted = true;
        send_now(client, (Message){MESSAGE_DRIFTED});
    }
    return (ClientEvent){CLIENT_EVENT_CHECK};
}

static ClientEvent follow(Client *client, Game *game, const Message *message)
{
    ClientEvent heard = {CLIENT_EVENT_LINE, message->seat};
    PlayerName *name = &client->names[message->seat];

    switch (message->kind) {
    case MESSAGE_TICK:
        heard.kind = CLIENT_EVENT_TICK;
        memcpy(heard.commands, message->commands, sizeof heard.commands);
        return heard;
    case MESSAGE_CHECK:
        return check(client, game, message);
    case MESSAGE_ARRIVAL:
        *name = player_name_from(message->text);
        multiplayer_enter(game, message->seat);
        string_append(heard.text, sizeof heard.text, "%s has arrived", name->text);
        return heard;
    case MESSAGE_DEPARTURE:
        multiplayer_leave(game, message->seat);
        string_append(heard.text, sizeof heard.text, "%s %s", name->text, message->text);
        return heard;
    case MESSAGE_CHAT:
        string_append(heard.text, sizeof heard.text, "%s: %s", name->text, message->text);
        return heard;
    default:
        return end(nonsense);
    }
}

static ClientEvent take(Client *client, Game *game, const Message *message)
{
    ClientEvent heard = {CLIENT_EVENT_END};

    switch (message->kind) {
    case MESSAGE_NAME:
        client->names[message->seat] = player_name_from(message->text);
        return (ClientEvent){CLIENT_EVENT_NONE};
    case MESSAGE_STATE_PART:
        return take_state_part(client, message);
    case MESSAGE_STATE_END:
        return take_state(client, message);
    case MESSAGE_BYE:
        string_append(heard.text, sizeof heard.text, "this game %s", message->text);
        return heard;
    default:
        return game != NULL ? follow(client, game, message) : end(nonsense);
    }
}

static ClientEvent hear_within(Client *client, Game *game, Micros timeout)
{
    static const char *const reasons[] = {
        [RECEIVE_OTHER_VERSION] = "the room runs another version of dimhall",
        [RECEIVE_INVALID] = nonsense,
        [RECEIVE_CLOSED] = "the room has closed, or tired of waiting"};
    enum { MAX_PARTS = 1 << 15 }; /* more than the largest state has */
    ClientEvent heard = {CLIENT_EVENT_NONE};
    Message message;

    for (int i = 0; i < MAX_PARTS && heard.kind == CLIENT_EVENT_NONE; i++) {
        const ReceiveResult news = connection_await(&client->connection, &message, timeout);

        if (news == RECEIVE_NOTHING)
            break;
        heard = news == RECEIVE_MESSAGE ? take(client, game, &message) : end(reasons[news]);
    }
    if (heard.kind == CLIENT_EVENT_END)
        client_leave(client);
    return heard;
}

ClientEvent client_receive(Client *client, Game *game)
{
    return hear_within(client, game, 0);
}

Run *client_await_state(Client *client, Error *error)
{
    static const Micros timeout = 10 * SECOND;
    const ClientEvent heard = hear_within(client, NULL, timeout);

    if (heard.kind == CLIENT_EVENT_STATE)
        return heard.run;
    error_set(error, "%s",
              heard.kind == CLIENT_EVENT_END ? heard.text : "the room does not answer");
    client_leave(client);
    return NULL;
}
