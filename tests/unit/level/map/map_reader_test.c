#include "support/fixture.h"
#include "support/runner.h"

#include "base/memory.h"
#include "level/level_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The tiles as rows of "#.D?", each ended by '/', with the start as an arrow. */
static const char *picture_of(const Level *level)
{
    static char picture[256];
    char *at = picture;

    ck_assert_int_lt((level->width + 1) * level->height, sizeof picture);
    for (int i = 0; i < level->width * level->height; i++) {
        const bool start = coord_equal(level_coord(level, i), level->start);

        *at++ = *(start ? &">v<^"[level->facing] : &".#D?"[level->tiles[i].kind]);
        if ((i + 1) % level->width == 0)
            *at++ = '/';
    }
    *at = '\0';
    return picture;
}

static const char room[] = "#####/#>..#/#.###/";

static const struct {
    const char *text, *picture;
} readable[] = {
    {"#####\n#S..#\n#.###\n", room},
    {"#####\r\n#S..#\r\n#.###\r\n", room},
    {"#####\r#S..#\r#.###", room},
    {"\xEF\xBB\xBF#####\n#s..#\n#.###", room},
    {"\n\n#####  \n\n#S..# \t\n   \n#.###\n\n\n", room},
    {"My first maze\n#####\n#S..#\n#.###\n", room},
    {"Level 1\n=======\n\n#####\n#S..#\n#.###\n", room},
    {"# A maze, by me\n#####\n#S..#\n#.###\n", room},
    {"Лабиринт\n#####\n#S..#\n#.###\n", room},
    {"name\u00A0= stage\ngrid\n#####\u00A0\n#S\u00A0.#\n#.###\n", room},
    {"Woods\n#####\n#S..#\n#.###\n", room},
    {"E1M1\nNo. 5\n== 1 ==\n#####\n#S..#\n#.###\n", room},
    {"Crypt\n=====\n#####\n#S..#\n#.###\n", room},
    {"10 10\n#####\n#S..#\n#.###\n", room},
    {"```\n#####\n#S..#\n#.###\n```\n\nS = start, E = exit\n", room},
    {"# # # # #\n# S . . #\n# . # # #\n", room},
    {"1,1,1,1,100\n-1,P,0,0,1\n1.0,0.0,1,1,1\n", room},
    {"5 3\n11111\n1P001\n10111\n", room},
    {"■■■■■\n■S□░■\n■□■■■\n", room},
    {"S  G\n ##\n", ">.../.##./"},
    {"5 3\n#####\n#S..#\n#.###\n", room},
    {"dimhall-map 1\ngrid\n#####\n#S..#\n#.###\n", room},
    {"A title\nDIMHALL-MAP 1\n# note\nq = WALL Brick\n! = start\nGrid\nqqqqq\nq!..q\nq.qqq", room},
    {"space = wall\n= = wall\ngrid\n=====\n S..=\n .\n", room},
    {"+-+-+\n|p  |\n+ +-+\n", room},
    {"@@@@@\n@A G@\n@ @@@\n", room},
    {"█████\n█@  █\n█ ███\n", room},
    {"XXXXX\nXS**X\nX*XXX\n", room},
    {"*****\n*S  *\n* ***\n", room},
    {"11111\n1P001\n10222\n", room},
    {"1 1 1 1 1\n1 P 0 0 1\n1 0 12 2 2\n", room},
    {"{\n {1,1,1,1,1},\n {1,P,0,0,1},\n {1,0,2,2,2}\n};\n", room},
    {"#####\n#^..\n#\n", "#####/#^.../#..../"},
    {"#######\n#.#...#\n#######\n", "#######/#.#.>.#/#######/"},
    {"     ###\n     #.#\n     #.#\n     ###\n", ".....###/.....#v#/.....#.#/.....###/"},
    {"? = secret\ngrid\n#D#\n?v#\n", "#D#/?v#/"},
};

START_TEST(files_as_people_save_them_give_the_same_level)
{
    TestGame test_game;

    test_game_from_text(&test_game, readable[_i].text);
    ck_assert_str_eq(picture_of(&test_game.level), readable[_i].picture);
    ck_assert_str_eq(test_game.level.name, "stage");
    test_game_free(&test_game);
}
END_TEST

static void expect_refusal(const char *path, const char *message)
{
    Level level;
    Error error;

    ck_assert(!fixture_read_map(&level, path, &error));
    ASSERT_CONTAINS(error.text, message);
}

