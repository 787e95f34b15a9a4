/* What a journey spends, takes and says, and how it ends. */
#include "unit/screens/frontend_fixture.h"

#include "session/travel.h"

#include <stdio.h>

static Game *open_explored(TestUi *ui, const char *grid)
{
    char map[1000];

    snprintf(map, sizeof map,
             "dimhall-map 3\nl = lamp small\nI = lamp small lit=yes\nL = lamp great\nx = exit\np = "
             "item pouch\n"
             "t = item tonic\ns = enemy sentry facing=north\n"
             "h = enemy hound\n| = grate\nr = exit second=yes\ngrid\n%s",
             grid);
    ui_open(ui, fixture_write("m", map), ROLE_PLAYER);
    ui->frontend.settings.values[SETTING_TIME] = TIME_STEP;
    for (int i = 0; i < ui_run(ui)->level.width * ui_run(ui)->level.height; i++)
        ui_run(ui)->game.world.tile_states[i].seen = true;
    return &ui_run(ui)->game;
}

static void travel(TestUi *ui, Key key)
{
    ui_tap(ui, key);
    ui_tick(ui, 2000);
    ck_assert(!frontend_wants_ticks(&ui->frontend));
}

START_TEST(the_enemy_that_ends_a_journey_is_named_marked_and_faced_even_from_the_map)
{
    const bool was_awake = _i == 1;
    TestUi ui;
    Game *game = open_explored(&ui, ">.........x\n####.######\n####.######\n####s######\n");

    if (was_awake)
        enemy_set_state(&game->enemies[0], ENEMY_FLINCHING, 1000);
    ui_tap(&ui, KEY_TAB);
    travel(&ui, '>');
    ASSERT_CONTAINS(ui_screen_text(&ui), "Sentry to your right. X turns to face it");
    ASSERT_CONTAINS(ui_screen_text(&ui), "enemy >>");
    travel(&ui, 'x');
    ck_assert_double_eq_tol(ui_facing_degrees(&ui), 85, 10);
    ui_close(&ui);
}
END_TEST

static const struct {
    const char *grid;
    int column; /* at which the first press ends */
} stairs[] = {{"r.>....x\n", 6}, {"r.>....#\n", 1}};

START_TEST(the_key_for_the_stairs_goes_to_red_ones_only_if_there_are_no_others)
{
    TestUi ui;
    const Game *game = open_explored(&ui, stairs[_i].grid);

    travel(&ui, '>');
    ck_assert_int_eq(coord_of(game->players[0].position).x, stairs[_i].column);
    travel(&ui, '>');
    ck_assert_int_eq(game->exit, _i == 0 ? EXIT_ONWARD : EXIT_SECRET);
    ui_close(&ui);
}
END_TEST

START_TEST(a_journey_goes_round_a_great_lamp_that_it_is_not_for)
{
    TestUi ui;
    const Game *game = open_explored(
        &ui, ".....L.....#\n>..........x\n...........#\n...........#\n...........#\n");

    travel(&ui, '>');
    ck_assert(coord_of(game->players[0].position).x == 10 && !game->lamps[0].is_lit);
    ui_close(&ui);
}
END_TEST

START_TEST(a_hound_ends_a_journey_only_if_it_has_a_way_to_the_player)
{
    static const char *const grids[] = {">.........x\n####|######\n####h######\n",
                                        ">.........x\n####.######\n####h######\n"};
    TestUi ui;
    Game *game = open_explored(&ui, grids[_i]);

    enemy_set_state(&game->enemies[0], ENEMY_FLINCHING, 5000);
    travel(&ui, '>');
    ck_assert_int_eq(coord_of(game->players[0].position).x >= 8, _i == 0);
    ui_close(&ui);
}
END_TEST

static const struct {
    const char *grid;
    Key key;
    int oil_spent;
} lamps[] = {
    {">....l\n", 'u', 1},
    {">....l.I\n", 'u', 0},
    {"........\n........\n>.l....L\n", 'u', 0},
    {"....I......\n...........\n...........\n....l......\n>.........x\n", '>', 0},
};

START_TEST(a_journey_spends_oil_only_where_it_is_dark_and_would_stay_so)
{
    TestUi ui;
    const Player *player = &open_explored(&ui, lamps[_i].grid)->players[0];
    const int oil = player->inventory.oil;

    travel(&ui, lamps[_i].key);
    ck_assert_int_eq(oil - player->inventory.oil, lamps[_i].oil_spent);
    if (lamps[_i].key == '>')
        ck_assert_int_eq(coord_of(player->position).x, 9);
    ui_close(&ui);
}
END_TEST

