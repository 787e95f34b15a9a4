/* A room and its members in one process, over socket pairs, with time passed in. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/game_save.h"
#include "room/client.h"
#include "room/server.h"

#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Client client;
    Run *run;
    Bot bot;
    bool stopped, plays;
    int rounds;
    char line[CLIENT_TEXT_CAPACITY]; /* the last that it heard, or why it is out */
} Guest;

static Server room;
static Guest guests[GAME_MAX_PLAYERS + 1];
static Micros now;

static void open_room(const char *source, GameMode mode)
{
    Error error;
    Run *run = run_begin(fixture_paths(), source, 1, game_setup(SKILL_DEFAULT, 1), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    server_open(&room, fixture_paths(), run, mode);
}

static void open_small_room(void)
{
    open_room(fixture_write("m", ">.......\n........\n"), GAME_COOP);
}

static void call(Connection *connection)
{
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    server_accept(&room, ends[0], now);
    connection_open(connection, ends[1]);
}

static void hear_all(Guest *guest)
{
    while (client_is_connected(&guest->client)) {
        const ClientEvent heard =
            client_receive(&guest->client, guest->run != NULL ? &guest->run->game : NULL);

        if (heard.kind == CLIENT_EVENT_NONE)
            return;
        if (heard.kind == CLIENT_EVENT_LINE || heard.kind == CLIENT_EVENT_END)
            memcpy(guest->line, heard.text, sizeof guest->line);
        if (heard.kind == CLIENT_EVENT_TICK)
            game_tick(&guest->run->game, heard.commands);
        if (heard.kind == CLIENT_EVENT_STATE) {
            bot_free(&guest->bot);
            run_free(guest->run);
            guest->run = heard.run;
            guest->rounds += heard.is_new_round;
            bot_init(&guest->bot, &guest->run->level);
        }
    }
}

static void run(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        now += GAME_TICK;
        server_update(&room, 1, now);
        for (Guest *guest = guests; guest < guests + COUNT_OF(guests); guest++) {
            if (!guest->stopped)
                hear_all(guest);
            if (guest->plays)
                client_send_command(&guest->client, bot_command(&guest->bot, &guest->run->game,
                                                                run_player(guest->run)));
        }
    }
}

static Guest *arrive(int index, const char *name)
{
    Connection connection;

    call(&connection);
    client_start(&guests[index].client, &connection, fixture_paths(), name);
    run(1);
    return &guests[index];
}

static bool is_in_step(const Guest *guest)
{
    return game_state_hash(&guest->run->game) == game_state_hash(&room.table.run->game);
}

START_TEST(eight_who_come_one_by_one_play_a_whole_round_in_step)
{
    int frags = 0;

    open_room("arenas", GAME_DEATHMATCH);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        arrive(i, "Ada")->plays = true;
        ck_assert_int_eq(server_game_count(&room.table, SITTER_BOT), int_max(3 - i, 0));
        run(77);
    }
    ck_assert_str_eq(arrive(GAME_MAX_PLAYERS, "Ninth")->line,
                     "this game was turned away: the room is full");
    while (guests[0].rounds == 0) {
        run(GAME_TICKS_PER_SECOND);
        frags = int_max(frags, run_player(guests[7].run)->frags);
    }
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        ck_assert(is_in_step(&guests[i]) && guests[i].client.reloads == 0 && guests[i].rounds > 0);
    ck_assert_int_gt(frags, 0);
    ck_assert_str_eq(guests[0].client.names[guests[7].run->seat].text, "Ada8");
}
END_TEST

START_TEST(bots_give_one_player_a_match_and_the_next_is_in_the_other_arena)
{
    open_room("arenas", GAME_DEATHMATCH);

    const Guest *guest = arrive(0, "Ada");
    while (guest->run->game.phase == PHASE_PLAYING)
        run(1);
    ck_assert_int_gt(run_player(guest->run)->deaths, 0);
    run(ROUND_INTERVAL_TICKS + 1);
    ck_assert(guest->run->floor == 2 && guest->run->game.phase == PHASE_PLAYING &&
              is_in_step(guest));
}
END_TEST

