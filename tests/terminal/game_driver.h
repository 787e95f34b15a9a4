/* What a test does at the terminal. Every wait is for a condition, and fails if that never comes.
 */
#ifndef DIMHALL_TESTS_TERMINAL_GAME_DRIVER_H
#define DIMHALL_TESTS_TERMINAL_GAME_DRIVER_H

#include "support/terminal.h"
#include "term/clock.h"

/* Pumps once, and fails the test if it has waited far too long. Use it through AWAIT. */
void player_wait_a_little(Terminal *terminal, Micros since, const char *condition);

#define AWAIT(terminal, condition)                         \
    for (const Micros since_ = clock_now(); !(condition);) \
    player_wait_a_little(terminal, since_, #condition)

bool player_sees(Terminal *terminal, const char *text);
void player_awaits(Terminal *terminal, const char *text);
void player_awaits_no(Terminal *terminal, const char *text);

/* Waits for a name over the head of someone near, which is well above the feed. */
void player_awaits_figure(Terminal *terminal, const char *name);

/* Starts the program and waits for its status line. */
void player_starts(Terminal *terminal, TerminalSetup setup);

/* The same, in a keep that is empty at the usual skill. */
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
