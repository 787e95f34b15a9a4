/* What --check says of levels with mechanisms, and whether the bot then wins them. */
#include "support/runner.h"
#include "support/stage.h"

#include "base/string_append.h"
#include "formats/level_reader.h"
#include "level/check/reachability.h"

static TestGame stage;

#define TALL "\nceilings\nccccccc\nccccccc\nccccccc"

static const char unreached[] = "the exit cannot be reached";
static const char trapped[] = "this place can be entered, by a drop, and not left";

static const struct {
    const char *grid;
    const char *fault; /* NULL if it can be won */
} levels[] = {
    {"v@.G.x", NULL},
    {"@.D.v\n###x#", unreached},
    {"@.G.v\n###x#", NULL},
    {"v..|.@G.x", NULL},
    {"v..#.@G.x", unreached},
    {"v.........|.@G.x", unreached},
    {"p.@.G.P.B.x", NULL},
    {"p.@.B.P.G.x", unreached},
    {"p.@.p.A.x", NULL},
    {"p.@.A.p.x", unreached},
    {"k.@.?.x", NULL},
    {"I.@.D.x", NULL},
    {"E.@.G.x", NULL},
    {"E.|.@.G.x", NULL},
    {"v@..X", NULL},
    {"p#@.X", "the exit cannot be reached, or its signal cannot be sent"},
    {"@.c.g.x", NULL},
    {"@.ooZ.x", NULL},
    {"@.oZ.B.x", NULL},
    {"@..Z.x", unreached},
    {"@.Z.o.x", unreached},
    {"v@.T.x", NULL},
    {"q.@.G.x", NULL},
    {"q.@.G.x\n#####v#", "at a skill that leaves this enemy out, the level cannot be won"},
    {"@.!..v\nG#####\n.x####", unreached},
    {"v@.B.x\n######\nF#####", NULL},
    {"@..vf...\n.......x", NULL},
    {"@.p.O.x", unreached},
    {"@.O.p.x", NULL},
    {"x@.O.p.Y\n####...#",
     "a signal shuts the way to the exit, or opens it only where it is out of reach"},
    {"v@.O.G.x", unreached},
    {"####v###\n@.O...Gx", NULL},
    {"####v###\nx@O...G.\n######.Y", NULL},
    {"v@.B.x\n#J####", NULL},
    {"@.^..x\n######\n######\nfloors\n00044" TALL, NULL},
    {"@.^..x\n######\n######\nfloors\n00066" TALL, unreached},
    {"##v###\n@.U..x\n######\nfloors\n.\n00044" TALL, NULL},
    {"#v####\n@.U..x\n######\nfloors\n.\n00044" TALL, unreached},
    {"p@UU.x\n######\n######\nfloors\n44004" TALL, trapped},
    {"v@.UU.x\n#......\n#######\nfloors\n.44004\n.32100" TALL, NULL},
    {"p@G.###\n#...Gx#\n#######\nfloors\n4444" TALL, trapped},
    {"x@..p\n#.#O#\n#...#\nfloors\n44444\n.4.3\n.012\nceilings\nccccc\nccccc\nccccc", trapped},
    {"v@..G.x\n#######\n#######\nfloors\n.44000" TALL, trapped},
    {"v@G...x\n#######\n#######\nfloors\n.44400" TALL, NULL},
    {"#V#####\nv@G..Bx\n#######\nfloors\n.\n.44400" TALL, trapped},
};

START_TEST(the_check_proves_a_way_or_names_the_fault_and_the_bot_takes_the_way)
{
    TileCoord coord;

    stage_open(&stage, levels[_i].grid);
    ck_assert_pstr_eq(reachability_find_fault(&stage.level, &coord), levels[_i].fault);
    ck_assert(levels[_i].fault != NULL || stage_bot_wins(&stage));
    test_game_free(&stage);
}
END_TEST