START_TEST(a_command_acts_in_the_very_next_tick_and_lapses)
{
    open_small_room();

    Guest *guest = arrive(0, "Ada");
    const Player *player = run_player(guest->run);
    client_send_command(&guest->client, (Command){.turn = 5, .weapon = 1});
    client_send_command(&guest->client, (Command){.forward = 1, .turn = 7});
    run(1);
    ck_assert(player->facing == 12 && player->pace == PACE_WALK &&
              player->inventory.chosen == WEAPON_POLE);
    run(4);
    ck_assert(player->facing == 12 && player->pace == PACE_STILL);
}
END_TEST

START_TEST(everyone_goes_down_together_with_what_they_have)
{
    ck_assert_int_eq(mkdir("d", 0700), 0);
    fixture_write("d/1.map", "dimhall-map 1\nr = item repeater\ngrid\n>.rG\n");
    fixture_write("d/2.map", ">...\n");
    open_room("d", GAME_COOP);
    arrive(0, "Ada");
    arrive(1, "Bob")->plays = true;
    run(ROUND_INTERVAL_TICKS + 100);
    ck_assert(guests[0].run->floor == 2 && is_in_step(&guests[0]));
    ck_assert_int_eq(run_player(guests[1].run)->inventory.chosen, WEAPON_REPEATER);
    ck_assert_int_eq(run_player(guests[0].run)->inventory.chosen, WEAPON_PISTOL);
}
END_TEST

START_TEST(one_who_drifts_is_caught_and_reloads)
{
    open_small_room();

    Guest *guest = arrive(0, "Ada");
    guest->run->game.players[0].inventory.ammo++;
    ck_assert(!is_in_step(guest));
    run(GAME_TICKS_PER_SECOND + 1);
    ck_assert(is_in_step(guest) && guest->client.reloads == 1 && guest->rounds == 0);
}
END_TEST

START_TEST(one_who_is_stopped_holds_nobody_up_and_catches_up)
{
    enum { A_MINUTE = 3000 };

    open_small_room();
    arrive(0, "Ada")->stopped = true;
    arrive(1, "Bob")->plays = true;
    run(A_MINUTE);
    ck_assert_int_gt(guests[1].run->game.ticks, A_MINUTE);
    ck_assert_uint_lt(connection_backlog(&room.callers[0].connection), 65536);

    guests[0].stopped = false;
    run(3);
    ck_assert(is_in_step(&guests[0]));
    ck_assert_str_eq(guests[0].client.names[1].text, "Bob");

    guests[0].stopped = true;
    run(10 * A_MINUTE);
    ck_assert_str_eq(guests[1].line, "Ada was dropped for keeping silent");
}
END_TEST

START_TEST(names_and_chat_are_only_ever_text)
{
    open_small_room();
    arrive(0, "Ada");
    arrive(1, "  \033[2J\xC2\x9B#and far too long");
    ck_assert_str_eq(guests[0].line, "?[2J???and f has arrived");
    client_send_chat(&guests[0].client, "h\xC3\xA9\a\xFF");
    run(1);
    ck_assert_str_eq(guests[1].line, "Ada: h\xC3\xA9??");
    client_leave(&guests[0].client);
    run(1);
    ck_assert_str_eq(guests[1].line, "Ada has left");
    client_leave(&guests[1].client);
    ck_assert(!server_is_empty(&room));
    run(1);
    ck_assert(server_is_empty(&room));
}
END_TEST

#define BYTES(text) text, sizeof(text) - 1

