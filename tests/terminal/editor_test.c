/* The editor in the real program, at 80x24 in a terminal that sends only presses. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"
#include "terminal/program_run.h"

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

static void start_editor(Terminal *terminal)
{
    terminal_start(terminal,
                   (TerminalSetup){.arguments = {"--edit", "first.map"}, .profile = PROFILE_PLAIN});
    driver_wait_for(terminal, "Brush wall brick");
}

/* The five-minute level of dimhall-map(5), a step at a time. */
static const struct {
    const char *keys, *shown;
} steps[] = {
    {"wwwddddo ssssssdddddd ", "12,6 wall brick"},
    {"wwwb\t3", "1 of 15: door"},
    {"\033[B\033[C\r ", "12,3 exit"},
    {"aaaaaa\t\033[A\033[C\r ", "6,3 door lock=gold"},
    {"aaasss\t\033[C\033[C\033[C\r ", "3,6 secret"},
    {"sxsx", "3,8 floor"},
    {"wd\t6\033[B\033[C\033[C\r ", "4,7 item key-gold"},
    {"wwwwwdddddd\t5\033[C\r ", "10,2 lamp great"},
    {"\023", "Saved first.map"},
    {"t", "The bot reached the exit"},

    /* Now it is played from the start, with the position shown. */
    {"saaaaaaaap", "back to the editor"},
    {"iw", " 3.5,3.5 "},
    {"\033[C", " 15 deg"},
    {"\033[C", " 30 deg"},
    {"\033[C", " 45 deg"},
    {"\033[C", " 60 deg"},
    {"\033[C", " 75 deg"},
    {"\033[C", " 90 deg"},
    {"w", " 3.5,4.5 "},
    {"w", " 3.5,5.5 "},
    {"e", "A secret!"},
};

/* A journey ends at each thing that is found, so the key begins another once all is at rest. */
static void travel_until(Terminal *terminal, const char *key, const char *text)
{
    static const char at_rest[] = "ms  still";

    for (const Micros since = clock_now(); !driver_sees(terminal, text);) {
        if (driver_sees(terminal, at_rest)) {
            terminal_send(terminal, key);
            driver_wait_until_gone(terminal, at_rest);
        }
        driver_wait_step(terminal, since, text);
    }
}

START_TEST(a_level_with_a_key_a_lamp_and_a_secret_is_built_from_nothing_and_played_through)
{
    Terminal terminal;

    start_editor(&terminal);
    for (int i = 0; i < COUNT_OF(steps); i++)
        driver_type(&terminal, steps[i].keys, steps[i].shown);
    travel_until(&terminal, "o", "Pistol Gold");
    travel_until(&terminal, "u", "Stairs open");
    travel_until(&terminal, ">", "You reached the exit");
    driver_wait_for(&terminal, "Lamps 1, secrets 1");
    driver_wait_for(&terminal, "No faults");
    terminal_send(&terminal, "q");
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    driver_assert_restored(&terminal);
    terminal_end(&terminal);
    ASSERT_CONTAINS(run_program_output("--check --strict first.map"), "doors=1 secrets=1 ");
    ASSERT_CONTAINS(run_program_output("--check first.map"), " lamps=1 ");
    ASSERT_CONTAINS(run_program_output("--autoplay --headless first.map"), "result=won");
}
END_TEST

START_TEST(work_survives_being_killed)
{
    Terminal terminal;

    start_editor(&terminal);
    driver_type(&terminal, "w ", "2,2 wall brick");
    kill(terminal.program, SIGKILL);
    AWAIT(&terminal, terminal.ended);
    terminal_end(&terminal);
    start_editor(&terminal);
    driver_wait_for(&terminal, "Your unsaved work is back");
    driver_type(&terminal, "w", "2,2 wall brick");
    terminal_end(&terminal);
}
END_TEST

static void visit(Terminal *terminal, const char *auth)
{
    terminal_start(terminal, (TerminalSetup){.arguments = {"--hosted=game", "--mouse"},
                                             .environment = {auth, "TERM=xterm-256color"},
                                             .profile = PROFILE_PLAIN});
    driver_wait_for(terminal, "Best scores");
}

