/* The grids of floors and ceilings, and what else version 3 of the map format added. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/level/level_asserts.h"

#include "level/fingerprint.h"

#define GRID "dimhall-map 3\ngrid\n####\n#>.#\n####\n"

static Level level;

static void read_text(const char *text)
{
    Error error;

    level_free(&level);
    ck_assert_msg(fixture_read_map(&level, fixture_write("m", text), &error), "%s", error.text);
}

static const char *const spellings[] = {
    GRID "floors\n....\n..b.\n....\nceilings\n....\n.*z.\n....\n",
    GRID "ceilings\n.\n.*z\nfloors\n.\n  b\n",
    GRID "floors\n\n  b\nceilings\n\n *z\n",
    GRID "\n FLOORS  # in quarters\n\n....\n\n..B.\n\n....\n\nCeilings\n.\n.*Z......\n\n\n",
    ("\uFEFFdimhall-map 3\r\ngrid\r\n####\r\n#>.#\r\n####\r\nfloors\r\n.\r\n..b "
     "\r\nceilings\r\n.\r\n.*z"),
    "grid\n####\n#>.#\n####\nfloors\n.\n..b\nceilings\n.\n.*z\n",
};

START_TEST(heights_read_alike_however_they_are_spelled)
{
    read_text(spellings[_i]);
    ck_assert(level.width == 4 && level.height == 3 && level.has_sky);
    for (int i = 0; i < 12; i++) {
        ck_assert_int_eq(level.tiles[i].floor_height, i == 6 ? 11 : 0);
        if (i != 5)
            ck_assert_int_eq(level.tiles[i].ceiling_height, i == 6 ? 35 : CEILING_USUAL);
    }
    ck_assert_int_eq(level.tiles[5].ceiling_height, CEILING_SKY);
    level_free(&level);
}
END_TEST

static const struct {
    const char *text, *message;
} faults[] = {
    {GRID "floors\n.\n.*\n", "m:8:2: '*' is not a height"},
    {GRID "ceilings\n..\u00E9\n", "m:7:3: '\u00E9' is not a height"},
    {GRID "floors\n.4\nceilings\n.4\n",
     "m:9:2: cell 1,0: the ceiling, at 4, is not above the floor"},
    {GRID "ceilings\n0\n", "m:7:1: cell 0,0: the ceiling, at 0"},
    {GRID "floors\n.\n.\n.\n1\n", "m:10:1: there are more rows of heights than the 3"},
    {GRID "floors\n....1\n", "m:7:5: this height lies beyond the 4 columns"},
    {GRID "floors\n.\nfloors\n", "m:8:1: 'floors' is given twice"},
    {GRID "floors\n\n.\n\n.1\n", "m:7:1: this blank line may or may not be a row"},
    {GRID "floors\n\t1\n", "m:7:1: a tab"},
    {"moon = up\ngrid\n>.\n", "m:1:8: expected"},
};

START_TEST(a_bad_height_is_named_with_its_place)
{
    assert_level_refused(fixture_write("m", faults[_i].text), faults[_i].message);
}
END_TEST

START_TEST(a_level_with_only_usual_heights_is_flat_and_any_other_is_ranked_apart)
{
    read_text(GRID);

    const Fingerprint flat = fingerprint_of_level(&level);
    read_text(GRID "floors\n0000\nceilings\n....\n");
    ck_assert(!level_has_heights(&level) && fingerprint_of_level(&level) == flat);
    read_text(GRID "floors\n.\n..1\n");
    ck_assert(fingerprint_of_level(&level) != flat);
    level_free(&level);
}
END_TEST

START_TEST(a_wall_reaches_the_rooms_beside_it_and_goes_on_over_a_doorway)
{
    read_text("grid\n.>...\n#...#\n#####\nceilings\n*****\nk555o\n");
    for (int x = 1; x <= 3; x++)
        ck_assert_int_eq(heights_section(&level, (TileCoord){x, 1}).top, 20 * HEIGHT_QUARTER);
    ck_assert_int_eq(heights_section(&level, (TileCoord){2, 2}).top, 6 * HEIGHT_QUARTER);
    level_free(&level);
}
END_TEST

START_TEST(art_with_holes_makes_a_grate_from_version_3_on)
{
    read_text("dimhall-map 3\nb = wall grate\nD = door grate\ngrid\n>bD\n");
    ck_assert(level.tiles[1].kind == TILE_GRATE && level.tiles[2].is_see_through);
    read_text("dimhall-map 2\nb = wall grate\nD = door grate\ngrid\n>bD\n");
    ck_assert(level.tiles[1].kind == TILE_WALL && !level.tiles[2].is_see_through);
    level_free(&level);
}
END_TEST

START_TEST(a_wall_stands_above_the_floor_beside_it_and_an_exit_is_whole)
{
    read_text("x = exit\ngrid\n#>x\nfloors\n.8\nceilings\n.*\n");
    ck_assert_int_eq(heights_section(&level, (TileCoord){0, 0}).top, 10 * HEIGHT_QUARTER);
    ck_assert_int_eq(heights_section(&level, (TileCoord){2, 0}).top, 12 * HEIGHT_QUARTER);
    ck_assert_int_eq(level.max_top, 12 * HEIGHT_QUARTER);
    level_free(&level);
}
END_TEST

TEST_SUITE("map_heights", cases)
{
    ADD_FOR_EACH(cases, heights_read_alike_however_they_are_spelled, spellings);
    ADD_FOR_EACH(cases, a_bad_height_is_named_with_its_place, faults);
    tcase_add_test(cases, a_level_with_only_usual_heights_is_flat_and_any_other_is_ranked_apart);
    tcase_add_test(cases, a_wall_reaches_the_rooms_beside_it_and_goes_on_over_a_doorway);
    tcase_add_test(cases, art_with_holes_makes_a_grate_from_version_3_on);
    tcase_add_test(cases, a_wall_stands_above_the_floor_beside_it_and_an_exit_is_whole);
}
