/* Tests of what the marks of a maze are taken to mean, and of where it starts and ends. */
#include "support/runner.h"

#include "unit/formats/maze/maze_asserts.h"

static const char maze[] = "#@#####/#...#.#/###.#.#/#.....#/#####>#/";
static const char marked[] = "#######/#@..#.#/###.#.#/#....>#/#######/";

static const MazeCase stated[] = {
    {.text = "q = wall, r is a path, 7: start, j - exit\n\nqqqqqqq\nq7rrqrq\nqqqrqrq\n"
             "qrrrrjq\nqqqqqqq\n",
     .cells = marked},
    {.text = "WALL = 0\nPATH = 1\nm = [[1,0,0],[1,1,0],[0,1,1]]", .cells = ".##/..#/#../"},
    {.text = "Floor: 1\n1011111\n1000101\n1110101\n1000001\n1111101\n", .cells = maze},
    {.text = "wall = 0\nm = [\n[1,0,1,1,1,1,1],\n[1,0,0,0,1,0,1],\n[1,1,1,0,1,0,1],\n"
             "[1,0,0,0,0,0,1],\n[1,1,1,1,1,0,1],\n]",
     .cells = maze},
    {.text = "start = (1, 1)\nend = (3, 5)\n1,1,1,1,1,1,1\n1,0,0,0,1,0,1\n1,1,1,0,1,0,1\n"
             "1,0,0,0,0,0,1\n1,1,1,1,1,1,1\n",
     .cells = marked},
    {.text = "start = (1, 3)\n1,1,1,1,1,1,1\n1,0,0,0,1,0,1\n1,1,1,0,1,0,1\n1,0,0,0,0,0,1\n"
             "1,1,1,1,1,1,1\n",
     .cells = "#######/#...#.#/###.#.#/#.....#/#######/",
     .message = "either number could be the row"},
    {.text = "0,0,0,0,0,0,0\n0,9,1,1,0,1,0\n0,0,0,1,0,1,0\n0,1,1,1,1,5,0\n0,0,0,0,0,0,0\n",
     .cells = marked,
     .legend = "wall=0,floor=1,start=9,exit=5"},
    {.text = "100\n110\n011\n", .cells = ".##/..#/#../", .legend = "floor=1"},
    {.text = "#jq#\n#, #\n", .cells = "####/##$#/", .legend = "wall=jq,wall=,,treasure=space"},
    {.text = "1111\n1PX1\n1CE1\n1111\n", .name = "a.ber", .message = "a.ber:2:3: 'X'"},
    {.text = "#####\n#@$>#\n#####\n", .cells = "#####/#@$>#/#####/"},
};

START_TEST(a_legend_comes_before_any_evidence)
{
    assert_maze(&stated[_i]);
}
END_TEST

static const MazeCase walls[] = {
    {.text = "H HHHHH\nH   H H\nHHH H H\nH     H\nHHHHH H\n", .cells = maze},
    {.text = ". .....\n.   . .\n... . .\n.     .\n..... .\n", .cells = maze},
    {.text = "0100000\n0111010\n0001010\n0111110\n0000010\n", .cells = maze},
    {.text = "1 2 1 1 1 1 1\n1 2 2 2 1 2 1\n1 1 1 2 1 2 1\n1 2 2 2 2 2 1\n1 1 1 1 1 2 1\n",
     .cells = maze},
    {.text = "wcwwwww\nwcccwcw\nwwwcwcw\nwcccccw\nwwwwwcw\n", .cells = maze},
    {.text = "WWWWWWW\nWSPPWPW\nWWWPWPW\nWPPPPEW\nWWWWWWW\n", .cells = marked},
    {.text = "00000\n00100\n00100\n00100\n00000\n", .cells = "...../..#../..#../..#../...../"},
    {.text = "000000\n011110\n010010\n011110\n000000\n",
     .cells = "######/#....#/#.##.#/#....#/######/"},
    {.text = "1000\n1101\n0100\n1111\n",
     .message = "--legend='wall=1,floor=0' or --legend='wall=0,floor=1'"},
    {.text = "######\n#jjqq#\n#jjqq#\n######\n", .message = "--legend='floor=j,floor=q'"},
    {.text = "#o#####\n#ooo# #\n###o# #\n#  ooo#\n#####o#\n", .cells = maze},
    {.text = "#v#####\n#>>># #\n###># #\n#  >>>#\n#####v#\n", .cells = maze},
    {.text = "#######\n#SoooE#\n#.....#\n#######\n", .cells = "#######/#@###>#/#.....#/#######/"},
};

START_TEST(the_border_and_the_inside_tell_wall_from_floor)
{
    assert_maze(&walls[_i]);
}
END_TEST

static const MazeCase ends[] = {
    {.text = "#######\n#M  # #\n### # #\n#    C#\n#######\n", .cells = marked},
    {.text = "#######\n#E  # #\n### # #\n#    X#\n#######\n", .cells = marked},
    {.text = "#######\n#S  # #\n### # #\n#    X#\n#######\n", .cells = marked},
    {.text = "1111111\n1200101\n1110101\n1000031\n1111111\n", .cells = marked},
    {.text = "1111111\n1500101\n1110101\n1000091\n1111111\n",
     .message = "--legend='start=5,exit=9'"},
    {.text = "11111\n10001\n10021\n11111\n", .cells = "#####/#...#/#..##/#####/"},
    {.text = "#S#####\n#   # #\n### # #\n#     #\n##### #\n", .cells = maze},
    {.text = "# #####\n#   # #\n### # #\n#     #\n#####E#\n", .cells = maze},
    {.text = "# #####\n#S    #\n##### #\n", .cells = "#.#####/#@....#/#####>#/"},
    {.text = "#######\n#     #\n#     #\n#     #\n# # # #\n",
     .cells = "#######/#.....#/#.....#/#.....#/#.#.#.#/",
     .message = "the border has 3 gaps"},
    {.text = "### ###\n# ### #\n#     #\n#######\n", .cells = "###.###/#.###.#/#.....#/#######/"},
};

START_TEST(ends_are_lone_marks_or_gaps)
{
    assert_maze(&ends[_i]);
}
END_TEST

TEST_SUITE("maze_meanings", cases)
{
    ADD_FOR_EACH(cases, a_legend_comes_before_any_evidence, stated);
    ADD_FOR_EACH(cases, the_border_and_the_inside_tell_wall_from_floor, walls);
    ADD_FOR_EACH(cases, ends_are_lone_marks_or_gaps, ends);
}
