/* What is lit, and what the dark does to sight and to wounds. */
#include "unit/game/dark_fixture.h"

#include "base/memory.h"
#include "game/light/light.h"
#include "level/rules/rule_sets.h"
#include "support/stage.h"

#include <stdlib.h>

static const Command nothing = {0};
static const Command shutter = {.shutter = true};

static const struct {
    const char *grid;
    double x;
    bool is_lit;
} places[] = {
    {.grid = ">........l", .x = 3.5, .is_lit = true},
    {.grid = ">........l", .x = 4.5, .is_lit = false},
    {.grid = ">#.......l", .x = 2.5, .is_lit = false},
    {.grid = ">#.....I#l", .x = 3.5, .is_lit = true},
    {.grid = ">#.....I#l", .x = 2.5, .is_lit = false},
    {.grid = ">#...#.I#l", .x = 4.5, .is_lit = false},
    {.grid = ">#...D.I#l", .x = 4.5, .is_lit = false},
    {.grid = ">#...o.I#l", .x = 4.5, .is_lit = true},
    {.grid = ">#..e...#l", .x = 6.5, .is_lit = true},
};

START_TEST(lanterns_lamps_and_stokers_light_as_far_as_walls_and_doors)
{
    TestGame test_game;

    dark_game_open(&test_game, "stoker", places[_i].grid);
    ck_assert_int_eq(light_is_lit(&test_game.game, vec_of(places[_i].x, 0.5)), places[_i].is_lit);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_level_with_no_unlit_lamp_is_all_lit)
{
    TestGame test_game;

    test_game_from_text(&test_game, "I = lamp small lit=yes\ngrid\n>.I#.........\n");
    test_game_run(&test_game, shutter, 1);
    ck_assert(light_is_lit(&test_game.game, vec_of(11.5, 0.5)));
    ck_assert(!test_game_player(&test_game)->is_shuttered);
    test_game_free(&test_game);
}
END_TEST

START_TEST(light_comes_through_a_door_for_as_long_as_it_is_open)
{
    TestGame test_game;

    dark_game_open(&test_game, "sentry", ">D.I#l");
    test_game_run(&test_game, (Command){.use = true}, 1);
    test_game_run(&test_game, nothing, GAME_TICKS_PER_SECOND);
    ck_assert(light_is_tile_lit(&test_game.game, (TileCoord){0, 0}));
    test_game_run(&test_game, nothing, 6 * GAME_TICKS_PER_SECOND);
    ck_assert(!light_is_tile_lit(&test_game.game, (TileCoord){0, 0}));
    test_game_free(&test_game);
}
END_TEST

static bool is_as_if_rebuilt(Game *game)
{
    const int area = game->world.level->width * game->world.level->height;
    LitTile *kept = NEW(LitTile, area);
    bool is_same = true;

    memcpy(kept, game->light.tiles, (size_t)area * sizeof *kept);
    light_rebuild(game);
    for (int i = 0; i < area; i++)
        is_same &= kept[i].colour == game->light.tiles[i].colour &&
                   kept[i].seats == game->light.tiles[i].seats;
    free(kept);
    return is_same;
}

/* A save and a newcomer to a room get the light afresh, so it must not depend on its past. */
START_TEST(light_that_is_kept_up_tick_by_tick_equals_light_worked_out_afresh)
{
    Rng rng = {(uint64_t)_i + 1};
    Command command = {0};
    TestGame test_game;

    dark_game_open(&test_game, "stoker stance=patrol",
                   "l..?...#..e..I\n.>.D...D......\n..l#.L.#.##D#.\n#?###D##.#l...\n"
                   "...e...I.D..e.\n..l....#.#...l");
    for (int tick = 0; tick < 1500; tick++) {
        Inventory *inventory = &test_game_player(&test_game)->inventory;

        if (tick % 20 == 0)
            command = (Command){.forward = SPEED_RUN,
                                .turn = (Angle)(rng_below(&rng, 3) - 1) * ANGLE_DEGREES(4),
                                .fire = rng_below(&rng, 4) == 0,
                                .flare = rng_below(&rng, 4) == 0};
        command.use = tick % 10 == 0;
        inventory->health = MAX_HEALTH;
        inventory->oil = 1;
        test_game_run(&test_game, command, 1);
        ck_assert_msg(is_as_if_rebuilt(&test_game.game), "not at tick %d", tick);
    }
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *enemy, *grid;
    bool is_shuttered, wakes;
} sightings[] = {
    {"sentry facing=west", ">.......e#l", .is_shuttered = false, .wakes = true},
    {"sentry facing=west", ">..e#l", .is_shuttered = true, .wakes = false},
    {"sentry facing=west", ">e#l", .is_shuttered = true, .wakes = true},
    {"sentry facing=east", ">e#l", .is_shuttered = true, .wakes = false},
    {"sentry facing=west", "I.>.......e#l", .is_shuttered = true, .wakes = true},
    {"hound facing=west", ">..e#l", .is_shuttered = true, .wakes = true},
    {"warden facing=west stance=sleep", ">....e#l", .is_shuttered = false, .wakes = false},
    {"warden facing=west stance=sleep", ">.e#l", .is_shuttered = false, .wakes = true},
    {"warden facing=west stance=sleep", ">e#l", .is_shuttered = true, .wakes = false},
};

