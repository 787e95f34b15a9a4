#include "fuzz/harness.h"

#include "room/client.h"
#include "room/server.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* An input goes to the decoder, then to a room as from a player, then to a player as from a room.
 */
enum { MAX_INPUT = 32768 };

static void sow(const char *path, const Message messages[], int count)
{
    uint8_t bytes[MAX_INPUT];
    size_t size = 0;

    for (int i = 0; i < count; i++)
        size += message_encode(&messages[i], bytes + size);
    fuzz_write(path, bytes, size);
}

void fuzz_sow(void)
{
    const Message from_player[] = {{MESSAGE_HELLO, .text = "Ada"},
                                   {MESSAGE_COMMAND, .commands = {{1, -1, 9, .fire = true}}},
                                   {MESSAGE_SAY, .text = "hello"},
                                   {MESSAGE_DRIFTED}};
    const Message from_room[] = {
        {MESSAGE_ARRIVAL, 5, .text = "Bob"},
        {MESSAGE_TICK, .commands = {{1}, {.use = true}}},
        {MESSAGE_CHECK},
        {MESSAGE_CHAT, 5, .text = "hi"},
        {MESSAGE_DEPARTURE, 0, .text = "has left"},
        {MESSAGE_STATE_PART, .bytes = (const uint8_t *)"dimhall-save 1", .size = 14},
        {MESSAGE_STATE_END}};

    fuzz_write_text("arena.map", "S...\n.#D#\n....\n");
    sow("corpus/player", from_player, COUNT_OF(from_player));
    sow("corpus/room", from_room, COUNT_OF(from_room));
}

/* What is accepted must come out the same when it is sent on. */
static void check_round_trip(const uint8_t *data, size_t size)
{
    uint8_t once[MESSAGE_MAX_SIZE];
    uint8_t twice[MESSAGE_MAX_SIZE];
    Message message;
    size_t used = 0;

    if (message_decode(&message, data, size, &used) != DECODED)
        return;
    fuzz_check_text(message.text);

    const size_t length = message_encode(&message, once);
    if (used > size || message_decode(&message, once, length, &used) != DECODED ||
        message_encode(&message, twice) != length || memcmp(once, twice, length) != 0)
        abort();
}

static void connect_to(Server *room, int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        abort();
    server_accept(room, ends[0], 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Server room;
    int honest[2];
    int stranger[2];
    Client client;
    Error error;
    Connection connection;

    if (size > MAX_INPUT)
        return 0;
    check_round_trip(data, size);
    server_open(&room, &fuzz_paths,
                run_begin(&fuzz_paths, "arena.map", 1, game_setup(SKILL_MAX, 0), &error),
                GAME_DEATHMATCH);
    connect_to(&room, honest);
    connection_open(&connection, honest[1]);
    client_start(&client, &connection, &fuzz_paths, "Ada");
    server_update(&room, 1, 0);

    Run *run = client_await_state(&client, &error);
    connect_to(&room, stranger);
    if (run == NULL || write(stranger[1], data, size) < 0)
        abort();
    server_update(&room, 2, 0);
    if (write(honest[0], data, size) < 0)
        abort();
    for (ClientEvent heard = {CLIENT_EVENT_TICK};
         heard.kind != CLIENT_EVENT_NONE && heard.kind != CLIENT_EVENT_END;) {
        heard = client_receive(&client, &run->game);
        fuzz_check_text(heard.text);
        if (heard.kind == CLIENT_EVENT_TICK)
            game_tick(&run->game, heard.commands);
        run_free(heard.run);
    }
    close(stranger[1]);
    client_leave(&client);
    run_free(run);
    server_close(&room);
    return 0;
}
