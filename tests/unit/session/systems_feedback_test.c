/* What a player at the keys is told and shown of signals, fire, suspicion and a death. */
#include "support/stage.h"
#include "unit/screens/frontend_fixture.h"

#include "base/string_append.h"
#include "session/travel.h"

static TestUi ui;

static void open_stage(const char *grid)
{
    char map[2048] = "";

    string_append(map, sizeof map, "%s%s\n", stage_header, grid);
    ui_open(&ui, fixture_write("m", map), ROLE_PLAYER);
}

static const char *press(Key key, int ticks)
{
    ui_tap(&ui, key);
    ui_tick(&ui, ticks);
    return ui_screen_text(&ui);
}

START_TEST(a_signal_out_of_sight_is_given_a_direction_and_a_mark_on_the_map)
{
    open_stage(".G.#...@v");
    ASSERT_CONTAINS(ui_screen_text(&ui), "E pulls the lever");
    ASSERT_CONTAINS(press('e', 2), "A gate rises, behind you. Tab shows where");
    ASSERT_CONTAINS(ui_screen_text(&ui), "v gate v");
    ASSERT_CONTAINS(press(KEY_TAB, 1), "** Has moved");
    ASSERT_CONTAINS(ui_screen_text(&ui), "Pulled lever");
    ui_close(&ui);
}
END_TEST

START_TEST(one_key_throws_a_stone_and_the_suspicious_are_marked)
{
    open_stage("@....e..#l");
    ASSERT_CONTAINS(press('h', 50), "has heard something");
    ck_assert(enemy_is_suspicious(&ui_run(&ui)->game.enemies[0]));
    ui_close(&ui);
}
END_TEST

START_TEST(one_key_pours_and_a_wound_and_a_death_name_the_fire)
{
    open_stage("@.......#l");
    ASSERT_CONTAINS(press('n', 2), "E lights it");
    press('e', 30);
    ui_run(&ui)->game.players[0].position = vec_of(1.5, 0.5);
    ui_tick(&ui, 13);
    ASSERT_CONTAINS(ui_screen_text(&ui), "HIT burning oil");
    ui_run(&ui)->game.players[0].inventory.health = 1;
    ui_tick(&ui, 200);
    ASSERT_CONTAINS(ui_menu_text(&ui), "Burnt by oil");
    ui_close(&ui);
}
END_TEST

START_TEST(a_death_names_the_enemy)
{
    open_stage("@...h");
    ui_tick(&ui, 3000);
    ASSERT_CONTAINS(ui_menu_text(&ui), "Killed by a hound");
    ui_close(&ui);
}
END_TEST

START_TEST(a_journey_waits_for_a_lift_and_rides_it_both_ways)
{
    open_stage("x.^.@.^..\nfloors\n440000044\nceilings\n888888888");
    for (int i = 0; i < ui_run(&ui)->level.width; i++)
        ui_run(&ui)->game.world.tile_states[i].seen = true;
    press('>', 300);
    ck_assert_int_eq(coord_of(run_player(ui_run(&ui))->position).x, 1);
    ck_assert_ptr_null(travel_to(&ui.frontend.flow.keys, ui_run(&ui), (TileCoord){8, 0}));
    ui_tick(&ui, 600);
    ck_assert_int_eq(coord_of(run_player(ui_run(&ui))->position).x, 8);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("systems_feedback", cases)
{
    tcase_add_test(cases, a_signal_out_of_sight_is_given_a_direction_and_a_mark_on_the_map);
    tcase_add_test(cases, one_key_throws_a_stone_and_the_suspicious_are_marked);
    tcase_add_test(cases, one_key_pours_and_a_wound_and_a_death_name_the_fire);
    tcase_add_test(cases, a_death_names_the_enemy);
    tcase_add_test(cases, a_journey_waits_for_a_lift_and_rides_it_both_ways);
}