static const struct {
    const char *text, *message;
} unreadable[] = {
    {"", "m:1:1: the file is empty"},
    {"\n \n", "m:1:1: the file is empty"},
    {"Only a title\n", "m:1:1: there is no grid"},
    {"###\n#\t#\n", "m:2:2: a tab"},
    {"████\n█SP█\n", "m:2:3: a second start; the first is at line 2, column 2"},
    {"#KM##\n#...#\n#####\n", "m:1:2: 'K'"},
    {"#####\n#S--#\n#####\n", "m:1:1: the grid has no floor"},
    {"#z#\n#S#\n", "m:1:2: 'z' (U+007A) means nothing"},
    {"###\n#\033#\n", "m:2:2: '?' (U+001B)"},
    {"###\n#\xE9#\n", "m:2:2: not UTF-8"},
    {"###\n###\n", "m:1:1: the grid has no floor"},
    {"dimhall-map 2\ngrid\n.\n", "m:1:13: map version 2 needs a newer"},
    {"dimhall-map 1\n#S#\n", "m:1:1: the header must end"},
    {"colour = red\ngrid\n.\n", "m:1:1: unknown setting 'colour'"},
    {"name = a\nname = b\ngrid\n.\n", "m:2:1: 'name' is set twice"},
    {"# = wall\n# = door\ngrid\n.\n", "m:2:1: this character is in the legend twice"},
    {"# = fence\ngrid\n.\n", "m:1:5: expected floor, wall"},
    {"e = enemy dragon\ngrid\n.\n", "m:1:11: expected sentry, hound"},
    {"e = enemy hound skill=5\ngrid\n.\n", "m:1:17: skill is from 1 to 4"},
    {"# = wall lock=gold\ngrid\n.\n", "m:1:10: lock= is only for the kind 'door'"},
    {"par = soon\ngrid\n.\n", "m:1:7: par is seconds"},
    {"# = wall marble\ngrid\n.\n", "m:1:10: no XPM picture 'marble'"},
    {"b = prop\ngrid\n.\n", "m:1:5: name a picture"},
    {"@ = start facing=up\ngrid\n.\n", "m:1:11: expected east"},
};

START_TEST(faults_are_named_with_their_place)
{
    expect_refusal(fixture_write("m", unreadable[_i].text), unreadable[_i].message);
}
END_TEST

START_TEST(what_is_not_a_text_file_is_refused)
{
    ck_assert(mkdir("d", 0700) == 0 && mkfifo("f", 0600) == 0);
    expect_refusal("d", "d:1:1: is a directory");
    expect_refusal("f", "f:1:1: is a device or a pipe");
    expect_refusal("absent", "absent:1:1: No such file");
    expect_refusal(fixture_write_bytes("z", "#\0#\0", 4), "z:1:2: not UTF-8");
    ck_assert_int_eq(truncate("z", 9 << 20), 0);
    expect_refusal("z", "z:1:1: is too large");
}
END_TEST

static const char *write_open_field(int width, int height)
{
    const size_t size = (size_t)(width + 1) * (size_t)height;
    char *text = NEW(char, size);

    for (size_t i = 0; i < size; i++)
        text[i] = (i + 1) % (size_t)(width + 1) == 0 ? '\n' : '.';
    fixture_write_bytes("field", text, size);
    free(text);
    return "field";
}

START_TEST(the_size_limit_is_exact)
{
    Level level;
    Error error;

    ck_assert(fixture_read_map(&level, write_open_field(1024, 1024), &error));
    ck_assert(level.width == 1024 && level.height == 1024);
    level_free(&level);
    expect_refusal(write_open_field(1025, 2), "field:1:1025: the grid is too large");
    expect_refusal(write_open_field(2, 1025), "field:1025:1: the grid is too large");
}
END_TEST

