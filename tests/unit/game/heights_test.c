/* The rules among heights: steps and drops, shots, enemies, moonlight, routes and traps. */
#include "support/runner.h"
#include "support/terrain.h"

#include "base/string_append.h"
#include "game/enemy/enemy_alert.h"
#include "game/light/light.h"
#include "game/player/weapons.h"
#include "game/world/collision.h"
#include "game/world/raycast.h"
#include "level/check/reachability.h"
#include "support/stage.h"

static TestGame test_game;
static Game *const game = &test_game.game;
static Player *const player = &test_game.game.players[0];

/* A level of one row. */
static void open_row(const char *legend, const char *grid, const char *floors, const char *ceilings)
{
    char map[512] = "";

    string_append(map, sizeof map, "%s\ngrid\n%s\nfloors\n%s\nceilings\n%s\n", legend, grid, floors,
                  ceilings);
    test_game_from_text(&test_game, map);
}

static const struct {
    const char *floors, *ceilings;
    bool drop;
    int end; /* the column in which the walk ends */
} walks[] = {
    {"012345", "", false, 5},       {"543210", "", false, 5},      {"002222", "cccccc", true, 1},
    {"222000", "cccccc", false, 2}, {"222000", "cccccc", true, 5}, {"000000", "443244", false, 2},
    {"001111", "334444", false, 1}, {"zzz000", "******", true, 5},
};

START_TEST(a_body_steps_up_one_quarter_needs_three_and_drops_only_if_told)
{
    open_row("", ">.....", walks[_i].floors, walks[_i].ceilings);
    test_game_run(&test_game, (Command){.forward = SPEED_RUN, .drop = walks[_i].drop}, 100);
    ck_assert_int_eq(coord_of(player->position).x, walks[_i].end);
    test_game_free(&test_game);
}
END_TEST

/* In one tick a body may cross a corner, by way of either tile beside it. */
static bool is_walked(const Level *level, TileCoord from, TileCoord to, bool may_drop)
{
    const TileCoord corners[] = {{from.x, to.y}, {to.x, from.y}};
    bool is_possible = coord_equal(from, to);

    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Step first = heights_step(level, from, corners[i]);

        is_possible |= (first == STEP_WALK || (first == STEP_DROP && may_drop)) &&
                       heights_step(level, corners[i], to) == STEP_WALK;
    }
    return is_possible;
}

START_TEST(nobody_climbs_a_cliff_or_falls_unasked_or_ends_in_a_riser)
{
    Rng rng = {.state = 4};
    int drops = 0;
    int enemy_steps = 0;

    for (int level = 0; level < 20; level++) {
        Command command = {0};

        test_game_from_text(&test_game, terrain_map(&rng, "ehs~oD"));
        for (int tick = 0; tick < 1500; tick++) {
            if (tick % 100 == 0)
                player->position = terrain_position(game, &rng);

            const TileCoord from = coord_of(player->position);
            const TileCoord enemy_from = coord_of(game->enemies[0].position);

            if (rng_below(&rng, 15) == 0)
                command = (Command){.forward = (int8_t)(SPEED_RUN * (rng_below(&rng, 4) > 0)),
                                    .strafe = (int8_t)(SPEED_RUN * (rng_below(&rng, 3) - 1)),
                                    .turn = ANGLE_DEGREES(rng_below(&rng, 9) - 4),
                                    .drop = rng_below(&rng, 3) == 0};
            player->inventory.health = MAX_HEALTH;
            game->phase = PHASE_PLAYING;
            test_game_run(&test_game, command, 1);

            const TileCoord enemy_to = coord_of(game->enemies[0].position);
            drops += !is_walked(&test_game.level, from, coord_of(player->position), false);
            enemy_steps += heights_floor(&test_game.level, enemy_from) !=
                           heights_floor(&test_game.level, enemy_to);
            if (!is_walked(&test_game.level, from, coord_of(player->position), command.drop) ||
                !collision_fits(&game->world, player->position) ||
                !is_walked(&test_game.level, enemy_from, enemy_to, false))
                ck_abort_msg("level %d, tick %d", level, tick);
        }
        test_game_free(&test_game);
    }
    ck_assert_int_gt(drops, 10);
    ck_assert_int_gt(enemy_steps, 10);
}
END_TEST

static const struct {
    const char *grid, *floors, *ceilings;
    bool is_clear;
} sights[] = {
    {">...e", "00200", "ccccc", true},  {">...e", "00300", "ccccc", false},
    {">...e", "00008", "ggggg", true},  {">....e", "000888", "gggggg", false},
    {">...e", "00008", "gg4gg", false}, {">.|.e", "", "", true},
    {">.#.e", "8...8", "**4**", true},  {">...e", "8...8", "**4**", true},
    {">.#.e", "8...8", "**c**", false},
};

