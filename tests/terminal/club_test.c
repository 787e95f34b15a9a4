/* A host that runs a club: events, the page, joined keys, guests and moderation. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/host_fixture.h"

#include "base/text_file.h"
#include "terminal/program_run.h"

#include <stdio.h>
#include <sys/stat.h>

/* The ids that the fixture's keys get. */
#define ADA_ID "52ded52176c994a1"
#define BOB_ID "03a2e406892994cb"

#define ENTER "\033[13u"
#define ESCAPE "\033[27u"
#define WALK "\033[119u"

static const char *admin(const char *words)
{
    return run_program_output(path_of("--hosted=game --admin %s", words).text);
}

static void assert_admin_fails(const char *words, const char *message)
{
    Result result = run_program(path_of("--hosted=game --admin %s", words).text);

    ASSERT_CONTAINS(result.err.bytes, message);
    ck_assert_int_eq(result.status, 1);
    result_free(&result);
}

static void set_up_with_level(void)
{
    host_fixture_set_up();
    mkdir("game/levels", 0700);
    fixture_write("game/levels/purse.map", "dimhall-map 1\nc = item coins\ngrid\n>cG\n");
}

static void visit_once(const char *auth)
{
    Terminal terminal;

    host_fixture_visit(&terminal, auth, NULL);
    driver_quit(&terminal);
}

static void begin_try(Terminal *terminal, const char *auth, const char *try)
{
    host_fixture_visit(terminal, auth, NULL);
    driver_click(terminal, "Event: cup");
    driver_click(terminal, try);
    driver_wait_for(terminal, "Health");
}

static void try_watching(Terminal *terminal, const char *answer)
{
    driver_click(terminal, "Event: cup");
    driver_click(terminal, "The whole board");
    driver_wait_for(terminal, "Enter: watch");
    driver_type(terminal, ENTER, answer);
}

START_TEST(tries_are_counted_and_a_rivals_run_is_shown_only_after_them)
{
    Terminal terminal;

    set_up_with_level();
    ASSERT_CONTAINS(admin("event Cup purse.map now +2d 2"), "cup\topen\tpurse.map\t");
    begin_try(&terminal, AS_ADA, "try 1 of 2");
    driver_type(&terminal, WALK, "dimhall event cup");
    driver_quit(&terminal);

    for (int try = 1; try <= 2; try++) {
        host_fixture_visit(&terminal, AS_BOB, NULL);
        ck_assert(!driver_sees(&terminal, "Other levels"));
        if (try == 1)
            try_watching(&terminal, "once your own tries are over");
        driver_quit(&terminal);
        begin_try(&terminal, AS_BOB, path_of("try %d of 2", try).text);
        driver_type(&terminal, WALK, "YOU ARE THROUGH");
        driver_click(&terminal, "Back to the event");
        driver_wait_for(&terminal, try == 1 ? "try 2 of 2" : "You have had all your tries");
        driver_quit(&terminal);
    }
    host_fixture_visit(&terminal, AS_BOB, NULL);
    try_watching(&terminal, "THE END");
    driver_quit(&terminal);

    host_fixture_visit(&terminal, AS_GUEST, NULL);
    try_watching(&terminal, "once the event has closed");
    driver_quit(&terminal);

    const char *table = run_program_output("--hosted=game --scores=event-cup");
    ck_assert(strstr(table, "event-cup\t2\t") != NULL && strstr(table, "event-cup\t3\t") == NULL);
}
END_TEST

START_TEST(a_try_counts_as_it_stands_at_the_close_and_its_seed_is_never_shown)
{
    Terminal terminal;
    int seed = 0;

    host_fixture_set_up();
    admin("event cup descent now +1h 1");
    begin_try(&terminal, AS_ADA, "try 1 of 1");
    driver_quit(&terminal);
    begin_try(&terminal, AS_ADA, "Continue your try");
    driver_wait_for(&terminal, "PAUSED");
    admin("close-event cup");
    driver_wait_for(&terminal, "Your try counts as it stands");
    driver_quit(&terminal);

    const char *field = strstr(fixture_read("game/events/cup"), "seed=") + strlen("seed=");
    ck_assert(
        text_to_int(path_of("%.*s", (int)strcspn(field, "\t"), field).text, 1, INT32_MAX, &seed));
    ck_assert_ptr_null(strstr(fixture_read("game/scores.log"), path_of("%d", seed).text));
    ASSERT_CONTAINS(run_program_output("--hosted=game --scores --html"), "Won by <bdi>lamp-52de<");
    assert_admin_fails("event cup descent now +1h 1", "give this one another name");
    assert_admin_fails("event cup2 ../names now +1h 1", "neither 'descent' nor a name");
    assert_admin_fails("event cup2 descent tomorrow +1h 1", "not 'tomorrow'");
    assert_admin_fails("event cup2 descent 2001-01-01 2001-01-02T10:00 1", "later than now");
}
END_TEST

