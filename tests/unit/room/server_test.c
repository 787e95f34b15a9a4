/* A room's server and its clients in one process, over socket pairs, with time passed in. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/save_file.h"
#include "game/game_save.h"
#include "room/client.h"
#include "room/server.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

/* A client with its copy of the game. */
typedef struct {
    Client client;
    Run *run;
    Bot bot;
    bool stopped; /* it reads nothing, like a suspended process */
    bool plays;   /* the bot sends its commands */
    int line_count;
    int rounds;                /* that have begun since it joined */
    char line[ERROR_CAPACITY]; /* the last that it received, or why it was disconnected */
} TestUser;

static Server server;
static TestUser users[GAME_MAX_PLAYERS + 1];
static Micros now;

static void open_room(const char *source, GameMode mode)
{
    Error error;
    Run *run = run_begin(fixture_paths(), source, 1, game_setup(DEFAULT_SKILL, 1), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    server_open(&server, fixture_paths(), run, mode);
}

static void open_small_room(void)
{
    open_room(fixture_write("m", "grid\n>.......\n........\n"), GAME_COOP);
}

static void connect_to_server(Connection *connection)
{
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    server_accept(&server, ends[0], now);
    connection_open(connection, ends[1]);
}

static void receive_all(TestUser *user)
{
    while (client_is_connected(&user->client)) {
        const SourceEvent event =
            client_receive(&user->client, user->run != NULL ? &user->run->game : NULL);

        if (event.kind == SOURCE_WAITING)
            return;
        if (event.kind == SOURCE_MESSAGE || event.kind == SOURCE_ENDED)
            memcpy(user->line, event.text, sizeof user->line);
        user->line_count += event.kind == SOURCE_MESSAGE;
        if (event.kind == SOURCE_TICK)
            game_tick(&user->run->game, event.commands);
        if (event.kind == SOURCE_STATE) {
            bot_free(&user->bot);
            run_free(user->run);
            user->run = event.run;
            user->rounds += event.is_new_round;
            bot_init(&user->bot, &user->run->level);
        }
    }
}

static void run_ticks(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        now += GAME_TICK;
        server_update(&server, 1, now);
        for (TestUser *user = users; user < users + COUNT_OF(users); user++) {
            if (!user->stopped)
                receive_all(user);
            if (user->plays)
                client_send_command(&user->client, bot_command(&user->bot, &user->run->game,
                                                               run_player(user->run)));
        }
    }
}

static TestUser *join(int index, const char *name)
{
    Connection connection;

    connect_to_server(&connection);
    client_start(&users[index].client, &connection, fixture_paths(),
                 message_with_text(MESSAGE_HELLO, 0, name));
    run_ticks(1);
    return &users[index];
}

static bool is_in_step(const TestUser *user)
{
    return game_state_hash(&user->run->game, SAVE_VERSION) ==
           game_state_hash(&server.game.run->game, SAVE_VERSION);
}

START_TEST(eight_clients_that_join_one_by_one_play_a_whole_round_in_step)
{
    int frags = 0;

    open_room("arenas", GAME_DEATHMATCH);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        join(i, "Ada")->plays = true;
        ck_assert_int_eq(server_game_count(&server.game, OCCUPANT_BOT), int_max(3 - i, 0));
        run_ticks(77);
    }
    ck_assert_str_eq(join(GAME_MAX_PLAYERS, "Ninth")->line,
                     "this game was turned away: the room is full");
    while (users[0].rounds == 0) {
        run_ticks(GAME_TICKS_PER_SECOND);
        frags = int_max(frags, run_player(users[7].run)->frags);
    }
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        ck_assert(is_in_step(&users[i]) && users[i].client.reloads == 0 && users[i].rounds > 0);
    ck_assert_int_gt(frags, 0);
    ck_assert_str_eq(users[0].client.names[users[7].run->seat].text, "Ada8");
}
END_TEST

START_TEST(bots_give_one_player_a_match_in_each_arena_by_turns)
{
    enum { ARENAS = 3 };

    open_room("arenas", GAME_DEATHMATCH);

    TestUser *user = join(0, "Ada");
    for (int round = 1; round <= ARENAS; round++) {
        while (user->run->game.phase == PHASE_PLAYING)
            run_ticks(1);
        ck_assert_int_gt(run_player(user->run)->deaths, 0);
        client_send_chat(&user->client, "again"); /* or the room would drop an idle player */
        run_ticks(ROUND_INTERVAL_TICKS + 1);
        ck_assert_int_eq(user->run->floor, round % ARENAS + 1);
        ck_assert(user->run->game.phase == PHASE_PLAYING && is_in_step(user));
    }
}
END_TEST