START_TEST(a_visitor_publishes_a_sound_level_which_others_play_until_the_host_removes_it)
{
    Terminal ada;
    Terminal guest;

    mkdir("game", 0700);
    fixture_write("ada", "publickey ssh-ed25519 AAAAada\n");
    visit(&ada, "SSH_USER_AUTH=ada");
    driver_click(&ada, "Level editor");
    driver_click(&ada, "New level");
    driver_type(&ada, "../My Cell\r", "my-cell.map");
    driver_type(&ada, "ddd ?", "Publish");
    driver_click(&ada, "Publish");
    driver_wait_for(&ada, "cannot be published with a fault");
    driver_type(&ada, "u?", "Publish");
    driver_click(&ada, "Publish");
    driver_wait_for(&ada, "Published");
    driver_type(&ada, "g\r97x9\r", "A size is from 1x1 to 96x96");
    terminal_end(&ada);

    visit(&guest, "SSH_USER_AUTH");
    ck_assert(!driver_sees(&guest, "Level editor"));
    driver_click(&guest, "Other levels");
    driver_wait_for(&guest, "by lamp-");
    driver_click(&guest, "my-cell");
    driver_wait_for(&guest, "Health 100");
    terminal_end(&guest);

    char words[PATH_CAPACITY];
    path_format(words, "--hosted=game --admin unpublish %.9s my-cell",
                strstr(fixture_read("game/names"), "lamp-"));
    run_program_output(words);
    run_program_output("--hosted=game --admin editing off");
    visit(&ada, "SSH_USER_AUTH=ada");
    ck_assert(!driver_sees(&ada, "Other levels") && !driver_sees(&ada, "Level editor"));
    terminal_end(&ada);
}
END_TEST

#ifdef HAVE_LIBARCHIVE
START_TEST(a_visitor_publishes_an_episode_which_a_guest_plays_and_is_ranked_on)
{
    Terminal terminal;

    mkdir("game", 0700);
    fixture_write("ada", "publickey ssh-ed25519 AAAAada\n");
    visit(&terminal, "SSH_USER_AUTH=ada");
    driver_click(&terminal, "Level editor");
    driver_click(&terminal, "New episode");
    driver_type(&terminal, "Two Cells\r", "start.map");
    driver_type(&terminal, "\005", "Add a floor");
    driver_click(&terminal, "Add a floor");
    driver_type(&terminal, "Cellar\r", "cellar.map");
    driver_type(&terminal, "?", "Publish");
    driver_click(&terminal, "Publish");
    driver_wait_for(&terminal, "Published");
    terminal_end(&terminal);

    visit(&terminal, "SSH_USER_AUTH");
    driver_click(&terminal, "Other levels");
    driver_wait_for(&terminal, "by lamp-");
    driver_click(&terminal, "two-cells");
    driver_wait_for(&terminal, "Begin");
    driver_type(&terminal, "\r", "Health 100");
    driver_type(&terminal, "c", "FLOOR CLEARED");
    driver_type(&terminal, "\r", "Health 100");
    terminal_end(&terminal);
    ASSERT_CONTAINS(run_program_output("--hosted=game --scores"), "level-two-cells.");
    run_program_output("--hosted=game --admin publishing off");
    ASSERT_LACKS(run_program_output("--hosted=game --scores"), "two-cells");
}
END_TEST
#endif

TEST_SUITE("editor", cases)
{
#ifdef HAVE_LIBARCHIVE
    tcase_add_test(cases, a_visitor_publishes_an_episode_which_a_guest_plays_and_is_ranked_on);
#else
    runner_skip("publishing an episode", "libarchive");
#endif
    tcase_add_test(cases,
                   a_level_with_a_key_a_lamp_and_a_secret_is_built_from_nothing_and_played_through);
    tcase_add_test(cases, work_survives_being_killed);
    tcase_add_test(cases,
                   a_visitor_publishes_a_sound_level_which_others_play_until_the_host_removes_it);
}
