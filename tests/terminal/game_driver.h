/* Drives the real game from a test. Every wait is for a condition, and fails if it never holds. */
#ifndef DIMHALL_TESTS_TERMINAL_GAME_DRIVER_H
#define DIMHALL_TESTS_TERMINAL_GAME_DRIVER_H

#include "support/terminal.h"
#include "term/clock.h"

/* Pumps once, and fails the test if it has waited far too long. Use it through AWAIT. */
void player_wait_a_little(Terminal *terminal, Micros since, const char *condition);

/* Pumps the terminal until the condition holds. */
#define AWAIT(terminal, condition)                         \
    for (const Micros since_ = clock_now(); !(condition);) \
    player_wait_a_little(terminal, since_, #condition)

/* True if the screen shows `text`, in which '#' stands for any character past ASCII. */
bool player_sees(Terminal *terminal, const char *text);

/* Waits until the screen shows `text`. */
void player_awaits(Terminal *terminal, const char *text);

/* Waits until the screen does not show `text`. */
void player_awaits_no(Terminal *terminal, const char *text);

/* Waits for a nearby player's name tag: `name` in the screen's top half, above the chat lines. */
void player_awaits_figure(Terminal *terminal, const char *name);

/* Starts the program and waits for its status line. */
void player_starts(Terminal *terminal, TerminalSetup setup);

/*
 * Starts the program on tests/maps/keep.map, which has no enemies at the default skill, and waits
 * for its status line.
 */
void player_roams(Terminal *terminal, TerminalSetup setup);

/* Sends keys and waits for what they should bring up. */
void player_types(Terminal *terminal, const char *keys, const char *text);

/* Presses and releases the left button on the first place where the screen shows `text`. */
void player_clicks(Terminal *terminal, const char *text);

/* Opens and closes the help, which proves that everything sent before has been dealt with. */
void player_catches_up(Terminal *terminal);

/* Shows the link's figures, and waits until they say that the picture is still. */
void player_awaits_rest(Terminal *terminal);

/* Waits for the program to end and the link to drain. Returns the status, as from wait(). */
int player_awaits_end(Terminal *terminal);

/* Fails unless modes, palette and tty settings are as at the start, and nothing was echoed. */
void player_checks_terminal(Terminal *terminal);

#endif