START_TEST(a_command_acts_in_the_very_next_tick_and_lapses)
{
    open_small_room();

    TestUser *user = join(0, "Ada");
    const Player *player = run_player(user->run);
    client_send_command(&user->client, (Command){.turn = 5, .weapon = 1});
    client_send_command(&user->client, (Command){.forward = SPEED_WALK, .turn = 7});
    run_ticks(1);
    ck_assert(player->facing == 12 && player->pace == PACE_WALK &&
              player->inventory.chosen == WEAPON_POLE);
    run_ticks(4);
    ck_assert(player->facing == 12 && player->pace == PACE_STILL);
}
END_TEST

START_TEST(coop_players_reach_the_next_floor_together_and_keep_their_inventories)
{
    ck_assert_int_eq(mkdir("d", 0700), 0);
    fixture_write("d/1.map", "dimhall-map 1\nr = item repeater\ngrid\n>.rG\n");
    fixture_write("d/2.map", ">...\n");
    open_room("d", GAME_COOP);
    join(0, "Ada");
    join(1, "Bob")->plays = true;
    run_ticks(ROUND_INTERVAL_TICKS + 100);
    ck_assert(users[0].run->floor == 2 && is_in_step(&users[0]));
    ck_assert_int_eq(run_player(users[1].run)->inventory.chosen, WEAPON_REPEATER);
    ck_assert_int_eq(run_player(users[0].run)->inventory.chosen, WEAPON_PISTOL);
}
END_TEST

START_TEST(a_client_that_is_out_of_step_notices_and_reloads)
{
    open_small_room();

    TestUser *user = join(0, "Ada");
    user->run->game.players[0].inventory.ammo++;
    ck_assert(!is_in_step(user));
    run_ticks(GAME_TICKS_PER_SECOND + 1);
    ck_assert(is_in_step(user) && user->client.reloads == 1 && user->rounds == 0);
}
END_TEST

START_TEST(a_client_refuses_a_room_that_saves_in_an_older_version)
{
    Connection ends[2];
    int fds[2];

    open_small_room();
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, fds), 0);
    connection_open(&ends[0], fds[0]);
    connection_open(&ends[1], fds[1]);
    client_start(&users[0].client, &ends[1], fixture_paths(),
                 message_with_text(MESSAGE_HELLO, 0, "Ada"));

    const FileData save = save_for_sharing(fixture_paths(), server.game.run, SAVE_VERSION - 1);
    for (size_t at = 0; at < save.size; at++)
        connection_send(&ends[0], &(Message){.kind = MESSAGE_STATE_PART,
                                             .bytes = (const uint8_t *)save.bytes + at,
                                             .size = 1});
    connection_send(&ends[0], &(Message){.kind = MESSAGE_STATE_END});
    connection_flush(&ends[0]);
    receive_all(&users[0]);
    ASSERT_CONTAINS(users[0].line, "the room runs an older version of dimhall");
    free(save.bytes);
    connection_close(&ends[0]);
}
END_TEST

START_TEST(a_stopped_client_holds_nobody_up_and_catches_up)
{
    enum { MINUTE_TICKS = SECONDS_PER_MINUTE * GAME_TICKS_PER_SECOND };

    open_small_room();
    join(0, "Ada")->stopped = true;
    join(1, "Bob")->plays = true;
    run_ticks(MINUTE_TICKS);
    ck_assert_int_gt(users[1].run->game.ticks, MINUTE_TICKS);
    ck_assert_uint_lt(connection_backlog(&server.peers[0].connection), 65536);

    users[0].stopped = false;
    run_ticks(3);
    ck_assert(is_in_step(&users[0]));
    ck_assert_str_eq(users[0].client.names[1].text, "Bob");

    users[0].stopped = true;
    run_ticks(10 * MINUTE_TICKS);
    ck_assert_str_eq(users[1].line, "Ada was dropped for keeping silent");
}
END_TEST

