/* Tests of finding the cells of a maze, however its file writes them. */
#include "support/runner.h"

#include "unit/formats/maze/maze_asserts.h"

static const char maze[] = "#@#####/#...#.#/###.#.#/#.....#/#####>#/";
static const char marked[] = "#######/#@..#.#/###.#.#/#....>#/#######/";

static const MazeCase tables[] = {
    {.text = "n/a,1,1\n1,0,1\n1,0,1\n1,0,1\n1,1,1\n", .message = "m:1:1: among the rows"},
    {.text = "Maze;;;;\r\n5;7;;;\r\n;;;;\r\n1;0;1;1;1;1;1\r\n1;0;0;0;1;0;1\r\n"
             "1;1;1;0;1;0;1\r\n1;0;0;0;0;0;1\r\n1;1;1;1;1;0;1\r\n",
     .cells = maze},
    {.text = "x,,x,x,x,x,x\nx,,,,x,,x\nx,x,x,,x,,x\nx,,,,,,x\nx,x,x,x,x,,x\n", .cells = maze},
    {.text = "1|0|1|1|1|1|1\n1|0|0|0|1|0|1\n1|1|1|0|1|0|1\n1|0|0|0|0|0|1\n1|1|1|1|1|0|1\n",
     .cells = maze},
    {.text = ",0,1,2,3,4,5,6\n0,1,0,1,1,1,1,1\n1,1,0,0,0,1,0,1\n2,1,1,1,0,1,0,1\n"
             "3,1,0,0,0,0,0,1\n4,1,1,1,1,1,0,1\n",
     .cells = maze},
    {.text = "wall,wall,wall,wall,wall,wall,wall\nwall,start,path,path,wall,path,wall\n"
             "wall,wall,wall,path,wall,path,wall\nwall,path,path,path,path,end,wall\n"
             "wall,wall,wall,wall,wall,wall,wall\n",
     .cells = marked},
    {.text = "True False True True True True True\n"
             "True False False False True False True\n"
             "True True True False True False True\n"
             "True False False False False False True\n"
             "True True True True True False True\n",
     .cells = maze},
    {.text = "1.0e+00 0.0e+00 1.0e+00 1.0e+00 1.0e+00 1.0e+00 1.0e+00\n"
             "1.0e+00 0.0e+00 0.0e+00 0.0e+00 1.0e+00 0.0e+00 1.0e+00\n"
             "1.0e+00 1.0e+00 1.0e+00 0.0e+00 1.0e+00 0.0e+00 1.0e+00\n"
             "1.0e+00 0.0e+00 0.0e+00 0.0e+00 0.0e+00 0.0e+00 1.0e+00\n"
             "1.0e+00 1.0e+00 1.0e+00 1.0e+00 1.0e+00 0.0e+00 1.0e+00\n",
     .cells = maze},
    {.text = "P2\n7 5\n255\n0 255 0 0 0 0 0\n0 255 255 255 0 255 0\n0 0 0 255 0 255 0\n"
             "0 255 255 255 255 255 0\n0 0 0 0 0 255 0\n",
     .cells = maze},
    {.text = "#,#####\n#,,,#,#\n###,#,#\n#,,,,,#\n#####,#\n", .cells = maze},
    {.text = "1,1,1\n1,0,1\n1,0 0,1\n1,0,1\n1,1,1\n", .message = "m:3:3: among the rows"},
    {.text = "1,1,1,1\n1,0,0\n1,0,0,1\n1,1,1,1\n",
     .cells = "####/#..@/#..#/####/",
     .message = "m:2:6: warning: this row has 3 cells"},
};

START_TEST(values_are_split_at_their_delimiter)
{
    assert_maze(&tables[_i]);
}
END_TEST

