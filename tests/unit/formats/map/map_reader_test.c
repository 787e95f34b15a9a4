/* Tests of maps with a header: settings, legends and their errors. */
#include "support/fixture.h"
#include "support/runner.h"

#include "level/rules/rule_sets.h"
#include "unit/level/level_asserts.h"

static const char room[] = "#####/#>..#/#.###/";

static const struct {
    const char *text, *tiles;
} readable[] = {
    {.text = "name\u00A0= stage\ngrid\n#####\u00A0\n#S\u00A0.#\n#.###\n", .tiles = room},
    {.text = "dimhall-map 1\ngrid\n#####\n#S..#\n#.###\n", .tiles = room},
    {.text = "A title\nDIMHALL-MAP 1\n# note\nq = WALL Brick\n! = start\nGrid\nqqqqq\nq!..q\nq.qqq",
     .tiles = room},
    {.text = "space = wall\n= = wall\ngrid\n=====\n S..=\n .\n", .tiles = room},
    {.text = "? = secret\ngrid\n#D#\n?v#\n", .tiles = "#D#/?v#/"},
};

START_TEST(files_as_people_save_them_give_the_same_level)
{
    assert_level_tiles(readable[_i].text, readable[_i].tiles);
}
END_TEST

static const struct {
    const char *text, *message;
} unreadable[] = {
    {.text = "dimhall-map 4\ngrid\n.\n", .message = "m:1:13: map version 4 needs a newer"},
    {.text = "l = lamp\ngrid\n.\n", .message = "m:1:9: "},
    {.text = "l = lamp great lit=maybe\ngrid\n.\n", .message = "m:1:16: "},
    {.text = "w = wall hazard=lava\ngrid\n.\n",
     .message = "hazard= is only for the kind 'floor or lift'"},
    {.text = "dimhall-map 1\n#S#\n", .message = "m:1:1: the header must end"},
    {.text = "colour = red\ngrid\n.\n", .message = "m:1:1: unknown setting 'colour'"},
    {.text = "name = a\nname = b\ngrid\n.\n", .message = "m:2:1: 'name' is set twice"},
    {.text = "# = wall\n# = door\ngrid\n.\n",
     .message = "m:2:1: this character is in the legend twice"},
    {.text = "# = fence\ngrid\n.\n", .message = "m:1:5: expected floor, wall"},
    {.text = "e = enemy dragon\ngrid\n.\n", .message = "m:1:11: expected sentry, hound"},
    {.text = "e = enemy hound skill=5\ngrid\n.\n", .message = "m:1:17: skill is from 1 to 4"},
    {.text = "# = wall lock=gold\ngrid\n.\n",
     .message = "m:1:10: lock= is only for the kind 'door'"},
    {.text = "goal = until=a\ngrid\n.\n", .message = "m:1:8: a goal's text has from 1 to 48 bytes"},
    {.text = "goal = Go untill=a\ngrid\n.\n", .message = "m:1:8: a goal's options are until="},
    {.text = "goal = Wait after=5\ngrid\n.\n", .message = "m:1:8: after= needs a signal"},
    {.text = "goal = Go\ngoal = On\ngrid\n.\n", .message = "m:2:8: this goal would never show"},
    {.text = "dimhall-map 2\ngoal = Go\ngrid\n.\n", .message = "m:2:8: a goal needs version 3"},
    {.text = "G = gate on=a after=600\ngrid\n.\n",
     .message = "m:1:15: after is seconds, from 1 to 599"},
    {.text = "p = floor on=a\ngrid\n.\n", .message = "m:1:5: a floor hears a signal only with pen"},
    {.text = "par = soon\ngrid\n.\n", .message = "m:1:7: par is seconds"},
    {.text = "par = 1:60\ngrid\n.\n", .message = "m:1:7: par is seconds"},
    {.text = "par = 100:00\ngrid\n.\n", .message = "m:1:7: par is seconds"},
    {.text = "# = wall a.png\ngrid\n.\n", .message = "m:1:10: no PNG picture"},
    {.text = "# = wall marble\ngrid\n.\n", .message = "m:1:10: no XPM picture 'marble'"},
    {.text = "b = prop\ngrid\n.\n", .message = "m:1:5: name a picture"},
    {.text = "@ = start facing=up\ngrid\n.\n", .message = "m:1:11: expected east"},
    {.text = "name = a\ngrid\n\n", .message = "m:2:1: there is no grid"},
};