START_TEST(a_shot_passes_where_the_heights_leave_a_line)
{
    open_row("e = enemy sentry\n| = grate", sights[_i].grid, sights[_i].floors,
             sights[_i].ceilings);
    ck_assert_int_eq(weapons_find_target(game, player) == 0, sights[_i].is_clear);
    ck_assert_int_eq(raycast_is_clear(&game->world, game->enemies[0].position, player->position),
                     sights[_i].is_clear);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_grate_stops_bodies)
{
    open_row("e = enemy hound facing=west\n| = grate", ">.|..e", "", "");
    test_game_run(&test_game, (Command){.forward = SPEED_RUN}, 200);
    ck_assert(coord_of(player->position).x == 1 && game->enemies[0].goal.x >= 3);
    ck_assert(enemy_is_awake(&game->enemies[0]) && player->inventory.health == MAX_HEALTH);
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *enemy, *floors;
    bool hurts;
} attacks[] = {{"hound", "432100", true},  {"hound", "400000", false}, {"hound", "000004", false},
               {"stoker", "800000", true}, {"stoker", "000008", true}, {"sentry", "000008", true}};

START_TEST(a_hound_needs_a_stair_but_fire_and_bullets_are_aimed_in_height)
{
    char legend[64];

    snprintf(legend, sizeof legend, "e = enemy %s", attacks[_i].enemy);
    open_row(legend, ">....e", attacks[_i].floors, "******");
    player->position.x += FIXED_HALF - 1;
    enemy_alert_wake(game, &game->enemies[0], player);
    ck_assert_int_eq(test_game_run_until(&test_game, (Command){0}, GAME_EVENT_PLAYER_HURT, 500),
                     attacks[_i].hurts);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_flare_flies_up_to_a_lamp_that_no_hand_reaches_and_sinks_into_a_pit)
{
    open_row("l = lamp small", ">....l", "000008", "******");
    test_game_run(&test_game, (Command){.forward = SPEED_RUN}, 60);
    ck_assert(!game->lamps[0].is_lit);
    player->position = vec_of(0.5, 0.5);
    ck_assert(test_game_run_until(&test_game, (Command){.flare = true}, GAME_EVENT_LAMP_LIT, 40));
    test_game_free(&test_game);

    open_row("l = lamp small", ">........#l", "8", "*********");
    test_game_run(&test_game, (Command){.flare = true}, 1);
    test_game_run(&test_game, (Command){0}, 60);
    ck_assert_int_eq(game->projectiles[0].height, EYE_HEIGHT);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_gallery_shades_the_floor_below_it)
{
    open_row("I = lamp small lit=yes\nl = lamp small", ">..I...#l", "0000888", "ggggggg");
    ck_assert(light_is_tile_lit(game, (TileCoord){1, 0}) &&
              !light_is_tile_lit(game, (TileCoord){5, 0}));
    test_game_free(&test_game);
    open_row("I = lamp small lit=yes\nl = lamp small", ">....I.#l", "0000888", "ggggggg");
    ck_assert(light_is_tile_lit(game, (TileCoord){4, 0}) &&
              !light_is_tile_lit(game, (TileCoord){3, 0}));
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *legend;
    double x;
    bool is_shown;
} moonlight[] = {{"moon = east", 3.5, true},
                 {"moon = east", 6.5, false},
                 {"moon = west", 6.5, true},
                 {"moon = none", 3.5, false},
                 {"moon = west", 0.5, false}};

START_TEST(moonlight_shows_a_player_but_is_no_light_to_the_rules)
{
    char legend[64];

    snprintf(legend, sizeof legend, "l = lamp small\n%s", moonlight[_i].legend);
    open_row(legend, ">.......#l", "", ".*******8");
    player->position = vec_of(moonlight[_i].x, 0.5);
    player->is_shuttered = true;
    ck_assert_int_eq(light_exposes(game, player), moonlight[_i].is_shown);
    ck_assert(!light_is_lit(game, player->position));
    test_game_free(&test_game);
}
END_TEST

/* The plain way: can the start or the exit be reached from every tile that can be? */
static bool is_winnable_from_everywhere(Level *level)
{
    const TileCoord start = level->start;
    Flood all;
    Flood onward;
    bool is_winnable = true;

    flood_init(&all, level);
    flood_init(&onward, level);
    reachability_explore(&all, false);
    for (int i = 0; i < all.count && is_winnable; i++) {
        level->start = all.coords[i];
        reachability_explore(&onward, false);
        is_winnable = false;
        for (int j = 0; j < onward.count; j++)
            is_winnable |= level_tile(level, onward.coords[j])->exit != EXIT_NONE;
    }
    level->start = start;
    flood_free(&all);
    flood_free(&onward);
    return is_winnable;
}

