/* Drives the real game from a test. */
#include "terminal/game_driver.h"

#include "support/fixture.h"
#include "support/runner.h"

#include <stdio.h>

void player_wait_a_little(Terminal *terminal, Micros since, const char *condition)
{
    static const Micros timeout = 30 * SECOND;

    if (clock_now() - since > timeout)
        ck_abort_msg("never: %s\n%.2500s", condition, emulator_text(&terminal->emulator));
    terminal_pump(terminal);
}

bool player_sees(Terminal *terminal, const char *text)
{
    return strstr(emulator_text(&terminal->emulator), text) != NULL;
}

void player_awaits(Terminal *terminal, const char *text)
{
    for (const Micros since = clock_now(); !player_sees(terminal, text);)
        player_wait_a_little(terminal, since, text);
}

void player_awaits_no(Terminal *terminal, const char *text)
{
    AWAIT(terminal, !player_sees(terminal, text));
}

static bool shows_in_top_half(Terminal *terminal, const char *text)
{
    const char *screen = emulator_text(&terminal->emulator);
    const char *found = strstr(screen, text);

    return found != NULL && (size_t)(found - screen) < strlen(screen) / 2;
}

void player_awaits_figure(Terminal *terminal, const char *name)
{
    AWAIT(terminal, shows_in_top_half(terminal, name));
}

void player_starts(Terminal *terminal, TerminalSetup setup)
{
    terminal_start(terminal, setup);
    player_awaits(terminal, " quit");
}

void player_roams(Terminal *terminal, TerminalSetup setup)
{
    setup.level = fixture_path("keep.map");
    player_starts(terminal, setup);
}

void player_types(Terminal *terminal, const char *keys, const char *text)
{
    terminal_send(terminal, keys);
    player_awaits(terminal, text);
}

void player_clicks(Terminal *terminal, const char *text)
{
    player_awaits(terminal, text);

    const char *screen = emulator_text(&terminal->emulator);
    const int offset = (int)(strstr(screen, text) - screen);
    const int line_bytes = terminal->emulator.cols + 1;
    const int col = offset % line_bytes + 1;
    const int row = offset / line_bytes + 1;
    char bytes[64];

    snprintf(bytes, sizeof bytes, "\033[<0;%d;%dM\033[<0;%d;%dm", col, row, col, row);
    terminal_send(terminal, bytes);
}

void player_catches_up(Terminal *terminal)
{
    player_types(terminal, "?", "KEYS");
    terminal_send(terminal, "?");
    player_awaits_no(terminal, "KEYS");
}

void player_awaits_rest(Terminal *terminal)
{
    if (!player_sees(terminal, " fps "))
        terminal_send(terminal, "i");
    AWAIT(terminal, player_sees(terminal, "ms  still") && terminal_is_drained(terminal));
}

int player_awaits_end(Terminal *terminal)
{
    AWAIT(terminal, terminal->ended);

    /* Twice, because what arrives last may itself be answered and echoed. */
    for (int i = 0; i < 2; i++) {
        terminal_pump(terminal);
        AWAIT(terminal, terminal_is_drained(terminal));
    }
    return terminal->status;
}

void player_checks_terminal(Terminal *terminal)
{
    struct termios now;
    const struct termios *then = &terminal->settings_at_start;

    ck_assert_str_eq(emulator_left_changed(&terminal->emulator), "");
    ck_assert_int_eq(tcgetattr(terminal->master, &now), 0);
    ck_assert(now.c_iflag == then->c_iflag && now.c_oflag == then->c_oflag &&
              now.c_lflag == then->c_lflag);
    ck_assert_mem_eq(now.c_cc, then->c_cc, sizeof now.c_cc);

    const char *text = emulator_text(&terminal->emulator);
    ck_assert_msg(text[strspn(text, " \n")] == '\0', "left on the screen: %.200s",
                  text + strspn(text, " \n"));
}