START_TEST(a_board_has_each_player_once_by_the_name_that_they_have_now)
{
    host_fixture_set_up();
    visit_once(AS_ADA);
    fixture_write("game/players/" ADA_ID "/config", "name = <b>&Ada\n");
    visit_once(AS_ADA);
    fixture_write("game/scores.log",
                  "id=1\tboard=campaign\tname=Old\tkey=" ADA_ID
                  "\tscore=90\tresult=won\tticks=125\tfloor=8\n"
                  "id=2\tboard=campaign\tname=Old\tkey=" ADA_ID "\tscore=80\tfloor=2\n"
                  "id=3\tboard=campaign\tname=Cy\tscore=90\tresult=won\tticks=126\tfloor=8\n"
                  "id=4\tboard=descent\tname=Slow\tscore=5\tresult=died\tticks=900\twhen=1\n"
                  "id=5\tboard=descent\tname=Quick\tscore=5\tresult=died\tticks=800\twhen=2\n");

    const char *page = run_program_output("--hosted=game --scores --html");
    ASSERT_CONTAINS(page, "<td>1<td><bdi>&#60;b&#62;&#38;Ada</bdi><td><bdi>Won in 0:02.50</bdi>");
    ASSERT_CONTAINS(page, "<td>2<td><bdi>Cy (guest)</bdi><td><bdi>Won in 0:02.52</bdi>");
    ASSERT_CONTAINS(page, "<td>1<td><bdi>Quick");

    static const char *const absent[] = {"<td>3",   "Old",   ADA_ID,   "game/",
                                         "<script", "http:", "https:", "src="};
    for (int i = 0; i < COUNT_OF(absent); i++)
        ck_assert_msg(strstr(page, absent[i]) == NULL, "%s", absent[i]);
}
END_TEST

static void enter_code(Terminal *terminal, const char *code, const char *answer)
{
    driver_click(terminal, "Enter a code");
    driver_wait_for(terminal, "Enter keeps it");
    terminal_send(terminal, code);
    driver_type(terminal, ENTER, answer);
}

START_TEST(a_code_joins_a_browser_to_a_key_with_its_save_and_gives_no_second_try)
{
    const TerminalSetup browser = {.arguments = {"--hosted=game", "--mouse", "--player-from=WHO"},
                                   .environment = {"WHO=ada@example.org", "TERM=xterm-256color"}};
    Terminal terminal;

    host_fixture_set_up();
    admin("event cup descent now +1h 1");
    begin_try(&terminal, AS_ADA, "try 1 of 1");
    driver_quit(&terminal);
    host_fixture_visit(&terminal, AS_ADA, NULL);
    driver_click(&terminal, "Playing as");
    driver_click(&terminal, "Get a code");
    driver_wait_for(&terminal, "The code is");
    driver_quit(&terminal);

    terminal_start(&terminal, browser);
    driver_click(&terminal, "Event: cup");
    driver_click(&terminal, "try 1 of 1");
    driver_wait_for(&terminal, "Health");
    driver_quit(&terminal);

    const FilePath code =
        path_of("%.9s", strstr(fixture_read("game/codes/" ADA_ID), "code=") + strlen("code="));
    terminal_start(&terminal, browser);
    driver_click(&terminal, "Playing as");
    enter_code(&terminal, "aaaa-bbbb", "That code is wrong");
    driver_type(&terminal, ENTER, "Enter a code");
    enter_code(&terminal, code.text, "Your keys are now one player");
    terminal_end(&terminal);

    terminal_start(&terminal, browser);
    driver_wait_for(&terminal, "lamp-52de");
    driver_quit(&terminal);
    ck_assert(file_exists("game/players/" ADA_ID "/autosave-2") &&
              !file_exists("game/codes/" ADA_ID));
    ASSERT_CONTAINS(fixture_read("game/scores.log"), "ranked=no");
    ASSERT_CONTAINS(admin("players"), "\tlamp-52de\t\tjoined\t");
}
END_TEST

