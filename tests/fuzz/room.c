/* Fuzzes the room protocol: each input goes to message_decode, to a server, and to a client. */
#include "fuzz/harness.h"

#include "room/client.h"
#include "room/server.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_INPUT_BYTES = 32768 };

static void write_seed(const char *path, const Message messages[], int count)
{
    uint8_t bytes[MAX_INPUT_BYTES];
    size_t size = 0;

    for (int i = 0; i < count; i++)
        size += message_encode(&messages[i], bytes + size);
    fuzz_write(path, bytes, size);
}

void fuzz_write_seeds(void)
{
    static const char save_start[] = "dimhall-save 1";
    const Message from_client[] = {
        {.kind = MESSAGE_HELLO, .text = "Ada"},
        {.kind = MESSAGE_COMMAND,
         .commands = {{.forward = SPEED_WALK, .strafe = -SPEED_WALK, .turn = 9, .fire = true}}},
        {.kind = MESSAGE_CHAT_REQUEST, .text = "hello"},
        {.kind = MESSAGE_STATE_REQUEST},
    };
    const Message from_server[] = {
        {.kind = MESSAGE_PLAYER_JOINED, .seat = 5, .text = "Bob"},
        {.kind = MESSAGE_TICK, .commands = {{.forward = SPEED_WALK}, {.use = true}}},
        {.kind = MESSAGE_HASH_CHECK},
        {.kind = MESSAGE_CHAT, .seat = 5, .text = "hi"},
        {.kind = MESSAGE_PLAYER_LEFT, .seat = 0, .text = "has left"},
        {.kind = MESSAGE_STATE_PART,
         .bytes = (const uint8_t *)save_start,
         .size = strlen(save_start)},
        {.kind = MESSAGE_STATE_END},
    };

    fuzz_write_text("arena.map", "S...\n.#D#\n....\n");
    write_seed("corpus/player", from_client, COUNT_OF(from_client));
    write_seed("corpus/room", from_server, COUNT_OF(from_server));
}

/* What is accepted must come out the same when it is sent on. */
static void check_round_trip(const uint8_t *data, size_t size)
{
    uint8_t once[MAX_MESSAGE_BYTES];
    uint8_t twice[MAX_MESSAGE_BYTES];
    Message message;
    size_t used = 0;

    if (message_decode(&message, data, size, &used) != RECEIVE_MESSAGE)
        return;
    fuzz_check_text(message.text);

    const size_t length = message_encode(&message, once);
    if (used > size)
        abort();
    if (message_decode(&message, once, length, &used) != RECEIVE_MESSAGE)
        abort();
    if (message_encode(&message, twice) != length || memcmp(once, twice, length) != 0)
        abort();
}

static void connect_to(Server *server, int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        abort();
    server_accept(server, ends[0], 0);
}

static void send_input(int fd, const uint8_t *data, size_t size)
{
    if (write(fd, data, size) < 0)
        abort();
}

static void receive_all(Client *client, Game *game)
{
    SourceEvent event;

    do {
        event = client_receive(client, game);
        fuzz_check_text(event.text);
        if (event.kind == SOURCE_TICK)
            game_tick(game, event.commands);
        run_free(event.run);
    } while (event.kind != SOURCE_WAITING && event.kind != SOURCE_ENDED);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Server server;
    int honest[2];
    int stranger[2];
    Client client;
    Error error;
    Connection connection;

    if (size > MAX_INPUT_BYTES)
        return 0;
    check_round_trip(data, size);
    server_open(&server, &fuzz_paths,
                run_begin(&fuzz_paths, "arena.map", 1, game_setup(MAX_SKILL, 0), &error),
                GAME_DEATHMATCH);
    connect_to(&server, honest);
    connection_open(&connection, honest[1]);
    client_start(&client, &connection, &fuzz_paths, message_with_text(MESSAGE_HELLO, 0, "Ada"));
    server_update(&server, 1, 0);

    Run *run = client_await_state(&client, &error);
    if (run == NULL)
        abort();
    connect_to(&server, stranger);
    send_input(stranger[1], data, size);
    server_update(&server, 2, 0);
    send_input(honest[0], data, size);
    receive_all(&client, &run->game);
    close(stranger[1]);
    client_leave(&client);
    run_free(run);
    server_close(&server);
    return 0;
}