static const MazeCase code[] = {
    {.text = "[[1,2*3,1],\n[1,1,1],[1,0,1],[1,1,1]]", .message = "m:1:10: this row of the array"},
    {.text = "{\"steps\": [[0,1],[1,0],[0,-1]],\n\"grid\": [\n"
             "[true,false,true,true,true,true,true],\n"
             "[true,false,false,false,true,false,true],\n"
             "[true,true,true,false,true,false,true],\n"
             "[true,false,false,false,false,false,true],\n"
             "[true,true,true,true,true,false,true],\n]}",
     .cells = maze},
    {.text = "{\"height\": 5, \"data\": [7,0,7,7,7,7,7,7,0,0,0,7,0,7,7,7,7,0,7"
             ",0,7,7,0,0,0,0,0,7,7,7,7,7,7,0,7], \"tilewidth\": 16, \"width\": 7}",
     .cells = maze},
    {.text = "// it's flat\nint map[] = {\n 1,0,1,1,1,1,1,\n 1,0,0,0,1,0,1,\n"
             " 1,1,1,0,1,0,1,\n 1,0,0,0,0,0,1,\n 1,1,1,1,1,0,1,\n};\n"
             "int main() { f(1, 2, 3); }\n",
     .cells = maze},
    {.text = "/* a\n{maze} */ int[][] m = {\nnew int[] {1,0,1,1,1,1,1}, // row\n"
             "new int[] {1,0,0,0,1,0,1}, // row\nnew int[] {1,1,1,0,1,0,1}, // row\n"
             "new int[] {1,0,0,0,0,0,1}, // row\nnew int[] {1,1,1,1,1,0,1}, // row\n};",
     .cells = maze},
    {.text = "m = [1 0 1 1 1 1 1;\n1 0 0 0 1 0 1;\n1 1 1 0 1 0 1;\n1 0 0 0 0 0 1;\n"
             "1 1 1 1 1 0 1;\n];",
     .cells = maze},
    {.text = "[[1. 0. 1. 1. 1. 1. 1.]\n[1. 0. 0. 0. 1. 0. 1.]\n[1. 1. 1. 0. 1. 0. 1.]\n"
             "[1. 0. 0. 0. 0. 0. 1.]\n[1. 1. 1. 1. 1. 0. 1.]\n]",
     .cells = maze},
    {.text = "[#,  , #, #, #, #, #]\n[#,  ,  ,  , #,  , #]\n[#, #, #,  , #,  , #]\n"
             "[#,  ,  ,  ,  ,  , #]\n[#, #, #, #, #,  , #]\n",
     .cells = maze},
    {.text = "m.append(['#',' ','#','#','#','#','#'])\n"
             "m.append(['#',' ',' ',' ','#',' ','#'])\n"
             "m.append(['#','#','#',' ','#',' ','#'])\n"
             "m.append(['#',' ',' ',' ',' ',' ','#'])\n"
             "m.append(['#','#','#','#','#',' ','#'])\n",
     .cells = maze},
    {.text = "map += L\"#.#####\";\nmap += L\"#...#.#\";\nmap += L\"###.#.#\";\n"
             "map += L\"#.....#\";\nmap += L\"#####.#\";\nputs(\"a, b, c\");\n",
     .cells = maze},
    {.text = "def f():\n  m = \"\"\"\\\n  # #####\n  #   # #\n  ### # #\n  #     #\n"
             "  ##### #\n  \"\"\"\n",
     .cells = maze},
    {.text = "{\"maze\": \"# #####\\n#   # #\\n### # #\\n#     #\\n##### #\\n\"}", .cells = maze},
    {.text = "[\"\\u2588\\u2588\\u2588\", \"\\u2588S\\u2588\", \"\\u2588\\u2588\\u2588\"]",
     .cells = "###/#@#/###/"},
    {.text = "a = [[1,1,1],[1,0,1],[1,1,1]]\nb = [\n[1,0,1,1,1,1,1],\n[1,0,0,0,1,0,1],\n"
             "[1,1,1,0,1,0,1],\n[1,0,0,0,0,0,1],\n[1,1,1,1,1,0,1],\n]",
     .cells = maze},
    {.text = "[[1,1,1],\n [1,\n  q,1],\n [1,1,0]]", .message = "m:3:3: 'q'"},
};

START_TEST(an_array_is_found_in_code)
{
    assert_maze(&code[_i]);
}
END_TEST