static const struct {
    const char *bytes;
    size_t size;
    int times;
    const char *reason;
} offences[] = {
    {BYTES("\x02\x02\0\0"), 1, "dropped for being another version of dimhall"},
    {BYTES("\x01\x63\0\0"), 1, "dropped for sending nonsense"},
    {BYTES("\x01\x03\xFF\xFF"), 1, "dropped for sending nonsense"},
    {BYTES("\x01\x02\x08\0\x09\x01\0\0\0\0\0\0"), 1, "dropped for sending nonsense"}, /* too fast */
    {BYTES("\x01\x02\x08\0\x01\x01\0\x05\0\0\0\0"), 1,
     "dropped for sending nonsense"}, /* no such weapon */
    {BYTES("\x01\x02\x02\0\x01\x01"), 1, "dropped for sending nonsense"},
    {BYTES("\x01\0\x01\0B"), 1, "dropped for sending nonsense"},    /* a second hello */
    {BYTES("\x01\x0C\x01\0\0"), 1, "dropped for sending nonsense"}, /* only a room says this */
    {BYTES("\x01\x02\x08\0\x01\x01\0\0\0\0\0\0"), 1000, "dropped for flooding"},
    {BYTES("\x01\x03\x01\0a"), 20, "dropped for flooding"},
    {BYTES("\x01\x04\0\0"), 20, "dropped for flooding"},
};

START_TEST(nonsense_and_floods_get_a_reason_and_the_rest_play_on)
{
    static char bytes[16384];
    const size_t size = offences[_i].size * (size_t)offences[_i].times;

    open_small_room();
    arrive(0, "Ada");
    arrive(1, "Bob");
    for (size_t i = 0; i < size; i++)
        bytes[i] = offences[_i].bytes[i % offences[_i].size];
    ck_assert_int_eq(write(guests[1].client.connection.fd, bytes, size), (ssize_t)size);
    run(2);
    ck_assert(!client_is_connected(&guests[1].client) && is_in_step(&guests[0]));
    ASSERT_CONTAINS(guests[1].line, offences[_i].reason);
    ASSERT_CONTAINS(guests[0].line, offences[_i].reason);
}
END_TEST

START_TEST(callers_who_never_speak_are_bounded_and_then_dropped)
{
    static Connection connections[ROOM_MAX_CALLERS];

    open_small_room();
    for (int i = 0; i < COUNT_OF(connections); i++)
        call(&connections[i]);
    ASSERT_CONTAINS(arrive(0, "Ada")->line, "the room is busy");
    run(6 * GAME_TICKS_PER_SECOND);
    ck_assert(server_is_empty(&room) && is_in_step(arrive(0, "Ada")));
}
END_TEST

START_TEST(any_message_survives_the_wire_and_is_incomplete_until_its_last_byte)
{
    const Message sent = {(MessageKind)_i,
                          7,
                          0xFEDCBA98,
                          {{-1, 1, 0x80000001, true, false, true, 4}, [7] = {1, -1, .fire = true}},
                          "text",
                          0x8877665544332211,
                          (const uint8_t *)"a\0b",
                          3};
    uint8_t bytes[MESSAGE_MAX_SIZE];
    uint8_t again[MESSAGE_MAX_SIZE];
    const size_t size = message_encode(&sent, bytes);
    Message got;
    size_t used = 0;

    for (size_t part = 0; part < size; part++)
        ck_assert_int_eq(message_decode(&got, bytes, part, &used), DECODE_INCOMPLETE);
    ck_assert(message_decode(&got, bytes, size + 1, &used) == DECODED && used == size);
    ck_assert_uint_eq(message_encode(&got, again), size);
    ck_assert_mem_eq(bytes, again, size);
}
END_TEST

TEST_SUITE("room", cases)
{
    tcase_add_test(cases, eight_who_come_one_by_one_play_a_whole_round_in_step);
    tcase_add_test(cases, bots_give_one_player_a_match_and_the_next_is_in_the_other_arena);
    tcase_add_test(cases, a_command_acts_in_the_very_next_tick_and_lapses);
    tcase_add_test(cases, everyone_goes_down_together_with_what_they_have);
    tcase_add_test(cases, one_who_drifts_is_caught_and_reloads);
    tcase_add_test(cases, one_who_is_stopped_holds_nobody_up_and_catches_up);
    tcase_add_test(cases, names_and_chat_are_only_ever_text);
    ADD_FOR_EACH(cases, nonsense_and_floods_get_a_reason_and_the_rest_play_on, offences);
    tcase_add_test(cases, callers_who_never_speak_are_bounded_and_then_dropped);
    tcase_add_loop_test(cases, any_message_survives_the_wire_and_is_incomplete_until_its_last_byte,
                        0, MESSAGE_KIND_COUNT);
}
