/* A keyboard, a clock and a game that the keyboard plays through the controls. */
#ifndef DIMHALL_TESTS_UNIT_INPUT_KEYBOARD_FIXTURE_H
#define DIMHALL_TESTS_UNIT_INPUT_KEYBOARD_FIXTURE_H

#include "input/controls.h"
#include "support/fixture.h"
#include "support/runner.h"

typedef struct {
    int delay_ms, period_ms; /* of auto-repeat; 0 for a terminal that reports releases */
    int bunch;               /* how many repeats the link delivers together; 0 for one by one */
} KeyTiming;

#define GNOME_TIMING ((KeyTiming){.delay_ms = 500, .period_ms = 30})
#define WITH_RELEASES ((KeyTiming){0})

/* It must not be moved. */
typedef struct {
    TestGame game;
    Controls controls;
    Bindings bindings;
    KeyTiming timing;
    int now_ms;
    Command last;

    /* Since keyboard_clear_counts. */
    double walked_tiles, strafed_tiles, turned_degrees; /* signed, as commanded */
    int standing_ticks;                                 /* without a step forward or back */
    int still_ticks;                                    /* without a turn */
    int fired_ticks, used_ticks;
    int last_move_ms;
} Keyboard;

/* `map` is the whole of a map, or NULL for a wide, empty hall with the player facing east. */
void keyboard_open(Keyboard *keyboard, KeyTiming timing, const char *map);
void keyboard_close(Keyboard *keyboard);

void keyboard_clear_counts(Keyboard *keyboard);
void keyboard_wait(Keyboard *keyboard, int milliseconds);
void keyboard_send(Keyboard *keyboard, Key key, KeyPhase phase);

/* A press, with no release. */
void keyboard_tap(Keyboard *keyboard, Key key);

/* Repeats of a key that is down. Returns right after the last has arrived. */
void keyboard_repeat(Keyboard *keyboard, Key key, int repeats);

/* A press, the keyboard's delay, and then the repeats. */
void keyboard_hold(Keyboard *keyboard, Key key, int repeats);

static inline Player *keyboard_player(Keyboard *keyboard)
{
    return test_game_player(&keyboard->game);
}

/* Clockwise from east, between -180 and 180. */
double keyboard_facing_degrees(Keyboard *keyboard);

#endif
