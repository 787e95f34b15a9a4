/* Drives the real game from a test. */
#include "terminal/game_driver.h"

#include "support/fixture.h"
#include "support/runner.h"

#include <stdio.h>
#include <sys/stat.h>

/* These tests spend most of their time waiting for the game's clock or for a simulated link. */
__attribute__((constructor)) static void share_cores(void)
{
    runner_set_suites_per_core(3);
}

void driver_wait_step(Terminal *terminal, Micros since, const char *condition)
{
    static const Micros timeout = 30 * SECOND;

    if (clock_now() - since > timeout)
        ck_abort_msg("never: %s\n%.2500s", condition, emulator_text(&terminal->emulator));
    terminal_pump(terminal);
}

bool driver_sees(Terminal *terminal, const char *text)
{
    return strstr(emulator_text(&terminal->emulator), text) != NULL;
}

void driver_wait_for(Terminal *terminal, const char *text)
{
    for (const Micros since = clock_now(); !driver_sees(terminal, text);)
        driver_wait_step(terminal, since, text);
}

void driver_wait_until_gone(Terminal *terminal, const char *text)
{
    char condition[128];

    snprintf(condition, sizeof condition, "'%s' has gone", text);
    for (const Micros since = clock_now(); driver_sees(terminal, text);)
        driver_wait_step(terminal, since, condition);
}

static bool shows_in_top_half(Terminal *terminal, const char *text)
{
    const char *screen = emulator_text(&terminal->emulator);
    const char *found = strstr(screen, text);

    return found != NULL && (size_t)(found - screen) < strlen(screen) / 2;
}

void driver_wait_for_name_tag(Terminal *terminal, const char *name)
{
    AWAIT(terminal, shows_in_top_half(terminal, name));
}

void driver_start(Terminal *terminal, TerminalSetup setup)
{
    terminal_start(terminal, setup);
    driver_wait_for(terminal, " quit");
}

void driver_start_in_empty_level(Terminal *terminal, TerminalSetup setup)
{
    setup.level = fixture_path("keep.map");
    driver_start(terminal, setup);
}

void driver_type(Terminal *terminal, const char *keys, const char *text)
{
    terminal_send(terminal, keys);
    driver_wait_for(terminal, text);
}

void driver_click(Terminal *terminal, const char *text)
{
    driver_wait_for(terminal, text);

    const char *screen = emulator_text(&terminal->emulator);
    const int offset = (int)(strstr(screen, text) - screen);
    const int line_bytes = terminal->emulator.cols + 1;
    const int col = offset % line_bytes + 1;
    const int row = offset / line_bytes + 1;
    char bytes[64];

    snprintf(bytes, sizeof bytes, "\033[<0;%d;%dM\033[<0;%d;%dm", col, row, col, row);
    terminal_send(terminal, bytes);
}

void driver_sync(Terminal *terminal)
{
    driver_type(terminal, "?", "KEYS");
    terminal_send(terminal, "?");
    driver_wait_until_gone(terminal, "KEYS");
}

void driver_show_position(Terminal *terminal)
{
    if (!driver_sees(terminal, " fps "))
        driver_type(terminal, "i", " deg ");
}

void driver_wait_until_still(Terminal *terminal)
{
    if (!driver_sees(terminal, " fps "))
        terminal_send(terminal, "i");
    AWAIT(terminal, driver_sees(terminal, "ms  still") && terminal_is_drained(terminal));
}

void driver_wait_for_repeated_query(Terminal *terminal)
{
    const Emulator *emulator = &terminal->emulator;
    const int before = emulator->receipts;

    AWAIT(terminal, emulator->receipts > before && emulator->receipts_since_text > 1);
}

void driver_wait_for_status_below(Terminal *terminal, int rows)
{
    Emulator *emulator = &terminal->emulator;
    const int offset = rows * (emulator->cols + 1);

    AWAIT(terminal, strstr(emulator_text(emulator) + offset, "Health") != NULL);
}

off_t driver_sound_bytes(void)
{
    struct stat status;

    return stat("heard", &status) == 0 ? status.st_size : -1;
}

int driver_wait_for_exit(Terminal *terminal)
{
    AWAIT(terminal, terminal->ended);

    /* Twice, because what arrives last may itself be answered and echoed. */
    for (int i = 0; i < 2; i++) {
        terminal_pump(terminal);
        AWAIT(terminal, terminal_is_drained(terminal));
    }
    return terminal->status;
}

void driver_assert_restored(Terminal *terminal)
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

void driver_quit(Terminal *terminal)
{
    terminal_send(terminal, "\003");
    ck_assert_int_eq(driver_wait_for_exit(terminal), 0);
    terminal_end(terminal);
}