static const MazeCase drawings[] = {
    {.text = " _ _\n|_  |\n|_ _|\n", .cells = "#####/#...#/###.#/#...#/#####/"},
    {.text = "█ ▀▀█▀█\n█▀▀ ▀ █\n▀▀▀▀▀ ▀\n", .cells = maze},
    {.text = ". .-.-.\n|   | |\n:-: : :\n|     |\n:-:-: :\n", .cells = maze},
    {.text = "  0123456\n0 # #####\n1 #   # #\n2 ### # #\n3 #     #\n4 ##### #\n", .cells = maze},
    {.text = "# ##### <-- in\n#   # #\n### # #\n#     #\n##### #  <- way out\n", .cells = maze},
    {.text = "###\n#S#\n#.#\n\n#.#\n#E#\n###\n", .cells = "###/#@#/#.#/#.#/#>#/###/"},
    {.text = "   ____\n|_  | |\n|___  |\n", .cells = maze},
    {.text = "    ______\n|__   |  |\n|__ __   |\n", .cells = maze},
    /* Black and white squares, each with the selector that makes it an emoji. */
    {.text =
         "\u2B1B\uFE0F\u2B1C\uFE0F\u2B1B\uFE0F\u2B1B\uFE0F\u2B1B\uFE0F\u2B1B\uFE0F\u2B1B\uFE0F\n"
         "\u2B1B\uFE0F\u2B1C\uFE0F\u2B1C\uFE0F\u2B1C\uFE0F\u2B1B\uFE0F\u2B1C\uFE0F\u2B1B\uFE0F\n"
         "\u2B1B\uFE0F\u2B1B\uFE0F\u2B1B\uFE0F\u2B1C\uFE0F\u2B1B\uFE0F\u2B1C\uFE0F\u2B1B\uFE0F\n"
         "\u2B1B\uFE0F\u2B1C\uFE0F\u2B1C\uFE0F\u2B1C\uFE0F\u2B1C\uFE0F\u2B1C\uFE0F\u2B1B\uFE0F\n"
         "\u2B1B\uFE0F\u2B1B\uFE0F\u2B1B\uFE0F\u2B1B\uFE0F\u2B1B\uFE0F\u2B1C\uFE0F\u2B1B\uFE0F\n",
     .cells = maze},
    {.text = " █ · █ █ █ █ █\n █ · · · █ · █\n █ █ █ · █ · █\n █ · · · · · █\n"
             " █ █ █ █ █ · █\n",
     .cells = maze},
    {.text = "5\n7\n0 1\n# #####\n#   # #\n### # #\n#     #\n##### #\n1,1\n2,1\n3,1\n",
     .cells = maze},
    {.text = "----------\n# #####\n#   # #\n### # #\n#     #\n##### #\n----------\n",
     .cells = maze},
    {.text = "# #####\n#   # #\n### # #\n#     #\n##### #\n\nSolution:\n# #####\n#***# #\n"
             "###*# #\n#  ***#\n##### #\n",
     .cells = maze},
    {.text = "3.ox\n..o\no..\n...\n", .cells = "..#/#../.../"},
    {.text = "#####\n#S.E#\n#.#.#\n#####\n\nThe next one:\n#####\n#S#E#\n#...#\n#####\n",
     .message = "--grid=1 (line 1, 5x4) or --grid=2 (line 7, 5x4)"},
    {.text = "#####\n#S.E#\n#.#.#\n#####\n\nThe next one:\n#####\n#S#E#\n#...#\n#####\n",
     .legend = "grid=2",
     .cells = "#####/#@#>#/#...#/#####/"},
    {.text = "%PDF-1.4\n", .message = "m:1:1: is a PDF document"},
    {.text = "\1\2\3\4\377", .message = "is a binary file"},
};

START_TEST(a_drawing_is_found_among_notes)
{
    assert_maze(&drawings[_i]);
}
END_TEST

TEST_SUITE("maze_notations", cases)
{
    ADD_FOR_EACH(cases, values_are_split_at_their_delimiter, tables);
    ADD_FOR_EACH(cases, an_array_is_found_in_code, code);
    ADD_FOR_EACH(cases, a_drawing_is_found_among_notes, drawings);
}
