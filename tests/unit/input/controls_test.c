/* True holding where releases are reported, and cruising and turning round on any terminal. */
#include "unit/input/keyboard_fixture.h"

static const KeyTiming terminals[] = {{0}, {.delay_ms = 500, .period_ms = 30}};

static void tap_and_release(Keyboard *keyboard, Key key)
{
    keyboard_tap(keyboard, key);
    keyboard_send(keyboard, key, KEY_RELEASED);
}

static bool is_cruising(const Keyboard *keyboard)
{
    return (controls_ongoing(&keyboard->controls) & action_bit(ACTION_CRUISE)) != 0;
}

START_TEST(with_releases_everything_can_be_held_together)
{
    static const Key keys[] = {'w', 'd', KEY_ARROW_LEFT, ' ', KEY_SHIFT};
    Keyboard keyboard;

    keyboard_open(&keyboard, WITH_RELEASES, NULL);
    for (int i = 0; i < COUNT_OF(keys); i++)
        keyboard_tap(&keyboard, keys[i]);
    keyboard_wait(&keyboard, 5000);
    ck_assert(keyboard.last.forward == SPEED_RUN && keyboard.last.strafe == SPEED_RUN &&
              keyboard.last.fire);
    ck_assert_int_lt((int32_t)keyboard.last.turn, 0);

    keyboard_send(&keyboard, 'w', KEY_RELEASED);
    keyboard_send(&keyboard, KEY_SHIFT, KEY_RELEASED);
    keyboard_wait(&keyboard, 20);
    ck_assert(keyboard.last.forward == 0 && keyboard.last.strafe == SPEED_WALK);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(two_keys_for_one_action_are_held_apart)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, WITH_RELEASES, NULL);
    keyboard_tap(&keyboard, 'w');
    keyboard_tap(&keyboard, KEY_ARROW_UP);
    keyboard_send(&keyboard, 'w', KEY_RELEASED);
    keyboard_wait(&keyboard, 200);
    ck_assert_int_eq(keyboard.last.forward, SPEED_WALK);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_held_use_counts_once_and_a_tap_between_ticks_counts)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, WITH_RELEASES, NULL);
    keyboard_tap(&keyboard, 'e');
    keyboard_wait(&keyboard, 100);
    keyboard_send(&keyboard, 'e', KEY_REPEATED);
    tap_and_release(&keyboard, ' ');
    keyboard_wait(&keyboard, 100);
    ck_assert(keyboard.fired_ticks == 1 && keyboard.used_ticks == 1);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(a_cruise_outlasts_turning_and_firing_and_the_back_key_only_ends_it)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, terminals[_i], NULL);
    tap_and_release(&keyboard, 'c');
    keyboard_wait(&keyboard, 500);
    tap_and_release(&keyboard, 'l');
    keyboard_wait(&keyboard, 500);
    tap_and_release(&keyboard, ' ');
    keyboard_wait(&keyboard, 1000);
    ck_assert(is_cruising(&keyboard) && keyboard.standing_ticks == 0);

    keyboard_clear_counts(&keyboard);
    tap_and_release(&keyboard, 's');
    keyboard_wait(&keyboard, 1000);
    ck_assert(!is_cruising(&keyboard));
    ck_assert_double_eq_tol(keyboard.walked_tiles, 0, 0.1);
    keyboard_close(&keyboard);
}
END_TEST

static const struct {
    const char *map;
    int last_x; /* the tile where the cruise ends */
} cruises[] = {
    {.map = ">.....\n", .last_x = 5},
    {.map = ">..D..\n", .last_x = 5},
    {.map = "e = enemy sentry facing=east\ngrid\n>..D....e\n", .last_x = 2},
};

START_TEST(a_cruise_goes_through_doors_and_ends_at_a_wall_or_an_enemy)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, GNOME_TIMING, cruises[_i].map);
    keyboard_tap(&keyboard, 'c');
    keyboard_wait(&keyboard, 3000);
    ck_assert(!is_cruising(&keyboard));
    ck_assert_int_eq(coord_of(keyboard_player(&keyboard)->position).x, cruises[_i].last_x);
    keyboard_close(&keyboard);
}
END_TEST

START_TEST(one_key_turns_round)
{
    Keyboard keyboard;

    keyboard_open(&keyboard, terminals[_i], NULL);
    tap_and_release(&keyboard, 'x');
    keyboard_wait(&keyboard, 400);
    ck_assert_uint_eq(keyboard_player(&keyboard)->facing, ANGLE_HALF);
    keyboard_close(&keyboard);
}
END_TEST

TEST_SUITE("controls", cases)
{
    tcase_add_test(cases, with_releases_everything_can_be_held_together);
    tcase_add_test(cases, two_keys_for_one_action_are_held_apart);
    tcase_add_test(cases, a_held_use_counts_once_and_a_tap_between_ticks_counts);
    ADD_FOR_EACH(cases, a_cruise_outlasts_turning_and_firing_and_the_back_key_only_ends_it,
                 terminals);
    ADD_FOR_EACH(cases, a_cruise_goes_through_doors_and_ends_at_a_wall_or_an_enemy, cruises);
    ADD_FOR_EACH(cases, one_key_turns_round, terminals);
}
