/* Nobody falls by accident, and the camera follows the ground. */
#include "unit/screens/frontend_fixture.h"

enum { TICK_MS = GAME_TICK / MILLISECONDS(1) };

static TestUi ui;
static int now_ms;

/* The start is `run_up` tiles from a drop, and the only way on. */
static void open_ledge(int run_up, bool has_releases)
{
    static const char map[] =
        "x = exit\ngrid\n>...........x\nfloors\n44444\nceilings\n************\n";

    ui_open(&ui, fixture_write("m", map), ROLE_PLAYER);
    ui_run(&ui)->game.players[0].position = vec_of(5 - run_up + 0.5, 0.5);
    controls_set_releases(&ui.frontend.flow.keys.controls, has_releases);
    now_ms = 5000;
}

static void wait_for(int milliseconds)
{
    for (int i = 0; i < milliseconds; i++) {
        if (++now_ms % TICK_MS == 0)
            ui_tick(&ui, 1);
    }
}

static void send(Key key, KeyPhase phase, int then_wait_ms)
{
    const Event event = {.kind = EVENT_KEY, .key = {.key = key, .symbol = key, .phase = phase}};

    frontend_event(&ui.frontend, &event, MILLISECONDS(now_ms));
    wait_for(then_wait_ms);
}

static bool has_fallen(void)
{
    return world_ground(&ui_run(&ui)->game.world, ui_run(&ui)->game.players[0].position) == 0;
}

static const struct {
    Key key;
    int degrees; /* at which the player faces */
    int run_up, delay_ms, period_ms, presses, bunch;
} approaches[] = {
    {'w', 0, 1, 0, 0, 1, 1},      {'w', 0, 1, 660, 40, 60, 1},  {'w', 0, 4, 250, 33, 90, 1},
    {'w', 0, 3, 500, 30, 90, 15}, {'w', 0, 3, 200, 200, 12, 1}, {'s', 180, 1, 500, 120, 20, 1},
    {'a', 90, 1, 500, 30, 40, 1}, {'c', 0, 4, 0, 0, 1, 1},      {'w', 0, 2, 400, 400, 4, 1},
    {'w', 0, 2, 600, 600, 9, 1},
};

START_TEST(without_releases_a_move_stops_at_a_drop_and_one_more_press_goes_over)
{
    const Key key = approaches[_i].key;

    open_ledge(approaches[_i].run_up, false);
    ui_run(&ui)->game.players[0].facing = ANGLE_DEGREES(approaches[_i].degrees);
    send(key, KEY_PRESSED, approaches[_i].delay_ms);
    for (int i = 1; i < approaches[_i].presses; i++)
        send(key, KEY_PRESSED,
             i % approaches[_i].bunch == 0 ? approaches[_i].bunch * approaches[_i].period_ms : 0);
    wait_for(3000);
    ck_assert(!has_fallen() && ui_run(&ui)->game.players[0].position.x == 5 * FIXED_ONE - 1);
    send(key, KEY_PRESSED, 600);
    ck_assert(has_fallen());
    ui_close(&ui);
}
END_TEST

START_TEST(with_releases_no_other_key_tips_a_held_walk_over)
{
    open_ledge(3, true);
    send('w', KEY_PRESSED, 2000);
    send('w', KEY_REPEATED, 500);
    for (const char *key = " ad"; *key != '\0'; key++) {
        send((Key)*key, KEY_PRESSED, 500);
        send((Key)*key, KEY_RELEASED, 500);
    }
    send('w', KEY_RELEASED, 100);
    ck_assert(!has_fallen());
    send('w', KEY_PRESSED, 60);
    ck_assert(has_fallen());
    ui_close(&ui);
}
END_TEST

START_TEST(a_journey_stops_at_a_drop_and_goes_on_at_one_more_press)
{
    open_ledge(4, false);
    for (int i = 0; i < ui_run(&ui)->level.width; i++)
        ui_run(&ui)->game.world.tile_states[i].seen = true;
    send('>', KEY_PRESSED, 3000);
    ck_assert(!has_fallen() && !route_is_travelling(&ui.frontend.flow.keys.route));
    send('>', KEY_PRESSED, 3000);
    ck_assert_int_eq(coord_of(ui_run(&ui)->game.players[0].position).x,
                     ui_run(&ui)->level.width - 2);
    ui_close(&ui);
}
END_TEST

START_TEST(the_eye_climbs_smoothly_and_the_horizon_gives_way_to_stairs_and_keys)
{
    const Gaze *gaze = &ui.frontend.flow.session.camera.gaze;
    Fixed eye = EYE_HEIGHT;

    ui_open(
        &ui,
        fixture_write("m", "grid\n>...........\nfloors\n001234444444\nceilings\n************\n"),
        ROLE_PLAYER);
    send('w', KEY_PRESSED, 0);
    for (int tick = 0; tick < 90; tick++) {
        const Fixed before = eye;

        wait_for(TICK_MS);
        eye = world_eye(&ui_run(&ui)->game.world, ui_run(&ui)->game.players[0].position).height +
              gaze->lag;
        ck_assert(eye >= before && eye - before < FIXED_ONE / 12);
    }
    send('w', KEY_RELEASED, 1000);
    ck_assert(eye == FIXED_ONE + EYE_HEIGHT && gaze->tilt > 0);
    ui_run(&ui)->game.players[0].position = vec_of(5.5, 0.5);
    ui_run(&ui)->game.players[0].facing = ANGLE_HALF;
    send(KEY_PAGE_UP, KEY_PRESSED, 0);
    ck_assert_int_eq(gaze->glance, 1);
    wait_for(1000);
    ck_assert(gaze->glance == 0 && gaze->tilt < 0);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("brink", cases)
{
    ADD_FOR_EACH(cases, without_releases_a_move_stops_at_a_drop_and_one_more_press_goes_over,
                 approaches);
    tcase_add_test(cases, with_releases_no_other_key_tips_a_held_walk_over);
    tcase_add_test(cases, a_journey_stops_at_a_drop_and_goes_on_at_one_more_press);
    tcase_add_test(cases, the_eye_climbs_smoothly_and_the_horizon_gives_way_to_stairs_and_keys);
}