START_TEST(a_journey_to_a_lamp_that_has_not_caught_ends_by_facing_it_and_pressing_use)
{
    TestUi ui;
    Game *game = open_explored(&ui, ">....\n###l#\n");
    int uses = 0;

    game->players[0].is_shuttered = true;
    ui_tap(&ui, 'u');
    for (int i = 0; i < 1000 && frontend_wants_ticks(&ui.frontend); i++)
        uses += session_step(&ui.frontend.flow.session).commands[0].use;
    ck_assert_int_eq(uses, 1);
    ck_assert_double_eq_tol(ui_facing_degrees(&ui), 90, 15);
    ui_close(&ui);
}
END_TEST

START_TEST(a_journey_stops_short_of_a_great_lamp_once_it_has_caught)
{
    TestUi ui;
    const Game *game = open_explored(&ui, ">........L\n");

    travel(&ui, 'u');
    ck_assert(game->lamps[0].is_lit);
    ck_assert_int_eq(coord_of(game->players[0].position).x, 7);
    ui_close(&ui);
}
END_TEST

static const struct {
    const char *grid;
    Key key;
    int ammo, health;
    bool is_taken;
} supplies[] = {
    {">.........x\n...........\n.....p.....\n", '>', 20, 100, true},
    {">.........x\n..p........\n", '>', 20, 100, true},
    {">.........x\n#####p#####\n", '>', 20, 100, true},
    {">.........x\n...........\n.....p.....\n", '>', 99, 100, false},
    {">.........x\n...........\n.....t.....\n", '>', 20, 70, true},
    {">.........x\n...........\n.....t.....\n", '>', 20, 90, false},
    {">.........x\n.##########\n.........p#\n", '>', 20, 100, false},
    {">.........x\n.##########\n.........p#\n", 'o', 2, 100, true},
    {">.........x\n.##########\n.........t#\n", 'o', 20, 30, true},
};

START_TEST(a_journey_takes_the_supplies_near_its_way_and_exploring_fetches_those_that_are_short)
{
    TestUi ui;
    Game *game = open_explored(&ui, supplies[_i].grid);

    game->players[0].inventory.ammo = supplies[_i].ammo;
    game->players[0].inventory.health = supplies[_i].health;
    travel(&ui, supplies[_i].key);
    ck_assert_int_eq(game->items[0].taken, supplies[_i].is_taken);
    ck_assert_int_eq(coord_of(game->players[0].position).x, 9);
    ui_close(&ui);
}
END_TEST

START_TEST(a_journey_that_ends_at_a_wall_turns_to_the_way_on)
{
    TestUi ui;

    open_explored(&ui, ">....\n####.\n####.\n####.\n");
    travel_to(&ui.frontend.flow.keys, ui_run(&ui), (TileCoord){4, 0});
    ui_tick(&ui, 1000);
    ck_assert_double_eq_tol(ui_facing_degrees(&ui), 90, 0.5);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("travel", cases)
{
    tcase_add_loop_test(
        cases, the_enemy_that_ends_a_journey_is_named_marked_and_faced_even_from_the_map, 0, 2);
    ADD_FOR_EACH(cases, the_key_for_the_stairs_goes_to_red_ones_only_if_there_are_no_others,
                 stairs);
    tcase_add_test(cases, a_journey_goes_round_a_great_lamp_that_it_is_not_for);
    tcase_add_loop_test(cases, a_hound_ends_a_journey_only_if_it_has_a_way_to_the_player, 0, 2);
    ADD_FOR_EACH(cases, a_journey_spends_oil_only_where_it_is_dark_and_would_stay_so, lamps);
    tcase_add_test(cases,
                   a_journey_to_a_lamp_that_has_not_caught_ends_by_facing_it_and_pressing_use);
    tcase_add_test(cases, a_journey_stops_short_of_a_great_lamp_once_it_has_caught);
    ADD_FOR_EACH(
        cases, a_journey_takes_the_supplies_near_its_way_and_exploring_fetches_those_that_are_short,
        supplies);
    tcase_add_test(cases, a_journey_that_ends_at_a_wall_turns_to_the_way_on);
}
