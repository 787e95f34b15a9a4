/* The order of the floors in a directory. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/campaign.h"
#include "campaign/run.h"

#include <sys/stat.h>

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
    tcase_add_test(cases, a_directory_without_maps_has_its_mazes_but_not_its_papers_or_previews);
    tcase_add_loop_test(cases, only_a_bare_maze_is_given_an_exit_at_its_farthest_cell, 0, 2);
    tcase_add_test(cases, a_directory_is_played_in_the_order_of_its_numbers);
}
