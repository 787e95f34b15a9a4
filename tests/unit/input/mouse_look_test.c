/* Turning, firing and changing weapon by the mouse. */
#include "unit/input/keyboard_fixture.h"

enum { COLS = 80, SPEED = 5 };

static void send_at_speed(Keyboard *keyboard, MousePhase phase, int col, int speed)
{
    const MouseEvent event = {.phase = phase, .button = BUTTON_LEFT, .col = col};

    mouse_look_event(&keyboard->controls.mouse, &event, COLS, speed);
}

static void send(Keyboard *keyboard, MousePhase phase, int col)
{
    send_at_speed(keyboard, phase, col, SPEED);
}

static const struct {
    int speed, cols_per_report;
    double degrees;
} sweeps[] = {{SPEED, 1, 45}, {SPEED, 20, 45}, {1, 4, 9}, {10, 4, 90}};

START_TEST(the_view_follows_the_pointer_however_few_reports_come)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    for (int col = 30; col <= 50; col += sweeps[_i].cols_per_report) {
        send_at_speed(&keyboard, MOUSE_MOVED, col, sweeps[_i].speed);
        keyboard_wait(&keyboard, 10);
    }
    keyboard_wait(&keyboard, 200);
    ck_assert_double_eq_tol(keyboard.turned_degrees, sweeps[_i].degrees, 0.01);
    ck_assert(controls_are_idle(&keyboard.controls) && keyboard.fired_ticks == 0);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_pointer_at_rest_by_an_edge_turns_on_and_says_so_but_not_for_ever)
{
    const bool is_right = _i == 1;
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    send(&keyboard, MOUSE_MOVED, is_right ? COLS - 1 : 0);
    keyboard_wait(&keyboard, 2000);
    ck_assert_double_eq_tol(keyboard.turned_degrees, is_right ? 300 : -300, 1);
    ck_assert_uint_eq(controls_ongoing(&keyboard.controls),
                      action_bit(is_right ? ACTION_TURN_RIGHT : ACTION_TURN_LEFT));
    keyboard_wait(&keyboard, 9000);
    ck_assert(controls_are_idle(&keyboard.controls));
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(the_button_fires_from_its_press_to_its_release_even_if_it_slips)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    send(&keyboard, MOUSE_PRESSED, 40);
    keyboard_wait(&keyboard, 20);
    ck_assert(keyboard.last.fire);
    send(&keyboard, MOUSE_DRAGGED, 41);
    keyboard_wait(&keyboard, 1000);
    ck_assert(keyboard.last.fire);
    send(&keyboard, MOUSE_RELEASED, 41);
    keyboard_wait(&keyboard, 20);
    ck_assert(!keyboard.last.fire);

    keyboard_clear_counts(&keyboard);
    send(&keyboard, MOUSE_PRESSED, 41);
    send(&keyboard, MOUSE_RELEASED, 41);
    keyboard_wait(&keyboard, 100);
    ck_assert_int_eq(keyboard.fired_ticks, 1);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(one_flick_of_the_wheel_takes_the_next_weapon_that_is_carried)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, NULL);
    for (int i = 0; i < 4; i++) {
        send(&keyboard, MOUSE_WHEEL_DOWN, 40);
        keyboard_wait(&keyboard, 20);
    }
    keyboard_wait(&keyboard, 200);
    ck_assert_int_eq(keyboard_player(&keyboard)->inventory.chosen, WEAPON_POLE);
    send(&keyboard, MOUSE_WHEEL_UP, 40);
    keyboard_wait(&keyboard, 20);
    ck_assert_int_eq(keyboard_player(&keyboard)->inventory.chosen, WEAPON_PISTOL);
    keyboard_close(&keyboard);
}
END_TEST

TEST_SUITE("mouse_look", cases)
{
    ADD_FOR_EACH(cases, the_view_follows_the_pointer_however_few_reports_come, sweeps);
    tcase_add_loop_test(cases, a_pointer_at_rest_by_an_edge_turns_on_and_says_so_but_not_for_ever,
                        0, 2);
    tcase_add_test(cases, the_button_fires_from_its_press_to_its_release_even_if_it_slips);
    tcase_add_test(cases, one_flick_of_the_wheel_takes_the_next_weapon_that_is_carried);
}
