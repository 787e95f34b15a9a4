/* Tests of bare grids, in the many ways that people write them. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/memory.h"
#include "unit/level/level_asserts.h"

#include <stdlib.h>

static const char room[] = "#####/#>..#/#.###/";

static const struct {
    const char *text, *tiles;
} readable[] = {
    {.text = "#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "#####\r\n#S..#\r\n#.###\r\n", .tiles = room},
    {.text = "#####\r#S..#\r#.###", .tiles = room},
    {.text = "\xEF\xBB\xBF#####\n#s..#\n#.###", .tiles = room},
    {.text = "\n\n#####  \n\n#S..# \t\n   \n#.###\n\n\n", .tiles = room},
    {.text = "My first maze\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "Level 1\n=======\n\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "# A maze, by me\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "Лабиринт\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "Woods\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "E1M1\nNo. 5\n== 1 ==\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "Crypt\n=====\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "10 10\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "```\n#####\n#S..#\n#.###\n```\n\nS = start, E = exit\n", .tiles = room},
    {.text = "# # # # #\n# S . . #\n# . # # #\n", .tiles = room},
    {.text = "1,1,1,1,100\n-1,P,0,0,1\n1.0,0.0,1,1,1\n", .tiles = room},
    {.text = "5 3\n11111\n1P001\n10111\n", .tiles = room},
    {.text = "■■■■■\n■S□░■\n■□■■■\n", .tiles = room},
    {.text = "S  G\n ##\n", .tiles = ">.../.##./"},
    {.text = "5 3\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "+-+-+\n|p  |\n+ +-+\n", .tiles = room},
    {.text = "@@@@@\n@A G@\n@ @@@\n", .tiles = room},
    {.text = "█████\n█@  █\n█ ███\n", .tiles = room},
    {.text = "XXXXX\nXS**X\nX*XXX\n", .tiles = room},
    {.text = "*****\n*S  *\n* ***\n", .tiles = room},
    {.text = "11111\n1P001\n10222\n", .tiles = room},
    {.text = "1 1 1 1 1\n1 P 0 0 1\n1 0 12 2 2\n", .tiles = room},
    {.text = "{\n {1,1,1,1,1},\n {1,P,0,0,1},\n {1,0,2,2,2}\n};\n", .tiles = room},
    {.text = "#####\n#^..\n#\n", .tiles = "#####/#^.../#..../"},
    {.text = "#######\n#.#...#\n#######\n", .tiles = "#######/#.#.>.#/#######/"},
    {.text = "     ###\n     #.#\n     #.#\n     ###\n",
     .tiles = ".....###/.....#v#/.....#.#/.....###/"},
};

START_TEST(files_as_people_save_them_give_the_same_level)
{
    assert_level_tiles(readable[_i].text, readable[_i].tiles);
}
END_TEST

static const struct {
    const char *text, *message;
} unreadable[] = {
    {.text = "", .message = "m:1:1: the file is empty"},
    {.text = "\n \n", .message = "m:1:1: the file is empty"},
    {.text = "Only a title\n", .message = "m:1:1: there is no grid"},
    {.text = "###\n#\t#\n", .message = "m:2:2: a tab"},
    {.text = "████\n█SP█\n", .message = "m:2:3: a second start; the first is at line 2, column 2"},
    {.text = "#KM##\n#...#\n#####\n", .message = "m:1:2: 'K'"},
    {.text = "#####\n#S###\n#####\n", .message = "m:1:1: the grid has no floor"},
    {.text = "#z#\n#S#\n", .message = "m:1:2: 'z' (U+007A) means nothing"},
    {.text = "###\n#\033#\n", .message = "m:2:2: '?' (U+001B)"},
    {.text = "###\n#\xE9#\n", .message = "m:2:2: not UTF-8"},
    {.text = "###\n###\n", .message = "m:1:1: the grid has no floor"},
};

START_TEST(faults_are_named_with_their_place)
{
    assert_level_refused(fixture_write("m", unreadable[_i].text), unreadable[_i].message);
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
    assert_level_refused(write_open_field(1025, 2), "field:1:1025: the grid is too large");
    assert_level_refused(write_open_field(2, 1025), "field:1025:1: the grid is too large");
}
END_TEST

TEST_SUITE("maze_reader", cases)
{
    ADD_FOR_EACH(cases, files_as_people_save_them_give_the_same_level, readable);
    ADD_FOR_EACH(cases, faults_are_named_with_their_place, unreadable);
    tcase_add_test(cases, the_size_limit_is_exact);
}