START_TEST(a_legend_places_art_things_and_light)
{
    TestGame test_game;
    const Level *level = &test_game.level;

    fixture_write("brick.xpm", "\"1 1 1 1\", \"a c #010203\", \"a\"");
    test_game_from_text(&test_game, "name = Café \033[2J\n# = wall brick\n, = floor #112233\n"
                                    "w = prop warden facing=west light=#FF8000\ngrid\n#S,w,\n");
    ck_assert_str_eq(level->name, "Café ?[2J");
    ck_assert_uint_eq(level->art[level->tiles[0].wall].image.pixels[0], IMAGE_OPAQUE | 0x010203);
    ck_assert_str_eq(level->art[level->tiles[3].floor].name, "#112233");
    ck_assert(level->prop_count == 1 && level->props[0].blocks);
    ck_assert(level->props[0].facing == WEST && level->props[0].coord.x == 3);
    ck_assert(level->light_count == 1 && level->lights[0].colour == 0xFF8000);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_legend_places_enemies_items_locks_and_notes)
{
    TestGame test_game;
    const Level *level = &test_game.level;

    test_game_from_text(&test_game,
                        "story = Down\npar = 90\nmusic = Boss\nG = door lock=gold\n"
                        "k = item KEY-GOLD\nh = enemy hound stance=ambush skill=3 facing=west\n"
                        "1 = note Press {use}\nt = floor turn=north\nx = exit\ngrid\nSk1tGhx\n");
    ck_assert(level->par == 90 && level->music == MUSIC_BOSS);
    ck_assert_str_eq(level->story.text, "Down");
    ck_assert_str_eq(level->notes[level->tiles[2].note - 1].text, "Press {use}");
    ck_assert(level->item_spawn_count == 1 && level->item_spawns[0].kind == ITEM_GOLD_KEY);
    ck_assert(level->tiles[3].turn == 7 && level->tiles[4].lock == LOCK_GOLD);
    ck_assert(level->enemy_spawns[0].kind == ENEMY_HOUND &&
              level->enemy_spawns[0].stance == STANCE_AMBUSH &&
              level->enemy_spawns[0].facing == WEST);
    ck_assert(level_count_enemies(level, 2) == 0 && level_count_enemies(level, 3) == 1);
    ck_assert(level->tiles[6].exit == EXIT_ONWARD && level->tiles[6].kind == TILE_WALL);
    test_game_free(&test_game);
}
END_TEST

/* The legend has ten lines, so the grid begins on the eleventh. */
static const char reachability_legend[] =
    "G = door lock=gold\nV = door lock=silver\nX = door lock=shadow\n"
    "g = item key-gold\nv = item key-silver\nb = prop barrel\n"
    "? = secret\nC = enemy castellan\nx = exit\ngrid\n";

static const struct {
    const char *grid, *fault;
} proofs[] = {
    {"SgGvVx", NULL},
    {"SCG.x", NULL},
    {"S?..\n#x##", NULL},
    {"S.X..\nx####", NULL},
    {"SGg.x", "m:11:3: cell 2,0: the key cannot be reached"},
    {"SgV.x", "m:11:5: cell 4,0: the exit cannot be reached"},
    {"S.b.x", "m:11:5: cell 4,0: the exit cannot be reached"},
    {"S?...x", "m:11:6: cell 5,0: the exit cannot be reached"},
    {"S#\n#.x", "m:12:3: cell 2,1: the exit cannot be reached"},
    {"SX.x", "m:11:4: cell 3,0: the exit lies behind a shadow lock"},
    {"gXSG.x", "m:11:1: cell 0,0: the key lies behind a shadow lock"},
};

START_TEST(a_proof_names_the_cell_that_cannot_be_reached)
{
    char text[256];
    Level level;
    Error error;

    snprintf(text, sizeof text, "%s%s\n", reachability_legend, proofs[_i].grid);
    if (level_read(&level, fixture_write("m", text), (ReadOptions){fixture_paths()->art, true},
                   &error))
        error.text[0] = '\0';
    ck_assert_str_eq(error.text, proofs[_i].fault != NULL ? proofs[_i].fault : "");
    level_free(&level);
}
END_TEST

TEST_SUITE("map_reader", cases)
{
    ADD_FOR_EACH(cases, files_as_people_save_them_give_the_same_level, readable);
    ADD_FOR_EACH(cases, faults_are_named_with_their_place, unreadable);
    tcase_add_test(cases, what_is_not_a_text_file_is_refused);
    tcase_add_test(cases, the_size_limit_is_exact);
    tcase_add_test(cases, a_legend_places_art_things_and_light);
    tcase_add_test(cases, a_legend_places_enemies_items_locks_and_notes);
    ADD_FOR_EACH(cases, a_proof_names_the_cell_that_cannot_be_reached, proofs);
}
