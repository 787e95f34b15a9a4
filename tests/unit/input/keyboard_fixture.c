#include "unit/input/keyboard_fixture.h"

enum { TICK_MS = GAME_TICK / MILLISECONDS(1), HALL_SIDE = 41 };

static const char *wide_hall(void)
{
    static char map[HALL_SIDE * (HALL_SIDE + 1) + 1];

    for (int i = 0; i < HALL_SIDE * (HALL_SIDE + 1); i++)
        map[i] = i % (HALL_SIDE + 1) == HALL_SIDE ? '\n' : '.';
    map[HALL_SIDE / 2 * (HALL_SIDE + 2)] = '>';
    return map;
}

void keyboard_open(Keyboard *keyboard, KeyTiming timing, const char *map)
{
    *keyboard = (Keyboard){.bindings = bindings_default(), .timing = timing, .now_ms = 5007};
    test_game_from_text(&keyboard->game, map != NULL ? map : wide_hall());
    controls_init(&keyboard->controls);
    controls_set_releases(&keyboard->controls, timing.period_ms == 0);
}

void keyboard_close(Keyboard *keyboard)
{
    test_game_free(&keyboard->game);
}

void keyboard_clear_counts(Keyboard *keyboard)
{
    keyboard->walked_tiles = keyboard->strafed_tiles = keyboard->turned_degrees = 0;
    keyboard->standing_ticks = keyboard->still_ticks = 0;
    keyboard->fired_ticks = keyboard->used_ticks = 0;
}

static double degrees_of(Angle angle)
{
    return (double)angle_difference(0, angle) * 180 / ANGLE_HALF;
}

static void tick(Keyboard *keyboard)
{
    static const double speed_per_tile = SPEED_TILE_PER_SECOND * GAME_TICKS_PER_SECOND;
    const Command command = controls_tick(&keyboard->controls, &keyboard->game.game, 0);

    test_game_run(&keyboard->game, command, 1);
    keyboard->last = command;
    keyboard->walked_tiles += command.forward / speed_per_tile;
    keyboard->strafed_tiles += command.strafe / speed_per_tile;
    keyboard->turned_degrees += degrees_of(command.turn);
    keyboard->standing_ticks += command.forward == 0;
    keyboard->still_ticks += command.turn == 0;
    keyboard->fired_ticks += command.fire;
    keyboard->used_ticks += command.use;
    if (command_speed(&command) != 0 || command.turn != 0)
        keyboard->last_move_ms = keyboard->now_ms;
}

void keyboard_wait(Keyboard *keyboard, int milliseconds)
{
    for (int i = 0; i < milliseconds; i++) {
        if (++keyboard->now_ms % TICK_MS == 0)
            tick(keyboard);
    }
}

void keyboard_send(Keyboard *keyboard, Key key, KeyPhase phase)
{
    const KeyEvent event = {.key = key, .symbol = key, .phase = phase};
    const Action action = bindings_find(&keyboard->bindings, &event);

    controls_key(&keyboard->controls, &event, action, MILLISECONDS(keyboard->now_ms));
    if (phase == KEY_PRESSED && !key_repeat_is_streaming(&keyboard->controls.repeat))
        controls_perform(&keyboard->controls, action);
}

void keyboard_tap(Keyboard *keyboard, Key key)
{
    keyboard_send(keyboard, key, KEY_PRESSED);
}

void keyboard_repeat(Keyboard *keyboard, Key key, int repeats)
{
    const int bunch = int_max(keyboard->timing.bunch, 1);

    for (int sent = 0; sent < repeats; sent += bunch) {
        keyboard_wait(keyboard, bunch * keyboard->timing.period_ms);
        for (int i = 0; i < bunch; i++)
            keyboard_tap(keyboard, key);
    }
}

void keyboard_hold(Keyboard *keyboard, Key key, int repeats)
{
    keyboard_tap(keyboard, key);
    keyboard_wait(keyboard, keyboard->timing.delay_ms - keyboard->timing.period_ms);
    keyboard_repeat(keyboard, key, repeats);
}

double keyboard_facing_degrees(Keyboard *keyboard)
{
    return degrees_of(keyboard_player(keyboard)->facing);
}
