/* Several copies of the real program in one room. */
#include "room/server.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static const char socket_path[] = "dimhall/rooms/hall.room";

static void join_room(Terminal *terminal, const char *name, Profile profile)
{
    const char *level = fixture_write("yard.map", "grid\n########\n#>.....#\n########\n");

    driver_start(terminal, (TerminalSetup){
                               .arguments = {"--join", name}, .level = level, .profile = profile});
}

START_TEST(two_see_each_other_chat_and_are_announced)
{
    /* "Hellö o!", with corrections as plain bytes, and with a repeat in the kitty protocol. */
    static const char *const greetings[] = {
        "tHell\xC3\xB6 xx\177\177o!\r",
        "\033[116u\033[104:72;2;72u\033[101;;101u\033[108;;108u\033[108;1:2;108u\033[108;1:3u"
        "\033[246;;246u\033[32;;32u\033[111;;111u\033[49:33;2;33u\033[13u"};
    Terminal ada;
    Terminal bob;

    join_room(&ada, "--name=Ada", PROFILE_MODERN);
    join_room(&bob, "--name=Bob", _i == 0 ? PROFILE_PLAIN : PROFILE_MODERN);
    driver_wait_for(&ada, "Bob has arrived");
    driver_wait_for_name_tag(&ada, "Bob");
    terminal_send(&bob, greetings[_i]);
    driver_wait_for(&bob, "Bob: Hell# o!");
    driver_wait_for(&ada, "Bob: Hell# o!");
    driver_type(&ada, "\033[98u", "> Ada ");
    terminal_end(&bob);
    driver_wait_for(&ada, "Bob has left");
    terminal_end(&ada);
}
END_TEST

typedef enum {
    PAUSING,
    SUSPENDING,
    NOT_READING,
    HANGING_UP,
    BEING_KILLED,
    INTERRUPTION_COUNT
} Interruption;

static void interrupt(Terminal *terminal, Interruption interruption)
{
    switch (interruption) {
    case PAUSING:
        driver_type(terminal, "p", "The others play on");
        break;
    case SUSPENDING:
        terminal_send(terminal, "\032");
        AWAIT(terminal, terminal->stopped);
        break;
    case HANGING_UP:
        terminal_hang_up(terminal);
        AWAIT(terminal, terminal->ended);
        break;
    case BEING_KILLED:
        kill(terminal->program, SIGKILL);
        AWAIT(terminal, terminal->ended);
        break;
    default: /* a terminal that is not pumped reads nothing */
        break;
    }
}

START_TEST(interrupting_the_first_player_holds_nobody_up_and_leaves_no_files)
{
    Terminal ada;
    Terminal bob;

    join_room(&ada, "--name=Ada", PROFILE_PLAIN);
    join_room(&bob, "--name=Bob", PROFILE_MODERN);
    interrupt(&ada, (Interruption)_i);
    driver_show_position(&bob);
    driver_type(&bob, "\033[119u", "6.7,1.5");
    if (_i == SUSPENDING) {
        terminal_continue(&ada);
        driver_wait_for_name_tag(&ada, "Bob");
    }
    terminal_end(&ada);
    ck_assert(file_exists(socket_path));
    terminal_send(&bob, "\003");
    ck_assert_int_eq(driver_wait_for_exit(&bob), 0);
    AWAIT(&bob, !file_exists(socket_path));
    ck_assert(!file_exists("dimhall/autosave-1"));
    terminal_end(&bob);
}
END_TEST

START_TEST(the_menu_starts_a_room_lists_it_and_keeps_a_name)
{
    const TerminalSetup setup = {
        .arguments = {"--mouse"}, .environment = {"USER=ada"}, .profile = PROFILE_PLAIN};
    Terminal ada;
    Terminal bob;

    terminal_start(&ada, setup);
    driver_click(&ada, "Play together");
    driver_click(&ada, "Start a deathmatch");
    driver_wait_for(&ada, "Frags 0");
    driver_wait_for(&ada, "You are ada, in the room hall");
    driver_type(&ada, "b", "(bot)");

    terminal_start(&bob, setup);
    driver_click(&bob, "Play together");
    driver_wait_for(&bob, "deathmatch with ada, in The Fountain Court");
    driver_click(&bob, "Your name");
    driver_wait_for(&bob, "ada_");
    terminal_send(&bob, "\177\177\177Bobby\r");
    driver_click(&bob, "Join hall, 1 of 8");
    driver_wait_for(&bob, "Frags 0");
    driver_wait_for(&ada, "Bobby  ");
    ASSERT_CONTAINS(fixture_read("dimhall/config"), "name = Bobby\n");

    terminal_send(&bob, "\033");
    driver_click(&bob, "Leave the room");
    driver_wait_until_gone(&bob, "Frags");
    driver_wait_until_gone(&ada, "Bobby  ");
    terminal_end(&ada);
    terminal_end(&bob);
}
END_TEST