START_TEST(the_host_joins_and_parts_keys_and_forgets_a_player_but_not_their_ban)
{
    Terminal terminal;

    set_up_with_level();
    admin("event cup purse.map now +1h 1");
    visit_once(AS_ADA);
    begin_try(&terminal, AS_BOB, "try 1 of 1");
    driver_quit(&terminal);
    admin("join " ADA_ID " lamp-03a2");
    ASSERT_CONTAINS(run_program_output("--hosted=game --scores"), "event-cup\t1\tlamp-52de\t");
    admin("part " BOB_ID);
    assert_admin_fails("part " BOB_ID, "not the id of a joined key");
    admin("join " ADA_ID " " BOB_ID);

    host_fixture_visit(&terminal, AS_BOB, NULL);
    admin("ban " ADA_ID " for rude names");
    driver_wait_for(&terminal, "The host has banned you: for rude names");
    driver_wait_for_exit(&terminal);
    terminal_end(&terminal);
    admin("forget lamp-52de");
    ck_assert(!file_exists("game/players/" ADA_ID "/autosave-1"));
    ck_assert_str_eq(fixture_read("game/scores.log"), "");
    ck_assert_str_eq(fixture_read("game/names"), "");
    ck_assert_ptr_null(strstr(fixture_read("game/log"), "name=lamp-"));

    terminal_start(&terminal,
                   (TerminalSetup){.arguments = {"--hosted=game"}, .environment = {AS_BOB}});
    driver_wait_for(&terminal, "banned here: for rude names");
    terminal_end(&terminal);
    admin("unban " ADA_ID);
    admin("forget " ADA_ID);
    ck_assert(!file_exists("game/players/" ADA_ID) && !file_exists("game/players/" BOB_ID));
}
END_TEST

START_TEST(each_guest_has_a_try_at_the_daily)
{
    Terminal terminal;

    host_fixture_set_up();
    for (int i = 0; i < 2; i++) {
        host_fixture_visit(&terminal, AS_GUEST, NULL);
        driver_click(&terminal, "Daily descent");
        driver_click(&terminal, "Begin");
        driver_wait_for(&terminal, "Health");
        driver_quit(&terminal);
    }
    ASSERT_CONTAINS(run_program_output("--hosted=game --scores=daily"), "\t2\tguest-");
}
END_TEST

START_TEST(the_host_announces_closes_the_doors_and_ends_every_game)
{
    Terminal playing;
    Terminal late;

    host_fixture_set_up();
    host_fixture_visit(&playing, AS_ADA, NULL);
    admin("announce Cake at eight");
    driver_wait_for(&playing, "Cake at eight");
    driver_type(&playing, ENTER, "New game");
    driver_click(&playing, "Endless descent");
    driver_wait_for(&playing, "Health");
    admin("close back at ten");
    driver_wait_for(&playing, "The hall is closing: back at ten");
    terminal_start(&late, (TerminalSetup){.arguments = {"--hosted=game"}, .environment = {AS_BOB}});
    driver_wait_for(&late, "the hall is closed for now: back at ten");
    terminal_end(&late);
    admin("end lamp-52de time is up");
    driver_wait_for(&playing, "The host has ended your game: time is up");
    driver_wait_for_exit(&playing);
    terminal_end(&playing);
    admin("end-all");
    admin("open");
    host_fixture_visit(&playing, AS_ADA, NULL);
    ck_assert(driver_sees(&playing, "Continue") && !driver_sees(&playing, "closing"));
    driver_quit(&playing);
}
END_TEST

