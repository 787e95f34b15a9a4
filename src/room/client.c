#include "room/client.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "campaign/save_file.h"
#include "game/game_save.h"
#include "game/multiplayer.h"
#include "level/actor_art.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char protocol_error[] = "the room has sent nonsense";
static const char older_version[] =
    "the room runs an older version of dimhall until its players have left; start another";
static const char newer_version[] =
    "the room runs a newer version of dimhall; quit, and start again";

static void send_now(Client *client, Message message)
{
    if (!client_is_connected(client))
        return;
    connection_send(&client->connection, &message);
    connection_flush(&client->connection);
}

void client_start(Client *client, const Connection *connection, const Paths *paths,
                  Message greeting)
{
    assert(connection->is_open);
    *client = (Client){.connection = *connection, .paths = paths};
    send_now(client, greeting);
}

void client_leave(Client *client)
{
    connection_close(&client->connection);
    free(client->state.bytes);
    *client = (Client){0};
}

void client_send_command(Client *client, Command command)
{
    /* If the server has stopped reading, old commands would only pile up. */
    connection_flush(&client->connection);
    if (connection_backlog(&client->connection) == 0)
        send_now(client, (Message){.kind = MESSAGE_COMMAND, .commands = {command}});
}

void client_send_chat(Client *client, const char *text)
{
    send_now(client, message_with_text(MESSAGE_CHAT_REQUEST, 0, text));
}

void client_send_doors(Client *client, uint32_t closed_to)
{
    send_now(client, (Message){.kind = MESSAGE_DOORS, .number = closed_to});
}

/* A line for the player, from or about `seat`. */
static SourceEvent tell(Client *client, int seat, const char *who, const char *link,
                        const char *what)
{
    client->text[0] = '\0';
    string_append(client->text, sizeof client->text, "%s%s%s", who, link, what);
    return (SourceEvent){.kind = SOURCE_MESSAGE, .text = client->text, .seat = seat};
}

/* Leaves the room. The reason outlasts the rest of the client. */
static SourceEvent end(Client *client, const char *reason)
{
    client_leave(client);
    string_append(client->text, sizeof client->text, "%s", reason);
    return (SourceEvent){.kind = SOURCE_ENDED, .text = client->text};
}

static SourceEvent append_state_part(Client *client, const Message *message)
{
    FileData *state = &client->state;

    if (state->size + message->size > (size_t)SAVE_MAX_MIB * BYTES_PER_MIB)
        return end(client, "the room's game is too large");
    state->bytes = memory_resize(state->bytes, state->size + message->size + 1);
    memcpy(state->bytes + state->size, message->bytes, message->size);
    state->size += message->size;
    state->bytes[state->size] = '\0';
    return (SourceEvent){.kind = SOURCE_WAITING};
}

/* Makes a run from the server's save ready to play from `seat`. */
static bool prepare_run(const Client *client, Run *run, int seat, Error *error)
{
    const ArtSource stock = {.level = &run->level,
                             .level_path = client->paths->art,
                             .stock_directory = client->paths->art};

    run->seat = seat;
    run->level.is_multiplayer = true;

    /* An older save would load, but its server hashes other fields, so the two would never agree.
     */
    if (run->save_version != SAVE_VERSION)
        return error_set(error, "%s", older_version);
    if (!game_mode(&run->game)->is_shared || run->game.player_count != GAME_MAX_PLAYERS)
        return error_set(error, "%s", protocol_error);

    const bool has_art = actor_art_load(&stock, error);
    if (run->game.world.copy != NULL)
        level_refresh_copy(run->game.world.copy, &run->level);
    return has_art;
}

static SourceEvent load_state(Client *client, const Message *message)
{
    Error error;

    if (client->state.bytes == NULL)
        return end(client, protocol_error);

    Run *run = save_from_memory(client->paths, client->state, "the room's game", &error);
    client->state = (FileData){0}; /* save_from_memory took the bytes */
    if (run == NULL)
        return end(client, error.text);
    if (!prepare_run(client, run, message->seat, &error)) {
        run_free(run);
        return end(client, error.text);
    }

    const SourceEvent event = {
        .kind = SOURCE_STATE, .run = run, .is_new_round = message->number != client->round};
    client->round = message->number;
    if (client->is_out_of_sync)
        client->reloads++;
    client->is_out_of_sync = false;
    return event;
}