START_TEST(a_room_is_private_unless_a_directory_is_named_and_a_dead_one_is_replaced)
{
    const RoomDirectory room_directory = {.directory = "shared", .is_shared = true};
    struct stat status;
    Terminal terminal;
    Error error;

    join_room(&terminal, "--name=Ada", PROFILE_PLAIN);
    ck_assert_int_eq(stat(socket_path, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0077, 0);
    terminal_end(&terminal);

    ck_assert_int_eq(mkdir("shared", 0770), 0);
    ck_assert_int_eq(close(room_directory_listen(&room_directory, "den", &error)), 0);
    driver_start(&terminal, (TerminalSetup){.arguments = {"--join=DEN", "--rooms=shared"}});
    ck_assert_int_eq(stat("shared/den.room", &status), 0);
    ck_assert_uint_eq(status.st_mode & 0066, 0066);
    terminal_end(&terminal);
}
END_TEST

START_TEST(the_list_of_rooms_keeps_up)
{
    Terminal looking;
    Terminal ada;

    terminal_start(&looking, (TerminalSetup){.arguments = {"--mouse"}});
    driver_click(&looking, "Play together");
    driver_wait_for(&looking, "Start a deathmatch");
    join_room(&ada, "--name=Ada", PROFILE_MODERN);
    driver_wait_for(&looking, "Join hall, 1 of 8");
    terminal_end(&ada);
    driver_wait_until_gone(&looking, "Join hall");
    terminal_end(&looking);
}
END_TEST

/* A room's server that the test can stop and continue, since it is the test's own child. */
static pid_t start_own_server(void)
{
    const RoomDirectory *rooms = &fixture_paths()->room_directory;
    static Server server;
    Error error;

    close(room_directory_lock(rooms, 0, &error));

    const int listener = room_directory_listen(rooms, "hall", &error);
    const pid_t child = fork();
    if (child != 0) {
        close(listener);
        return child;
    }
    server_open(&server, fixture_paths(),
                run_begin(fixture_paths(), "", 1, game_setup(MIN_SKILL, 0), &error), GAME_COOP);
    for (;; poll(NULL, 0, 20)) {
        for (int fd = 0; (fd = accept(listener, NULL, NULL)) >= 0;)
            server_accept(&server, fd, clock_now());
        server_update(&server, 1, clock_now());
    }
}

START_TEST(players_are_told_of_a_silent_room_and_a_new_one_takes_its_name)
{
    const pid_t server = start_own_server();
    Terminal ada;
    Terminal bob;

    join_room(&ada, "--name=Ada", PROFILE_MODERN);
    kill(server, SIGSTOP);
    driver_wait_for(&ada, "The room is not answering");
    join_room(&bob, "--name=Bob", PROFILE_MODERN);
    driver_wait_for(&bob, "You are Bob, in the room hall");
    kill(server, SIGKILL);
    driver_wait_for(&ada, "You are out of the room");
    terminal_end(&ada);
    terminal_end(&bob);
}
END_TEST

TEST_SUITE("room", cases)
{
    tcase_add_loop_test(cases, two_see_each_other_chat_and_are_announced, 0, 2);
    tcase_add_loop_test(cases, interrupting_the_first_player_holds_nobody_up_and_leaves_no_files, 0,
                        INTERRUPTION_COUNT);
    tcase_add_test(cases, the_menu_starts_a_room_lists_it_and_keeps_a_name);
    tcase_add_test(cases, a_room_is_private_unless_a_directory_is_named_and_a_dead_one_is_replaced);
    tcase_add_test(cases, the_list_of_rooms_keeps_up);
    tcase_add_test(cases, players_are_told_of_a_silent_room_and_a_new_one_takes_its_name);
}
