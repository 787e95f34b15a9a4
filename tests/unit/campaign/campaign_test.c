/* The levels that come with the game, and the order of the floors in a directory. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/campaign.h"
#include "campaign/run.h"
#include "level/check/reachability.h"
#include "level/rules/rule_sets.h"

#include <sys/stat.h>

enum { FLOORS = 8 };

static Run *begin_floor(int floor, int skill)
{
    Error error;
    Run *run = run_begin(fixture_paths(), "", floor, game_setup(skill, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    return run;
}

START_TEST(each_floor_has_secrets_a_shadow_lock_and_nothing_out_of_reach)
{
    Run *run = begin_floor(_i, DEFAULT_SKILL);
    const Level *level = &run->level;
    int shadow_locks = 0;
    int bosses = 0;
    Flood flood;
    TileCoord coord;

    ck_assert_ptr_null(reachability_find_fault(level, &coord));
    flood_init(&flood, level);
    reachability_explore(&flood, true);
    for (int i = 0; i < level->item_spawn_count; i++)
        ck_assert(flood_reaches(&flood, level->item_spawns[i].coord));
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        ck_assert(flood_reaches(&flood, level->enemy_spawns[i].coord));
        bosses += rule_sets_current()->enemies[level->enemy_spawns[i].kind].is_boss;
    }
    for (int i = 0; i < run->game.world.door_count; i++)
        shadow_locks += run->game.world.doors[i].lock == LOCK_SHADOW;

    ck_assert(level_count_tiles(level, TILE_SECRET) >= 2 && shadow_locks >= 1 &&
              level->par_seconds > 0);
    ck_assert_int_lt(level_count_enemies(level, MIN_SKILL), level_count_enemies(level, MAX_SKILL));
    ck_assert(run->floor_count == FLOORS && bosses == (_i == FLOORS));
    flood_free(&flood);
    run_free(run);
}
END_TEST

START_TEST(a_player_who_stops_to_read_the_story_is_left_in_peace)
{
    Run *run = begin_floor(_i, MAX_SKILL);

    for (int tick = 0; tick < 20 * GAME_TICKS_PER_SECOND; tick++)
        game_tick(&run->game, &(Command){0});
    ck_assert(game_is_calm(&run->game));
    run_free(run);
}
END_TEST

START_TEST(a_directory_is_played_in_the_order_of_its_numbers)
{
    static const char *const names[] = {"d/2-b.MAP", "d/9-c.map", "d/10-a.map"};
    char path[PATH_CAPACITY];
    Campaign campaign;
    Error error;

    ck_assert_int_eq(mkdir("d", 0700), 0);
    fixture_write("d/notes.txt", "");
    for (int i = 0; i < COUNT_OF(names); i++)
        fixture_write(names[i], "S.");
    ck_assert(campaign_open(&campaign, fixture_paths(), "d/", &error));
    ck_assert_int_eq(campaign.floor_count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        ck_assert(campaign_find_floor(&campaign, i + 1, path, &error));
        ck_assert_str_eq(path, names[i]);
    }
    campaign_free(&campaign);
}
END_TEST

START_TEST(a_directory_without_maps_has_its_mazes_but_not_its_papers_or_previews)
{
    char path[PATH_CAPACITY];
    Campaign campaign;
    Error error;

    ck_assert_int_eq(mkdir("d", 0700), 0);
    fixture_write("d/README.txt", "");
    fixture_write("d/hard1.png", "");
    fixture_write("d/hard10.txt", "");
    fixture_write("d/hard9.csv", "");
    ck_assert(campaign_open(&campaign, fixture_paths(), "d", &error));
    ck_assert_int_eq(campaign.floor_count, 2);
    ck_assert(campaign_find_floor(&campaign, 1, path, &error));
    ck_assert_str_eq(path, "d/hard9.csv");
    campaign_free(&campaign);
}
END_TEST

START_TEST(only_a_bare_maze_is_given_an_exit_at_its_farthest_cell)
{
    static const char map[] = "grid\n#####\n#S#.#\n#...#\n#####\n";
    const bool is_bare = _i == 1;
    const char *path = fixture_write("m", is_bare ? strchr(map, '#') : map);
    Error error;
    Run *run = run_begin(fixture_paths(), path, 1, game_setup(DEFAULT_SKILL, 0), &error);

    ck_assert_ptr_nonnull(run);
    ck_assert(level_has_exit(&run->level) == is_bare);
    ck_assert((level_tile(&run->level, (TileCoord){3, 1})->exit == EXIT_ONWARD) == is_bare);
    ck_assert((strstr(run->warning.text, "has no exit") != NULL) == is_bare);
    run_free(run);
}
END_TEST

TEST_SUITE("campaign", cases)
{
    tcase_add_loop_test(cases, each_floor_has_secrets_a_shadow_lock_and_nothing_out_of_reach, 1,
                        FLOORS + 1);
    tcase_add_loop_test(cases, a_player_who_stops_to_read_the_story_is_left_in_peace, 1,
                        FLOORS + 1);
    tcase_add_test(cases, a_directory_without_maps_has_its_mazes_but_not_its_papers_or_previews);
    tcase_add_loop_test(cases, only_a_bare_maze_is_given_an_exit_at_its_farthest_cell, 0, 2);
    tcase_add_test(cases, a_directory_is_played_in_the_order_of_its_numbers);
}