START_TEST(names_and_chat_are_only_ever_text)
{
    open_small_room();
    join(0, "Ada");
    join(1, "  \033[2J\xC2\x9B#and far too long");
    ck_assert_str_eq(users[0].line, "?[2J???and f has arrived");
    client_send_chat(&users[0].client, "h\xC3\xA9\a\xFF");
    run_ticks(1);
    ck_assert_str_eq(users[1].line, "Ada: h\xC3\xA9??");
    client_leave(&users[0].client);
    run_ticks(1);
    ck_assert_str_eq(users[1].line, "Ada has left");
    client_leave(&users[1].client);
    ck_assert(!server_is_empty(&server));
    run_ticks(1);
    ck_assert(server_is_empty(&server));
}
END_TEST

#define BYTES(text) .bytes = (text), .size = sizeof(text) - 1

static const struct {
    const char *bytes; /* a message without its first byte, which is the version */
    size_t size;
    bool is_newer;
    int times;
    const char *reason;
} violations[] = {
    {BYTES("\x02\0\0"), .is_newer = true, .times = 1,
     .reason = "dropped for being a newer version of dimhall"},
    {BYTES("\x63\0\0"), .times = 1, .reason = "dropped for sending nonsense"},
    {BYTES("\x03\xFF\xFF"), .times = 1, .reason = "dropped for sending nonsense"},
    {BYTES("\x02\x08\0\xE1\x01\0\0\0\0\0\0"), .times = 1,
     .reason = "dropped for sending nonsense"}, /* too fast */
    {BYTES("\x02\x08\0\x01\x01\0\xFF\0\0\0\0"), .times = 1,
     .reason = "dropped for sending nonsense"}, /* no such weapon */
    {BYTES("\x02\x02\0\x01\x01"), .times = 1, .reason = "dropped for sending nonsense"},
    {BYTES("\0\x01\0B"), .times = 1, .reason = "dropped for sending nonsense"}, /* a second hello */
    {BYTES("\x0C\x01\0\0"), .times = 1,
     .reason = "dropped for sending nonsense"}, /* only a server sends this */
    {BYTES("\x02\x08\0\x01\x01\0\0\0\0\0\0"), .times = 1000, .reason = "dropped for flooding"},
    {BYTES("\x03\x01\0a"), .times = 1000, .reason = "dropped for flooding"},
    {BYTES("\x04\0\0"), .times = 20, .reason = "dropped for flooding"},
};

START_TEST(invalid_messages_and_floods_get_a_reason_and_the_rest_play_on)
{
    static char bytes[16384];
    const size_t message_size = 1 + violations[_i].size;
    const size_t size = message_size * (size_t)violations[_i].times;

    open_small_room();
    join(0, "Ada");
    join(1, "Bob");
    for (size_t at = 0; at < size; at += message_size) {
        bytes[at] = (char)(violations[_i].is_newer ? MESSAGE_VERSION + 1 : MESSAGE_VERSION);
        memcpy(bytes + at + 1, violations[_i].bytes, violations[_i].size);
    }
    ck_assert_int_eq(write(users[1].client.connection.fd, bytes, size), (ssize_t)size);
    run_ticks(2);
    ck_assert(!client_is_connected(&users[1].client) && is_in_step(&users[0]));
    ASSERT_CONTAINS(users[1].line, violations[_i].reason);
    ASSERT_CONTAINS(users[0].line, violations[_i].reason);
}
END_TEST

START_TEST(silent_connections_are_limited_in_number_and_then_dropped)
{
    static Connection connections[SERVER_MAX_PEERS];

    open_small_room();
    for (int i = 0; i < COUNT_OF(connections); i++)
        connect_to_server(&connections[i]);
    ASSERT_CONTAINS(join(0, "Ada")->line, "the room is busy");
    run_ticks(6 * GAME_TICKS_PER_SECOND);
    ck_assert(server_is_empty(&server));
    ck_assert(is_in_step(join(0, "Ada")));
}
END_TEST