START_TEST(shuttered_in_the_dark_a_player_is_noticed_only_from_close_by)
{
    TestGame test_game;

    dark_game_open(&test_game, sightings[_i].enemy, sightings[_i].grid);
    test_game_player(&test_game)->is_shuttered = sightings[_i].is_shuttered;
    ck_assert_int_eq(test_game_run_until(&test_game, nothing, GAME_EVENT_ALERT, 100),
                     sightings[_i].wakes);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_pursuer_searches_where_the_player_was_and_then_gives_up)
{
    TestGame test_game;

    dark_game_open(&test_game, "sentry facing=west", "...........>.....e#l");

    const Enemy *sentry = &test_game.game.enemies[0];
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_ALERT, 100));
    test_game_run(&test_game, shutter, 1);
    test_game_player(&test_game)->position = vec_of(0.5, 0.5);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_GIVE_UP, 1000));
    ck_assert(abs(sentry->goal.x - 11) <= 2 && !enemy_is_awake(sentry));
    ck_assert_int_eq(test_game_player(&test_game)->inventory.health, MAX_HEALTH);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_shot_shows_the_player_for_a_moment)
{
    TestGame test_game;
    const Player *player = test_game_player(&test_game);

    dark_game_open(&test_game, "sentry", ">....#l");
    test_game_run(&test_game, (Command){.shutter = true, .fire = true}, 1);
    ck_assert(light_exposes(&test_game.game, player));
    test_game_run(&test_game, nothing, 2 * GAME_TICKS_PER_SECOND);
    ck_assert(!light_exposes(&test_game.game, player));
    test_game_free(&test_game);
}
END_TEST

START_TEST(in_the_dark_an_enemy_takes_half_and_does_not_flinch)
{
    const bool is_lit = _i == 1;
    TestGame test_game;

    dark_game_open(&test_game, "sentry", is_lit ? ">......e.I#l" : ">......e..#l");

    Enemy *sentry = &test_game.game.enemies[0];
    enemy_set_state(sentry, ENEMY_WINDING_UP, 20);
    test_game_run(&test_game, (Command){.fire = true}, 1);
    ck_assert_int_eq(rule_sets_current()->enemies[ENEMY_SENTRY].health[MAX_SKILL - 1] -
                         sentry->health,
                     is_lit ? 30 : 15);
    ck_assert_int_eq(sentry->state, is_lit ? ENEMY_FLINCHING : ENEMY_WINDING_UP);
    test_game_free(&test_game);
}
END_TEST

START_TEST(water_puts_the_lantern_out_until_it_has_dried_and_lava_burns)
{
    TestGame test_game;
    Player *player = test_game_player(&test_game);

    dark_game_open(&test_game, "sentry", ">.~~...%%#l");
    ck_assert(
        test_game_run_until(&test_game, (Command){.forward = SPEED_WALK}, GAME_EVENT_DOUSED, 50));
    test_game_run(&test_game, nothing, 500);
    ck_assert(!light_is_lit(&test_game.game, player->position));
    player->position = vec_of(5.5, 0.5);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_REKINDLED, 150));
    ck_assert(light_is_lit(&test_game.game, player->position));
    ck_assert(
        test_game_run_until(&test_game, (Command){.forward = SPEED_WALK}, GAME_EVENT_DEATH, 500));
    test_game_free(&test_game);
}
END_TEST

START_TEST(so_does_the_light_of_fire_and_that_which_lifts_shade)
{
    Rng rng = {7};
    Command command = {0};
    TestGame test_game;
    int burning_ticks = 0;

    stage_open(&test_game,
               "L.^^.o.#..c..\n.@..Ud.oo.H..\n.ov#U#.#.##d#\n#?###d##.#L..\n..sooo..W.V..");
    for (int tick = 0; tick < 4000; tick++) {
        Inventory *inventory = &test_game_player(&test_game)->inventory;

        if (tick % 20 == 0)
            command = (Command){.forward = (int8_t)(rng_below(&rng, 3) > 0 ? SPEED_RUN : 0),
                                .turn = (Angle)(rng_below(&rng, 3) - 1) * ANGLE_DEGREES(4),
                                .stone = true,
                                .drop = true};
        command.use = tick % 10 == 0;
        command.pour = tick % 200 == 5;
        inventory->health = MAX_HEALTH;
        inventory->oil = 1;
        test_game_run(&test_game, command, 1);
        burning_ticks += test_game.game.world.flame_count > 0;
        ck_assert_msg(is_as_if_rebuilt(&test_game.game), "not at tick %d", tick);
    }
    ck_assert_int_gt(burning_ticks, 1000);
    ck_assert_int_gt(test_game.game.world.floor_changes, 50);
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("light", cases)
{
    ADD_FOR_EACH(cases, lanterns_lamps_and_stokers_light_as_far_as_walls_and_doors, places);
    tcase_add_test(cases, a_level_with_no_unlit_lamp_is_all_lit);
    tcase_add_test(cases, light_comes_through_a_door_for_as_long_as_it_is_open);
    tcase_add_loop_test(cases, light_that_is_kept_up_tick_by_tick_equals_light_worked_out_afresh, 0,
                        6);
    ADD_FOR_EACH(cases, shuttered_in_the_dark_a_player_is_noticed_only_from_close_by, sightings);
    tcase_add_test(cases, a_pursuer_searches_where_the_player_was_and_then_gives_up);
    tcase_add_test(cases, a_shot_shows_the_player_for_a_moment);
    tcase_add_loop_test(cases, in_the_dark_an_enemy_takes_half_and_does_not_flinch, 0, 2);
    tcase_add_test(cases, water_puts_the_lantern_out_until_it_has_dried_and_lava_burns);
    tcase_add_test(cases, so_does_the_light_of_fire_and_that_which_lifts_shade);
}