START_TEST(faults_are_named_with_their_place)
{
    assert_level_refused(fixture_write("m", unreadable[_i].text), unreadable[_i].message);
}
END_TEST

START_TEST(a_legend_places_art_props_and_light)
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
    ck_assert(level->par_seconds == 90 && level->music == MUSIC_BOSS);
    ck_assert_str_eq(level->story.text, "Down");
    ck_assert_str_eq(level->notes[level->tiles[2].note - 1].text, "Press {use}");
    ck_assert(level->item_spawn_count == 1 && level->item_spawns[0].kind == ITEM_GOLD_KEY);
    ck_assert(level->tiles[3].patrol_heading == 7 && level->tiles[4].lock == LOCK_GOLD);
    ck_assert(level->enemy_spawns[0].kind == ENEMY_HOUND &&
              level->enemy_spawns[0].stance == STANCE_AMBUSH &&
              level->enemy_spawns[0].facing == WEST);
    ck_assert(level_count_enemies(level, 2) == 0 && level_count_enemies(level, 3) == 1);
    ck_assert(level->tiles[6].exit == EXIT_ONWARD && level->tiles[6].kind == TILE_WALL);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_header_line_may_end_in_a_comment)
{
    TestGame test_game;
    const Level *level = &test_game.level;

    test_game_from_text(&test_game, "dimhall-map 2 # now\nname = Room # 5  # shown\nauthor = Ada\n"
                                    "par = 1:30 # tight\n# = wall #112233 # blue\n"
                                    "n = note Mind # two\t# why\ngrid # go\n#Sn\n");
    ck_assert_str_eq(level->name, "Room # 5");
    ck_assert_int_eq(level->par_seconds, 90);
    ck_assert_str_eq(level->art[level->tiles[0].wall].name, "#112233");
    ck_assert_str_eq(level->notes[0].text, "Mind # two");
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *name;
    int doors, treasure, enemies, lamps;
} released_maps[] = {
    {.name = "0.1.0/gatehouse.map", .doors = 11, .treasure = 20, .enemies = 15},
    {.name = "0.2.0/gatehouse.map", .doors = 15, .treasure = 13, .enemies = 28, .lamps = 17},
};

START_TEST(a_map_of_each_released_version_opens_whole)
{
    Level level;
    Error error;

    ck_assert_msg(fixture_read_map(&level, fixture_released(released_maps[_i].name), &error), "%s",
                  error.text);
    ck_assert_str_eq(level.name, "The Gatehouse");
    ck_assert_int_eq(level_count_tiles(&level, TILE_DOOR), released_maps[_i].doors);
    ck_assert_int_eq(level_count_treasure(&level, rule_sets_current()), released_maps[_i].treasure);
    ck_assert_int_eq(level_count_enemies(&level, MAX_SKILL), released_maps[_i].enemies);
    ck_assert_int_eq(level_count_unlit_lamps(&level, rule_sets_current()), released_maps[_i].lamps);
    level_free(&level);
}
END_TEST

START_TEST(a_secret_wall_looks_like_the_walls_beside_it_unless_it_names_art)
{
    Level level;
    Error error;

    fixture_write("a.map",
                  "# = wall brick\n? = secret\n! = secret moss\ngrid\n#?#!#.?.\n>.......\n");
    ck_assert_msg(fixture_read_map(&level, "a.map", &error), "%s", error.text);
    ck_assert_str_eq(level.art[level.tiles[1].wall].name, "brick");
    ck_assert_str_eq(level.art[level.tiles[3].wall].name, "moss");
    ck_assert_str_eq(level.art[level.tiles[6].wall].name, "stone");
    level_free(&level);
}
END_TEST

TEST_SUITE("map_reader", cases)
{
    ADD_FOR_EACH(cases, files_as_people_save_them_give_the_same_level, readable);
    ADD_FOR_EACH(cases, faults_are_named_with_their_place, unreadable);
    tcase_add_test(cases, a_header_line_may_end_in_a_comment);
    tcase_add_test(cases, a_legend_places_art_props_and_light);
    tcase_add_test(cases, a_legend_places_enemies_items_locks_and_notes);
    ADD_FOR_EACH(cases, a_map_of_each_released_version_opens_whole, released_maps);
    tcase_add_test(cases, a_secret_wall_looks_like_the_walls_beside_it_unless_it_names_art);
}