START_TEST(a_burst_of_chat_is_slowed_and_its_sender_stays)
{
    open_small_room();
    join(0, "Ada");
    join(1, "Bob");
    for (int i = 0; i < 2 * CHAT_QUEUE_LINES; i++)
        client_send_chat(&users[0].client, i == CHAT_QUEUE_LINES - 1 ? "last" : "line");
    run_ticks(1);
    ck_assert_int_eq(users[1].line_count, 4);
    run_ticks(10 * GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(users[1].line_count, CHAT_QUEUE_LINES);
    ck_assert_str_eq(users[1].line, "Ada: last");
    ck_assert(client_is_connected(&users[0].client) && is_in_step(&users[0]));
    ck_assert_int_gt(users[0].line_count, 2 * CHAT_QUEUE_LINES); /* told of each that was lost */
}
END_TEST

static TestUser *watch(int index, int seat)
{
    Connection connection;

    connect_to_server(&connection);
    client_start(&users[index].client, &connection, fixture_paths(),
                 (Message){.kind = MESSAGE_WATCH, .seat = seat});
    run_ticks(1);
    return &users[index];
}

START_TEST(a_watcher_keeps_in_step_but_has_no_seat_and_cannot_act)
{
    open_small_room();
    join(0, "Ada");
    join(1, "Bob")->plays = true;

    TestUser *watcher = watch(2, 1);
    run_ticks(200);
    ck_assert(is_in_step(watcher) && watcher->run->seat == 1 && users[1].line_count == 0);
    ck_assert_int_eq(server_game_count(&server.game, OCCUPANT_HUMAN), 2);
    client_send_command(&watcher->client, (Command){.fire = true});
    run_ticks(1);
    ASSERT_CONTAINS(watcher->line, "nonsense");

    watch(3, 0);
    client_leave(&users[0].client);
    client_leave(&users[1].client);
    users[1].plays = false;
    run_ticks(1);
    ck_assert(server_is_empty(&server));
}
END_TEST

START_TEST(the_room_plays_on_while_a_large_state_is_sent_to_one_who_joins)
{
    enum { SIDE = 200 };
    static char map[SIDE * (SIDE + 1) + 1];

    for (size_t y = 0; y < SIDE; y++) {
        char *row = &map[y * (SIDE + 1)];

        for (size_t x = 0; x < SIDE; x++)
            row[x] = x % 2 != 0 && y % 2 != 0 ? '#' : '.';
        row[SIDE] = '\n';
    }
    map[0] = '>';
    open_room(fixture_write("m", map), GAME_COOP);
    for (int i = 0; i < 2; i++) {
        users[i].stopped = true;
        join(i, "Ada");
        run_ticks(20);
        ck_assert_int_ne(server.peers[i].state_sender, 0);
        ck_assert(i == 0 || is_in_step(&users[0]));
        users[i].stopped = false;
        while (users[i].run == NULL || server.peers[i].state_sender != 0) {
            poll(NULL, 0, 5);
            run_ticks(1);
        }
    }
    run_ticks(GAME_TICKS_PER_SECOND);
    ck_assert(is_in_step(&users[1]) && users[1].client.reloads == 0);
}
END_TEST

START_TEST(an_old_room_does_not_remove_the_socket_of_a_newer_one)
{
    const RoomDirectory rooms = {.directory = "."};
    Error error;

    ck_assert_int_ge(room_directory_listen(&rooms, "hall", &error), 0);

    const SocketId old = room_directory_identify(&rooms, "hall");
    ck_assert_int_ge(room_directory_listen(&rooms, "hall", &error), 0);
    room_directory_remove(&rooms, "hall", old);
    ck_assert(file_exists("hall.room"));
    room_directory_remove(&rooms, "hall", room_directory_identify(&rooms, "hall"));
    ck_assert(!file_exists("hall.room"));
}
END_TEST

TEST_SUITE("server", cases)
{
    tcase_add_test(cases, eight_clients_that_join_one_by_one_play_a_whole_round_in_step);
    tcase_add_test(cases, bots_give_one_player_a_match_in_each_arena_by_turns);
    tcase_add_test(cases, a_command_acts_in_the_very_next_tick_and_lapses);
    tcase_add_test(cases, coop_players_reach_the_next_floor_together_and_keep_their_inventories);
    tcase_add_test(cases, a_client_that_is_out_of_step_notices_and_reloads);
    tcase_add_test(cases, a_client_refuses_a_room_that_saves_in_an_older_version);
    tcase_add_test(cases, a_stopped_client_holds_nobody_up_and_catches_up);
    tcase_add_test(cases, names_and_chat_are_only_ever_text);
    ADD_FOR_EACH(cases, invalid_messages_and_floods_get_a_reason_and_the_rest_play_on, violations);
    tcase_add_test(cases, silent_connections_are_limited_in_number_and_then_dropped);
    tcase_add_test(cases, a_burst_of_chat_is_slowed_and_its_sender_stays);
    tcase_add_test(cases, a_watcher_keeps_in_step_but_has_no_seat_and_cannot_act);
    tcase_add_test(cases, the_room_plays_on_while_a_large_state_is_sent_to_one_who_joins);
    tcase_add_test(cases, an_old_room_does_not_remove_the_socket_of_a_newer_one);
}