START_TEST(a_level_passes_the_check_only_if_no_drop_traps_and_then_the_bot_wins)
{
    Rng rng = {.state = 5};
    int passed = 0;
    int trapped = 0;

    for (int level = 0; level < 150; level++) {
        TileCoord coord;

        test_game_from_text(&test_game, terrain_map(&rng, level % 2 == 0 ? "~D|o" : "~D|o...eh"));

        const char *fault = reachability_find_fault(&test_game.level, &coord);
        ck_assert_msg((fault == NULL) == is_winnable_from_everywhere(&test_game.level), "level %d",
                      level);
        ck_assert_msg(fault != NULL || stage_bot_wins(&test_game), "level %d", level);
        passed += fault == NULL;
        trapped += fault != NULL && strstr(fault, "not left") != NULL;
        test_game_free(&test_game);
    }
    ck_assert(passed > 20 && trapped > 10);
}
END_TEST

static const struct {
    const char *grid, *floors;
    const char *fault; /* NULL if there is none */
} drops[] = {
    {">...x", "44000", NULL},
    {"x>...", "44400", "this place can be entered, by a drop, and not left"},
    {">....", "44000", "this place can be entered, by a drop, and not left"},
    {"L>..x", "44400", "after the drop to this place, a great lamp cannot be reached"},
    {">..Lx\n.....", "44000\n44000", NULL},
    {"k>.Gx", "44000",
     "this place can be entered, by a drop, without the key that leads on from it"},
    {">k.Gx", "44000", NULL},
    {">.D.x", "44000", NULL},
    {"x>Z..", "44440", "this place can be entered, by a drop, and not left"},
    {"x>=..", "44440", "this place can be entered, by a drop, and not left"},
    {"x>=.=", "44440", NULL},
    {"x>...\n#.#..\n#.S..\n#.#..", "222\n.2\n.1\n.1",
     "this place can be entered, by a drop, and not left"},
    {">..x\n#L##", "0000\n.2", NULL},
    {">..x\n#L##", "0000\n.b", "the great lamp cannot be reached"},
    {">.kGx", "44000", NULL},
    {"k>G..Gx", "4444000", NULL},
};

START_TEST(a_drop_must_leave_the_level_winnable_with_only_the_keys_that_it_took)
{
    char ceilings[64];
    TileCoord coord;

    snprintf(ceilings, sizeof ceilings, "%s", drops[_i].grid);
    for (char *at = ceilings; *at != '\0'; at++) {
        if (*at != '\n')
            *at = 'c';
    }
    open_row("x = goal\nk = item key-gold\nG = door lock=gold\nL = lamp great\n"
             "Z = door lock=shadow\nS = secret\n= = floor hazard=lava",
             drops[_i].grid, drops[_i].floors, ceilings);
    ck_assert_pstr_eq(reachability_find_fault(&test_game.level, &coord), drops[_i].fault);
    ck_assert(drops[_i].fault != NULL || stage_bot_wins(&test_game));
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_lamp_in_a_niche_too_low_for_a_body_is_out_of_reach)
{
    TileCoord coord;

    open_row("x = goal\nL = lamp great", "x>L", "002", "443");
    ck_assert_pstr_eq(reachability_find_fault(&test_game.level, &coord),
                      "the great lamp cannot be reached");
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("heights", cases)
{
    ADD_FOR_EACH(cases, a_body_steps_up_one_quarter_needs_three_and_drops_only_if_told, walks);
    tcase_add_test(cases, nobody_climbs_a_cliff_or_falls_unasked_or_ends_in_a_riser);
    ADD_FOR_EACH(cases, a_shot_passes_where_the_heights_leave_a_line, sights);
    tcase_add_test(cases, a_grate_stops_bodies);
    ADD_FOR_EACH(cases, a_hound_needs_a_stair_but_fire_and_bullets_are_aimed_in_height, attacks);
    tcase_add_test(cases, a_flare_flies_up_to_a_lamp_that_no_hand_reaches_and_sinks_into_a_pit);
    tcase_add_test(cases, a_gallery_shades_the_floor_below_it);
    ADD_FOR_EACH(cases, moonlight_shows_a_player_but_is_no_light_to_the_rules, moonlight);
    tcase_add_test(cases, a_level_passes_the_check_only_if_no_drop_traps_and_then_the_bot_wins);
    ADD_FOR_EACH(cases, a_drop_must_leave_the_level_winnable_with_only_the_keys_that_it_took,
                 drops);
    tcase_add_test(cases, a_lamp_in_a_niche_too_low_for_a_body_is_out_of_reach);
}
