/* Drives the real game from a test. Every wait is for a condition, and fails if it never holds. */
#ifndef DIMHALL_TESTS_TERMINAL_GAME_DRIVER_H
#define DIMHALL_TESTS_TERMINAL_GAME_DRIVER_H

#include "support/terminal.h"
#include "term/clock.h"

/* Pumps once, and fails the test if it has waited far too long. Use it through AWAIT. */
void driver_wait_step(Terminal *terminal, Micros since, const char *condition);

/* Pumps the terminal until the condition holds. */
#define AWAIT(terminal, condition)                         \
    for (const Micros since_ = clock_now(); !(condition);) \
    driver_wait_step(terminal, since_, #condition)

/* True if the screen shows `text`, in which '#' stands for any character past ASCII. */
bool driver_sees(Terminal *terminal, const char *text);

/* Waits until the screen shows `text`. */
void driver_wait_for(Terminal *terminal, const char *text);

/* Waits until the screen does not show `text`. */
void driver_wait_until_gone(Terminal *terminal, const char *text);

/* Waits for a nearby player's name tag: `name` in the screen's top half, above the chat lines. */
void driver_wait_for_name_tag(Terminal *terminal, const char *name);

/* Starts the program and waits for its status line. */
void driver_start(Terminal *terminal, TerminalSetup setup);

/*
 * Starts the program on tests/maps/keep.map, which has no enemies at the default skill, and waits
 * for its status line.
 */
void driver_start_in_empty_level(Terminal *terminal, TerminalSetup setup);

/* Sends keys and waits for what they should bring up. */
void driver_type(Terminal *terminal, const char *keys, const char *text);

/* Presses and releases the left button on the first place where the screen shows `text`. */
void driver_click(Terminal *terminal, const char *text);

/* Opens and closes the help, which proves that everything sent before has been dealt with. */
void driver_sync(Terminal *terminal);

/* Shows the overlay that has the position, as " 1.5,2.5  90 deg  textured ". */
void driver_show_position(Terminal *terminal);

/* Shows the link's figures, and waits until they say that the picture is still. */
void driver_wait_until_still(Terminal *terminal);

/*
 * For a game that gets no answers. Waits until it asks again for a receipt, with nothing drawn
 * since it last asked, which it does after running on for half a second or more.
 */
void driver_wait_for_repeated_query(Terminal *terminal);

/* Waits until the status bar is below the first `rows` rows, as after a window has grown. */
void driver_wait_for_status_below(Terminal *terminal, int rows);

/* The option with which the game writes its sound to a file. */
#define SOUND_TO_FILE "--sound-command=cat >heard"

/* The size of that file, or -1 if there is none. */
off_t driver_sound_bytes(void);

/* Waits for the program to end and the link to drain. Returns the status, as from wait(). */
int driver_wait_for_exit(Terminal *terminal);

/* Presses Ctrl-C, which must end the program with success, and ends the terminal. */
void driver_quit(Terminal *terminal);

/* Fails unless modes, palette and tty settings are as at the start, and nothing was echoed. */
void driver_assert_restored(Terminal *terminal);

#endif