START_TEST(a_room_can_be_closed_and_chat_is_logged_only_when_the_prompt_says_so)
{
    Terminal ada;
    Terminal bob;

    host_fixture_set_up();
    host_fixture_visit(&ada, AS_ADA, NULL);
    driver_click(&ada, "Play together");
    driver_click(&ada, "Start co-op in the keep");
    driver_wait_for(&ada, "in the room");
    driver_type(&ada, "t", "Say: ");
    driver_type(&ada, "quiet" ENTER, "lamp-52de: quiet");
    admin("chat-log on");
    driver_type(&ada, "t", "Say (logged): ");
    driver_type(&ada, "loud" ENTER, "lamp-52de: loud");
    ASSERT_CONTAINS(fixture_read("game/log"), "text=hall: loud");
    ck_assert_ptr_null(strstr(fixture_read("game/log"), "quiet"));

    driver_type(&ada, ESCAPE, "Newcomers");
    driver_click(&ada, "Newcomers");
    driver_wait_for(&ada, "kept out");
    driver_click(&ada, "Watchers");
    driver_wait_until_gone(&ada, "let in");
    host_fixture_visit(&bob, AS_BOB, NULL);
    driver_click(&bob, "Watch");
    driver_wait_for(&bob, "allows no watchers");
    driver_click(&bob, "Back");
    driver_click(&bob, "Play together");
    driver_click(&bob, "Join hall");
    driver_wait_for(&bob, "closed the");
    driver_quit(&bob);
    driver_quit(&ada);
}
END_TEST

START_TEST(every_level_of_the_host_is_on_some_page)
{
    Terminal terminal;

    set_up_with_level();
    for (int i = 0; i < 16; i++)
        fixture_write(path_of("game/levels/a%d.map", i).text, "grid\n>.G\n");
    host_fixture_visit(&terminal, AS_ADA, NULL);
    driver_click(&terminal, "Other levels");
    driver_click(&terminal, "More levels");
    driver_click(&terminal, "purse.map");
    driver_wait_for(&terminal, "Health");
    driver_quit(&terminal);
}
END_TEST

/* The idler comes later and has a longer limit, so once they are dropped the watcher's has passed.
 */
START_TEST(a_watcher_outlasts_the_idle_limit_while_the_game_goes_on)
{
    Terminal player;
    Terminal watcher;
    Terminal idler;

    set_up_with_level();
    terminal_start(&player, (TerminalSetup){.arguments = {"--hosted=game", "game/levels/purse.map"},
                                            .environment = {AS_ADA}});
    driver_wait_for(&player, "Health");
    terminal_start(&watcher, (TerminalSetup){.arguments = {"--hosted=game", "--watch", "--idle=4"},
                                             .environment = {AS_BOB}});
    driver_wait_for(&watcher, "WATCHING");
    terminal_start(&idler, (TerminalSetup){.arguments = {"--hosted=game", "--idle=5"},
                                           .environment = {AS_GUEST}});
    for (const Micros since = clock_now(); !driver_sees(&idler, "without a key");) {
        terminal_step(&player);
        terminal_step(&watcher);
        driver_wait_step(&idler, since, "the idler is dropped");
    }
    ck_assert(driver_sees(&watcher, "WATCHING"));
    terminal_end(&idler);
    driver_quit(&watcher);
    driver_quit(&player);
}
END_TEST

TEST_SUITE("club", cases)
{
    tcase_add_test(cases, tries_are_counted_and_a_rivals_run_is_shown_only_after_them);
    tcase_add_test(cases, a_try_counts_as_it_stands_at_the_close_and_its_seed_is_never_shown);
    tcase_add_test(cases, a_board_has_each_player_once_by_the_name_that_they_have_now);
    tcase_add_test(cases, a_code_joins_a_browser_to_a_key_with_its_save_and_gives_no_second_try);
    tcase_add_test(cases, the_host_joins_and_parts_keys_and_forgets_a_player_but_not_their_ban);
    tcase_add_test(cases, each_guest_has_a_try_at_the_daily);
    tcase_add_test(cases, the_host_announces_closes_the_doors_and_ends_every_game);
    tcase_add_test(cases, a_room_can_be_closed_and_chat_is_logged_only_when_the_prompt_says_so);
    tcase_add_test(cases, every_level_of_the_host_is_on_some_page);
    tcase_add_test(cases, a_watcher_outlasts_the_idle_limit_while_the_game_goes_on);
}
