/* The game inside real zellij, with a private socket. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include <stdlib.h>

/* Its server ends with the terminal, however the test ends. */
static void start_zellij(Terminal *terminal, TerminalSetup setup)
{
    fixture_write("config.kdl", "on_force_close \"quit\"\n"
                                "default_shell \"/bin/sh\"\n"
                                "session_serialization false\n"
                                "show_startup_tips false\n"
                                "show_release_notes false\n"
                                "pane_frames false\n");
    fixture_write("layout.kdl", "layout { pane; }\n");
    setenv("LEVEL", fixture_path("keep.map"), true);
    setup.program = "/bin/sh";
    setup.arguments[0] = "-c";
    setup.arguments[1] = "export HOME=$PWD XDG_CACHE_HOME=$PWD XDG_DATA_HOME=$PWD TMPDIR=$PWD "
                         "ZELLIJ_SOCKET_DIR=$PWD PS1=ready: SSH_CONNECTION='::1 1 ::1 22'; "
                         "exec \"$DIMHALL_ZELLIJ/zellij\" -c config.kdl -n layout.kdl -s s";
    setup.profile = PROFILE_PLAIN;
    terminal_start(terminal, setup);
    driver_wait_for(terminal, "ready:");
}

static void end_zellij(Terminal *terminal)
{
    terminal_send(terminal, "exit\r");
    driver_wait_for_exit(terminal);
    terminal_end(terminal);
}

START_TEST(zellij_is_known_for_a_multiplexer_whose_receipts_say_nothing_of_the_link)
{
    Terminal terminal;

    start_zellij(&terminal, (TerminalSetup){.cols = 100, .rows = 50});
    driver_type(&terminal, "\"$DIMHALL\" --diagnose; echo in=$ZELLIJ status=$?\r", "status=0");
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "in=0");
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "multiplexer:         zellij");
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "only from the multiplexer");
    end_zellij(&terminal);
}
END_TEST

START_TEST(the_game_plays_in_zellij_and_leaves_its_shell_in_order)
{
    Terminal terminal;

    start_zellij(&terminal, (TerminalSetup){.kbit = 1500, .round_trip_ms = 40});
    driver_type(&terminal, "\"$DIMHALL\" --sound=off \"$LEVEL\"; echo status=$?\r", " quit");
    driver_show_position(&terminal);
    driver_type(&terminal, "\033", "MENU");
    driver_type(&terminal, "\003", "status=0");
    end_zellij(&terminal);
}
END_TEST

TEST_SUITE("zellij", cases)
{
    if (getenv("DIMHALL_ZELLIJ") == NULL) {
        runner_skip("every test", "zellij in $DIMHALL_ZELLIJ");
        return;
    }
    tcase_add_test(cases, zellij_is_known_for_a_multiplexer_whose_receipts_say_nothing_of_the_link);
    tcase_add_test(cases, the_game_plays_in_zellij_and_leaves_its_shell_in_order);
}
