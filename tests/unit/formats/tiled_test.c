/* Tests of the maps of Tiled, as TMX and as JSON. */
#include "support/runner.h"

#include "unit/formats/maze/maze_asserts.h"

#define TMX(attributes, body) "<map tilewidth='16' tileheight='16' " attributes ">" body "</map>"
#define LAYER(name, data) "<layer name='" name "' width='5' height='4'>" data "</layer>"
#define CSV(numbers) "<data encoding='csv'>" numbers "</data>"
#define JSON(layers) "{\"tilewidth\": 16, \"tileheight\": 16, \"layers\": [" layers "]}"
#define JSON_LAYER(name, data) \
    "{\"type\": \"tilelayer\", \"width\": 5, \"height\": 4, \"name\": \"" name "\", " data "}"

#define ROOM "7,7,7,7,7,7,0,0,0,7,7,0,7,0,7,7,7,7,7,7"
#define HALL "7,7,7,7,7,7,0,0,0,7,7,0,0,0,7,7,7,7,7,7"
#define GRASS "3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,3"
#define NOTHING "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"
#define SOLID "<properties><property name='collides' type='bool' value='true'/></properties>"
#define ENDS                                            \
    "<objectgroup><object name='Start' x='24' y='40'/>" \
    "<object class='exit' gid='9' x='48' y='48' width='16' height='16'/></objectgroup>"

static const char room[] = "#####/#...#/#.#.#/#####/";
static const char hall[] = "#####/#...#/#...#/#####/";
static const char marked[] = "#####/#...#/#@#>#/#####/";

static const MazeCase encodings[] = {
    {.text = TMX("", LAYER("a", CSV(ROOM))), .cells = room},
    {.text = "\xEF\xBB\xBF<?xml version='1.0'?>\r\n" TMX("", LAYER("a", CSV("\r\n" ROOM "\r\n"))),
     .cells = room},
    {.text = TMX(
         "", LAYER("a",
                   "<data encoding='base64'>\n BwAAAAcAAAAHAAAABwAAAAcAAAAHAAAAAAAAAAAAAAAAAAAABwAA"
                   "AAcAAAAAAAAABwAAAAAAAAAHAAAABwAAAAcAAAAHAAAABwAAAAcAAAA=\n</data>")),
     .cells = room},
    {.text = TMX(
         "",
         LAYER(
             "a",
             "<data encoding='base64' compression='zlib'>eJxjZ2BgYMeCkQGyGDuaGDoGABFEAGo=</data>")),
     .cells = room},
    {.text = TMX(
         "",
         LAYER("a", "<data encoding='base64' "
                    "compression='gzip'>H4sIAAAAAAACA2NnYGBgx4KRAbIYO5oYOgYAISV2g1AAAAA=</data>")),
     .cells = room},
    {.text = TMX("", "<layer name='walls' width='3' height='3'><data><tile gid='2'/><tile "
                     "gid='2'/><tile gid='2'/>"
                     "<tile gid='2'/><tile/><tile/><tile gid='2147483650'/><tile/><tile "
                     "gid='2'/></data></layer>"),
     .cells = "###/#.@/#>#/"},
    {.text =
         TMX("infinite='1'", LAYER("a", "<data encoding='csv'><chunk x='-5' y='-2' width='5' "
                                        "height='2'>7,7,7,7,7,7,0,0,0,7</chunk>"
                                        "<chunk x='-5' y='0' width='5' "
                                        "height='3'>7,0,7,0,7,7,7,7,7,7,0,0,0,0,0</chunk></data>")),
     .cells = room},
    {.text = JSON(JSON_LAYER("a", "\"data\": [" ROOM "]")), .cells = room},
    {.text = JSON(JSON_LAYER("a", "\"encoding\": \"base64\", \"compression\": \"zlib\", \"data\": "
                                  "\"eJxjZ2BgYMeCkQGyGDuaGDoGABFEAGo=\"")),
     .cells = room},
    {.text = TMX("", LAYER("a", "<data encoding='base64' compression='zstd'>AAAA</data>")),
     .message = "zstd"},
    {.text = TMX("", LAYER("a", "<data encoding='base64' compression='zlib'>AAAA</data>")),
     .message = "m:1:"},
    {.text = TMX("", LAYER("a", CSV("7,7,7"))), .message = "m:1:"},
    {.text = "<map a='1'>\n<layer>\n</map>", .message = "m:"},
};

START_TEST(each_encoding_gives_the_same_level)
{
    assert_maze(&encodings[_i]);
}
END_TEST

static const MazeCase layers[] = {
    {.text = TMX("", LAYER("a", CSV(HALL)) "<group>" LAYER("Walls", CSV(ROOM)) "</group>"),
     .cells = room},
    {.text = TMX("", LAYER("walls", CSV(HALL)) LAYER("b", SOLID CSV(ROOM))), .cells = room},
    {.text = TMX("", LAYER("walls", CSV(NOTHING)) LAYER("grass", CSV(GRASS)) LAYER("b", CSV(ROOM))),
     .cells = room},
    {.text = TMX("", LAYER("a", CSV(HALL)) LAYER("walls", CSV(ROOM))),
     .legend = "grid=a",
     .cells = hall},
    {.text = TMX("", LAYER("a", CSV(HALL)) LAYER("b", CSV(ROOM))),
     .legend = "grid=2",
     .cells = room},
    {.text = TMX("", LAYER("a", CSV(HALL)) LAYER("b", CSV(ROOM))),
     .message = "--grid=1 (a, 5x4) or --grid=2 (b, 5x4)"},
    {.text = TMX("", LAYER("a", CSV(ROOM))),
     .legend = "grid=b",
     .message = "none that has a tile is 'b'"},
    {.text = TMX("", LAYER("a", CSV(ROOM)) ENDS), .cells = marked},
    {.text = JSON("{\"type\": \"group\", \"layers\": [" JSON_LAYER(
         "walls",
         "\"data\": [" ROOM
         "]") "]},"
              "{\"type\": \"objectgroup\", \"objects\": [{\"name\": \"player\", \"x\": 24, \"y\": "
              "40},"
              "{\"type\": \"goal\", \"x\": 48, \"y\": 32, \"width\": 16, \"height\": 16}]}"),
     .cells = marked},
};

START_TEST(the_walls_are_the_layer_that_says_so_and_objects_are_the_ends)
{
    assert_maze(&layers[_i]);
}
END_TEST

TEST_SUITE("tiled", cases)
{
    ADD_FOR_EACH(cases, each_encoding_gives_the_same_level, encodings);
    ADD_FOR_EACH(cases, the_walls_are_the_layer_that_says_so_and_objects_are_the_ends, layers);
}