/* Rooms of 3x3 at two heights, with a random way in each wall and a random sender in some. */
static void make_rooms(Rng *rng, char text[], size_t capacity)
{
    enum { WIDTH = 13, HEIGHT = 9 };
    static const char ways[] = "###.dgGGBBAOD?^^UW|c";
    char grid[HEIGHT][WIDTH + 1] = {{0}};
    char floors[HEIGHT][WIDTH + 1] = {{0}};
    const int half_of_rooms = rng_below(rng, 64);
    const int high_rooms = half_of_rooms & rng_below(rng, 64);

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int x = i % WIDTH;
        const int y = i / WIDTH;
        const bool is_border = x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1;
        const char *choices = x % 4 == 0 || y % 4 == 0 ? "#" : ".";

        if (!is_border && x % 4 + y % 4 == 2 && x % 2 == 0)
            choices = ways;
        else if ((x % 4 == 0 && y % 4 == 1) || (x % 4 == 1 && y % 4 == 0))
            choices = "########vV";
        else if (x % 4 == 3 && y % 4 == 3)
            choices = "....pPk";
        grid[y][x] = choices[rng_below(rng, (int)strlen(choices))];

        const bool is_high = (high_rooms >> (x / 4 + y / 4 * 3) % 6 & 1) != 0;
        floors[y][x] = "04"[grid[y][x] == 'W' || (is_high && strchr("^UvV", grid[y][x]) == NULL)];
    }
    grid[2][2] = '@';
    grid[6][WIDTH - 1] = 'x';
    floors[6][WIDTH - 1] = '0';
    for (int part = 0; part < 3; part++) {
        string_append(text, capacity, "%s", (const char *[]){"", "floors\n", "ceilings\n"}[part]);
        for (int y = 0; y < HEIGHT; y++)
            string_append(text, capacity, "%s\n",
                          (const char *[]){grid[y], floors[y], "ccccccccccccc"}[part]);
    }
}

START_TEST(the_bot_wins_random_levels_that_the_check_passes)
{
    Rng rng = {.state = 24};
    int passed = 0;

    for (int level = 0; level < 300; level++) {
        char text[512] = "";
        TileCoord coord;

        make_rooms(&rng, text, sizeof text);
        stage_open(&stage, text);
        if (reachability_find_fault(&stage.level, &coord) == NULL) {
            ck_assert_msg(stage_bot_wins(&stage), "level %d:\n%s", level, text);
            passed++;
        }
        test_game_free(&stage);
    }
    ck_assert(passed > 40 && passed < 260);
}
END_TEST

static const struct {
    const char *text, *message;
} faults[] = {
    {"G = gate on=east\ngrid\n>G", "m:3:2: cell 1,0: nothing sends the signal 'east'"},
    {"v = lever send=East\ngrid\n>v", "m:3:2: cell 1,0: nothing hears the signal 'East'"},
    {"v = wall send=a\ngrid\n>v", "m:1:10: send= is only for the kind"},
    {"v = lever on=a\ngrid\n>v", "m:1:11: on= is only for the kind"},
    {"G = gate on=a on-all=b\ngrid\n>G", "m:1:15: a cell can send one signal, and hear one"},
    {"G = gate on=\ngrid\n>G", "m:1:10: "},
    {"D = door lock=gold on=a\ngrid\n>D", "m:1:5: a door has a lock or a signal"},
    {"L = lift\ngrid\n>L", "m:1:5: say how high the lift goes"},
    {"L = lift to=36\ngrid\n>L", "m:1:10: '36' is not a height"},
    {"L = lift to=4 hazard=lava\ngrid\n>L", "m:1:5: a lift cannot be of lava"},
    {"L = lift to=c\ngrid\n>L\nceilings\n.e", "m:3:2: cell 1,0: the lift needs a ceiling 3 above"},
};

START_TEST(a_fault_in_the_wiring_is_named_with_its_place)
{
    const ReadOptions options = {
        .stock_directory = fixture_paths()->art, .floor = 1, .check_reachability = true};
    Error error;

    ck_assert(!level_read(&stage.level, fixture_write("m", faults[_i].text), options, &error));
    ASSERT_CONTAINS(error.text, faults[_i].message);
}
END_TEST

START_TEST(a_note_has_signals_from_version_3_on_and_their_case_makes_no_difference)
{
    test_game_from_text(&stage,
                        "dimhall-map 3\n1 = note SEND=Bell Go on=ward, then. ON=bell\ngrid\n>1");
    ck_assert_str_eq(stage.level.notes[0].text, "Go on=ward, then.");
    ck_assert(stage.level.mechanisms[0].sends == 1 && stage.level.mechanisms[0].hears == 1);
    test_game_free(&stage);
    test_game_from_text(&stage, "dimhall-map 2\n1 = note on=off\ngrid\n>1");
    ck_assert_str_eq(stage.level.notes[0].text, "on=off");
    test_game_free(&stage);
}
END_TEST

TEST_SUITE("signal_check", cases)
{
    ADD_FOR_EACH(cases, the_check_proves_a_way_or_names_the_fault_and_the_bot_takes_the_way,
                 levels);
    tcase_add_test(cases, the_bot_wins_random_levels_that_the_check_passes);
    ADD_FOR_EACH(cases, a_fault_in_the_wiring_is_named_with_its_place, faults);
    tcase_add_test(cases, a_note_has_signals_from_version_3_on_and_their_case_makes_no_difference);
}