static SourceEvent check_hash(Client *client, const Game *game, const Message *message)
{
    client->checked_tick = message->number;
    client->checked_hash = game_state_hash(game, SAVE_VERSION);
    if (client->checked_hash != message->hash && !client->is_out_of_sync) {
        client->is_out_of_sync = true;
        send_now(client, (Message){.kind = MESSAGE_STATE_REQUEST});
    }
    return (SourceEvent){.kind = SOURCE_STATUS};
}

/* For the messages that make sense only once there is a game. */
static SourceEvent handle_game_message(Client *client, Game *game, const Message *message)
{
    const int seat = message->seat;
    PlayerName *name = &client->names[seat];
    SourceEvent tick = {.kind = SOURCE_TICK};

    switch (message->kind) {
    case MESSAGE_TICK:
        memcpy(tick.commands, message->commands, sizeof tick.commands);
        return tick;
    case MESSAGE_HASH_CHECK:
        return check_hash(client, game, message);
    case MESSAGE_PLAYER_JOINED:
        *name = player_name_from(message->text);
        multiplayer_enter(game, seat);
        return tell(client, seat, name->text, " ", "has arrived");
    case MESSAGE_PLAYER_LEFT:
        multiplayer_leave(game, seat);
        return tell(client, seat, name->text, " ", message->text);
    case MESSAGE_NOTICE:
        return tell(client, seat, "", "", message->text);
    case MESSAGE_CHAT:
        return tell(client, seat, name->text, ": ", message->text);
    default:
        return end(client, protocol_error);
    }
}

static SourceEvent take_doors(Client *client, const Game *game, const Message *message)
{
    static const char *const deeds[] = {[0] = "has opened the room",
                                        [ROOM_CLOSED_TO_NEWCOMERS] = "keeps newcomers out",
                                        [ROOM_CLOSED_TO_WATCHERS] = "keeps watchers out",
                                        [ROOM_CLOSED_TO_NEWCOMERS | ROOM_CLOSED_TO_WATCHERS] =
                                            "keeps newcomers and watchers out"};
    const bool is_news = game != NULL && message->number != client->closed_to;

    client->closed_to = message->number % COUNT_OF(deeds);
    return is_news ? tell(client, message->seat, client->names[message->seat].text, " ",
                          deeds[client->closed_to])
                   : (SourceEvent){.kind = SOURCE_WAITING};
}

static SourceEvent handle_message(Client *client, Game *game, const Message *message)
{
    char farewell[ERROR_CAPACITY];

    switch (message->kind) {
    case MESSAGE_NAME:
        client->names[message->seat] = player_name_from(message->text);
        return (SourceEvent){.kind = SOURCE_WAITING};
    case MESSAGE_DOORS:
        return take_doors(client, game, message);
    case MESSAGE_STATE_PART:
        return append_state_part(client, message);
    case MESSAGE_STATE_END:
        return load_state(client, message);
    case MESSAGE_BYE:
        snprintf(farewell, sizeof farewell, "this game %s", message->text);
        return end(client, farewell);
    default:
        if (game == NULL)
            return end(client, protocol_error);
        return handle_game_message(client, game, message);
    }
}

/* Handles messages until one makes an event, or none comes within `timeout`. */
static SourceEvent receive_event(Client *client, Game *game, Micros timeout)
{
    static const char *const reasons[] = {[RECEIVE_OLDER_VERSION] = older_version,
                                          [RECEIVE_NEWER_VERSION] = newer_version,
                                          [RECEIVE_INVALID] = protocol_error,
                                          [RECEIVE_CLOSED] =
                                              "the room has closed, or tired of waiting"};
    enum { MAX_PARTS = 1 << 15 }; /* more than the largest state has */
    SourceEvent event = {.kind = SOURCE_WAITING};
    Message message;

    for (int i = 0; i < MAX_PARTS && event.kind == SOURCE_WAITING; i++) {
        const ReceiveResult result = connection_await(&client->connection, &message, timeout);

        if (result == RECEIVE_NOTHING)
            break;
        client->silent_seconds = 0;
        if (result == RECEIVE_MESSAGE)
            event = handle_message(client, game, &message);
        else
            event = end(client, reasons[result]);
    }
    return event;
}

SourceEvent client_receive(Client *client, Game *game)
{
    return receive_event(client, game, 0);
}

Run *client_await_state(Client *client, Error *error)
{
    static const Micros timeout = 10 * SECOND;
    const SourceEvent event = receive_event(client, NULL, timeout);

    if (event.kind == SOURCE_STATE)
        return event.run;
    error_set(error, "%s", event.kind == SOURCE_ENDED ? event.text : "the room does not answer");
    client_leave(client);
    return NULL;
}
