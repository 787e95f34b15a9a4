/* Tests of Wolfenstein floors, art and sounds, on data files that the tests make. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/save_file.h"
#include "formats/wolf/wolf_palette.h"
#include "level/level_rules.h"
#include "level/rules/rule_sets.h"
#include "support/wolf_data.h"

#include <sys/stat.h>
#include <unistd.h>

enum { FLOOR = 108, START_EAST = 20, GUARD_WEST = 110, SCHABBS = 196 };

#define SOLID                  \
    {                          \
        1, 1, 1, 1, 1, 1, 1, 1 \
    }

/* A corridor with a door, a guard in ambush, a lamp and a switch. */
static const WolfFloor corridor = {
    .walls = {SOLID, {1, FLOOR, 90, FLOOR, 106, FLOOR, FLOOR, 21}, {1, 1, 1, 1, 1, 12, 1, 1}},
    .objects = {{0, 24, 0, 98}, {0, START_EAST, 0, 92, GUARD_WEST, 37, 52, 0}, {0}}};

static WolfMaps maps_data;
static Blob vswap_data;

static void write_maps(const WolfFloor floors[], int count)
{
    wolf_data_make_maps(&maps_data, floors, count, true);
    blob_write(&maps_data.head, "MAPHEAD.WL6");
    blob_write(&maps_data.maps, "GAMEMAPS.WL6");
}

static void write_vswap(bool early)
{
    wolf_data_make_vswap(&vswap_data, early);
    blob_write(&vswap_data, "VSWAP.WL6");
}

static Run *begin(const char *source, int floor)
{
    Error error;
    Run *run = run_begin(fixture_paths(), source, floor, game_setup(MIN_SKILL, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    return run;
}

static void assert_refused(const char *source, const char *message)
{
    Error error;

    ck_assert_ptr_null(run_begin(fixture_paths(), source, 1, game_setup(MIN_SKILL, 0), &error));
    ASSERT_CONTAINS(error.text, message);
}

static void assert_colour(const Level *level, ArtId art, int x, int y, int index)
{
    const Image *image = &level->art[art].image;
    Rgb palette[WOLF_COLOURS];

    wolf_palette_make(palette, WOLF_3D);
    ck_assert_uint_eq(image_at(image, y * image->width + x), image_without_glow(palette[index]));
}

static const struct {
    const char *head, *maps, *named;
    bool carmack;
} layouts[] = {
    {.head = "MAPHEAD.WL1", .maps = "GAMEMAPS.WL1", .named = ".", .carmack = true},
    {.head = "maphead.wl6", .maps = "GameMaps.WL6", .named = "maphead.wl6", .carmack = true},
    {.head = "MAPHEAD.WL1", .maps = "MAPTEMP.WL1", .named = "./MAPTEMP.WL1", .carmack = false},
};

START_TEST(a_floor_is_read_from_any_of_its_files_and_plays_without_vswap)
{
    wolf_data_make_maps(&maps_data, &corridor, 1, layouts[_i].carmack);
    blob_write(&maps_data.head, layouts[_i].head);
    blob_write(&maps_data.maps, layouts[_i].maps);

    Run *run = begin(layouts[_i].named, 1);
    const Level *level = &run->level;
    ck_assert_str_eq(level->name, "Made?up");
    ck_assert(coord_equal(level->start, (TileCoord){1, 1}) && level->facing == EAST);
    ck_assert_int_eq(run->game.world.doors[0].slide_direction, SOUTH);
    ck_assert_int_eq(level_tile(level, (TileCoord){3, 0})->kind, TILE_SECRET);
    ck_assert_int_eq(level_tile(level, (TileCoord){3, 1})->patrol_heading - 1,
                     angle_heading(compass_angle(NORTH)));
    ck_assert(level->enemy_spawns[0].facing == WEST &&
              level->enemy_spawns[0].stance == STANCE_AMBUSH);
    ck_assert(level->prop_count == 1 && level->light_count == 1 &&
              level_count_treasure(level, rule_sets_current()) == 1);
    ck_assert_int_eq(level_exit_faced(level, (TileCoord){7, 1}, EAST), EXIT_ONWARD);
    ck_assert_int_eq(level_exit_faced(level, (TileCoord){7, 1}, NORTH), EXIT_NONE);
    ck_assert_str_eq(level->art[level_tile(level, (TileCoord){5, 2})->wall].name, "wood");
    run_free(run);
}
END_TEST

START_TEST(a_file_that_is_cut_short_is_named)
{
    static const char *const names[] = {"MAPHEAD.WL6", "GAMEMAPS.WL6", "VSWAP.WL6"};

    write_maps(&corridor, 1);
    write_vswap(false);

    const size_t sizes[] = {5, maps_data.maps.size - 1, vswap_data.size - 1};
    for (size_t size = sizes[_i]; size > 0; size = size * 2 / 3) {
        ck_assert_int_eq(truncate(names[_i], (off_t)size), 0);
        assert_refused(".", names[_i]);
    }
}
END_TEST

START_TEST(what_is_missing_or_no_file_is_explained)
{
    const WolfFloor no_start = {.walls = {SOLID, SOLID, SOLID}};

    write_vswap(false);
    assert_refused(".", "MAPHEAD.WL6 is missing");
    write_maps(&no_start, 1);
    assert_refused("VSWAP.WL6", "no floor has a start");
    ck_assert_int_eq(unlink("GAMEMAPS.WL6"), 0);
    assert_refused(".", "GAMEMAPS.WL6 or MAPTEMP.WL6 is missing");
    ck_assert_int_eq(mkfifo("GAMEMAPS.WL6", 0600), 0);
    assert_refused(".", "is a device or a pipe");
}
END_TEST

static void write_edition(const char *directory, const char *suffix, int slot)
{
    WolfFloor floor = corridor;
    char path[PATH_CAPACITY];

    floor.slot = slot;
    wolf_data_make_maps(&maps_data, &floor, 1, true);
    ck_assert_int_eq(mkdir(directory, 0700), 0);
    path_format(path, "%s/MAPHEAD.%s", directory, suffix);
    blob_write(&maps_data.head, path);
    path_format(path, "%s/GAMEMAPS.%s", directory, suffix);
    blob_write(&maps_data.maps, path);
}

static void assert_begins_with(const char *source, const char *file)
{
    Run *run = begin(source, 0);

    ASSERT_CONTAINS(run->map, file);
    run_free(run);
}

START_TEST(the_largest_edition_one_directory_down_is_found_unless_there_are_maps)
{
    fixture_write("steam_appid.txt", "2270\n");
    write_edition("a-shareware", "WL1", 0);
    assert_begins_with(".", "a-shareware/GAMEMAPS.WL1");
    write_edition("base", "WL6", 10);
    assert_begins_with(".", "base/GAMEMAPS.WL6");
    fixture_write("own.map", "#####\n#S E#\n#####\n");
    assert_begins_with(".", "own.map");
}
END_TEST

static const char *const spear_suffixes[] = {"SOD", "sod", "SD1", "SD2", "SD3", "SDM"};

START_TEST(spear_of_destiny_has_its_own_pars_and_ways_on)
{
    write_edition("spear", spear_suffixes[_i], 2);

    Run *run = begin("spear", 0);
    ck_assert_int_eq(run->level.par_seconds, 165);
    run_free(run);
    ck_assert_int_eq(wolf_games_slot(WOLF_SPEAR, 3).secret_slot, 18);
    ck_assert_int_eq(wolf_games_slot(WOLF_SPEAR, 19).onward_slot, 12);
    ck_assert_int_eq(wolf_games_slot(WOLF_SPEAR, 17).onward_slot, 20);
}
END_TEST

START_TEST(a_later_episode_has_its_ceiling_and_its_par)
{
    write_edition("game", "WL6", 11);

    Run *run = begin("game", 0);
    Rgb palette[WOLF_COLOURS];
    wolf_palette_make(palette, WOLF_3D);
    ck_assert_int_eq(run->level.par_seconds, 210);
    ck_assert_uint_eq(image_at(&run->level.art[run->level.outside.ceiling].image, 0),
                      image_without_glow(palette[78]));
    run_free(run);
}
END_TEST

static const struct {
    const char *suffix, *vswap;
    bool is_taken;
} lenders[] = {
    {"WL6", "games/mod/VSWAP.WL1", true},
    {"WL6", "games/VSWAP.WL6", true},
    {"XYZ", "vswap.wl6", true},
    {"WL6", "games/base/VSWAP.WL6", true},
    {"WL6", "games/other/VSWAP.WL6", false},
    {"WL6", "games/VSWAP.SOD", false},
};

START_TEST(a_set_of_two_files_takes_the_art_of_the_game_beside_or_above_it)
{
    ck_assert(mkdir("games", 0700) == 0 && mkdir("games/base", 0700) == 0 &&
              mkdir("games/other", 0700) == 0);
    write_edition("games/mod", lenders[_i].suffix, 0);
    wolf_data_make_vswap(&vswap_data, false);
    blob_write(&vswap_data, lenders[_i].vswap);

    Run *run = begin("games/mod", 1);
    ck_assert_str_eq(run->level.art[run->level.outside.wall].name,
                     lenders[_i].is_taken ? "vswap:wall:0" : "stone");
    run_free(run);
}
END_TEST

START_TEST(each_boss_has_its_own_name_and_look_also_after_a_save)
{
    enum { GRETEL = 197, GRETEL_SPRITE = 385, SCHABBS_SPRITE = 307, WALLS = 106, TABLE = 6 };
    static const int sprites[] = {SCHABBS_SPRITE, GRETEL_SPRITE};
    const WolfFloor floor = {.walls = {SOLID, {1, FLOOR, 1, FLOOR, FLOOR, 1, 1, 1}, SOLID},
                             .objects = {{0}, {0, START_EAST, 0, SCHABBS, GRETEL}}};
    Error error;

    /* The two get the pages of sprites 0 and 1, in the table of offsets and in that of lengths. */
    write_maps(&floor, 1);
    wolf_data_make_vswap(&vswap_data, false);

    uint8_t *offsets = vswap_data.bytes + TABLE;
    uint8_t *lengths = offsets + 4 * (vswap_data.bytes[0] | vswap_data.bytes[1] << 8);
    for (int i = 0; i < COUNT_OF(sprites); i++) {
        memcpy(offsets + 4 * (WALLS + sprites[i]), offsets + 4 * (WALLS + i), 4);
        memcpy(lengths + 2 * (WALLS + sprites[i]), lengths + 2 * (WALLS + i), 2);
    }
    blob_write(&vswap_data, "VSWAP.WL6");

    Run *run = begin(".", 1);
    ck_assert(save_write(fixture_paths(), run, "save", &error));
    run_free(run);
    run = save_read(fixture_paths(), "save", &error);
    ck_assert_msg(run != NULL, "%s", error.text);

    const Level *level = &run->level;
    for (int i = 0; i < COUNT_OF(sprites); i++)
        assert_colour(level, level->actor_art.enemies[level->enemy_spawns[i].kind][POSE_STAND], 30,
                      60, i + 1);
    ck_assert_str_eq(rules_enemy_info(level_rules(level), level->enemy_spawns[1].kind).title,
                     "Gretel Grosse");
    run_free(run);
}
END_TEST

START_TEST(a_sprite_that_reaches_outside_its_page_is_refused)
{
    enum { FIRST_SPRITE_ENTRY = 6 + 4 * 106 };
    static const struct {
        size_t offset;
        uint32_t value;
    } damages[] = {{.offset = 2, .value = 64},      {.offset = 4, .value = 9999},
                   {.offset = 10, .value = 130},    {.offset = 12, .value = 0},
                   {.offset = 12, .value = 0x8000}, {.offset = 14, .value = 200},
                   {.offset = 16, .value = 2}};

    write_maps(&corridor, 1);
    for (int i = 0; i < COUNT_OF(damages); i++) {
        wolf_data_make_vswap(&vswap_data, false);

        const uint8_t *entry = &vswap_data.bytes[FIRST_SPRITE_ENTRY];
        blob_put(&vswap_data, (size_t)(entry[0] | entry[1] << 8) + damages[i].offset,
                 damages[i].value, 2);
        blob_write(&vswap_data, "VSWAP.WL6");
        assert_refused(".", "VSWAP.WL6:1:1: page 106 is a damaged sprite");
    }
}
END_TEST

static void assert_vswap_is_used(const Level *level, bool early)
{
    const ArtId wall = level_tile(level, (TileCoord){0, 1})->wall;
    const ArtId guard = level->actor_art.enemies[ENEMY_SENTRY][POSE_STAND];
    const SoundClip *door = &level->sounds[LEVEL_SOUND_DOOR_OPEN];

    assert_colour(level, level->art[wall].faces[SOUTH], 0, 0, 1);
    assert_colour(level, level->art[wall].faces[SOUTH], 63, 0, 0);
    assert_colour(level, level->art[wall].faces[EAST], 0, 63, 2);
    assert_colour(level, level_tile(level, (TileCoord){2, 1})->wall, 0, 0, early ? 58 : 100);
    assert_colour(level, level->props[0].art, 30, 60, 17 - early);
    assert_colour(level, guard, 7 * 64 + 30, 63, 58 - early);
    ck_assert_uint_eq(image_at(&level->art[guard].image, 59 * 8 * 64 + 30), 0);
    assert_colour(level, level->actor_art.hands[WEAPON_PISTOL][WEAPON_POSE_READY], 20, 43,
                  early ? 174 : 22);
    ck_assert_str_eq(level->art[level_tile(level, (TileCoord){5, 2})->wall].name, "wood");
    ck_assert(door->count == 6 && door->samples[4] < 0 && door->samples[5] > 0 &&
              door->samples[3] == 0);
    ck_assert_ptr_null(level->sounds[LEVEL_SOUND_DOOR_SHUT].samples);
}

START_TEST(art_and_sound_come_from_vswap_also_after_a_save)
{
    Error error;

    write_maps(&corridor, 1);
    write_vswap(_i == 1);

    Run *run = begin(".", 1);
    assert_vswap_is_used(&run->level, _i == 1);
    ck_assert(save_write(fixture_paths(), run, "save", &error));
    run_free(run);

    run = save_read(fixture_paths(), "save", &error);
    ck_assert_msg(run != NULL, "%s", error.text);
    assert_vswap_is_used(&run->level, _i == 1);
    run_free(run);

    ck_assert(unlink("VSWAP.WL6") == 0 && unlink("MAPHEAD.WL6") == 0);
    run = save_read(fixture_paths(), "save", &error);
    ck_assert_msg(run != NULL, "%s", error.text);

    const Level *level = &run->level;
    ck_assert_uint_eq(image_at(&level->art[level->props[0].art].image, 0), 0);
    for (Pose pose = POSE_STAND; pose < POSE_COUNT; pose++)
        ck_assert_int_gt(level->art[level->actor_art.enemies[ENEMY_SENTRY][pose]].image.width, 1);
    run_free(run);
}
END_TEST

static const struct {
    int slot;
    uint16_t wall, object; /* two tiles ahead of the start */
    int leads_to;
} routes[] = {
    {.slot = 0, .wall = FLOOR, .object = 0, .leads_to = 2},
    {.slot = 0, .wall = 107, .object = 0, .leads_to = 10},
    {.slot = 9, .wall = FLOOR, .object = 0, .leads_to = 2},
    {.slot = 1, .wall = FLOOR, .object = 0, .leads_to = LEADS_OUT},
    {.slot = 8, .wall = FLOOR, .object = 0, .leads_to = LEADS_OUT},
    {.slot = 0, .wall = FLOOR, .object = 99, .leads_to = LEADS_OUT},
    {.slot = 10, .wall = 107, .object = 0, .leads_to = 12},
    {.slot = 19, .wall = FLOOR, .object = 0, .leads_to = 12},
};

START_TEST(each_exit_leads_where_it_does_in_the_original)
{
    static const int slots[] = {0, 1, 8, 9, 10, 11, 19};
    WolfFloor floors[COUNT_OF(slots)];

    /* Without its secret floor, the second episode's secret elevator is an ordinary one. */
    const int count = COUNT_OF(slots) - (routes[_i].slot == 10);
    for (int i = 0; i < count; i++)
        floors[i] =
            (WolfFloor){.slot = slots[i],
                        .walls = {SOLID, {1, FLOOR, FLOOR, routes[_i].wall, 21, 1, 1, 1}, SOLID},
                        .objects = {{0}, {0, START_EAST, 0, routes[_i].object}}};
    write_maps(floors, count);

    Run *run = begin(".", routes[_i].slot + 1);
    for (int tick = 0; tick < GAME_TICKS_PER_SECOND; tick++)
        game_tick(&run->game, &(Command){.forward = SPEED_WALK});
    ck_assert_int_eq(run->game.phase, PHASE_WON);
    ck_assert_int_eq(run_next_floor(run), routes[_i].leads_to);
    run_free(run);
}
END_TEST

START_TEST(play_begins_on_the_first_floor_that_there_is_and_may_end_with_a_boss)
{
    const WolfFloor boss_floor = {.slot = 18,
                                  .walls = {SOLID, {1, FLOOR, 1, FLOOR, 1, 1, 1, 1}, SOLID},
                                  .objects = {{0}, {0, START_EAST, 0, SCHABBS}}};

    write_maps(&boss_floor, 1);
    assert_refused(".", "has no floor 1");

    Run *run = begin(".", 0);
    Game *game = &run->game;
    game_tick(game, &(Command){0});
    ck_assert(run->floor == 19 &&
              rules_stock_enemy(level_rules(&run->level), game->enemies[0].kind) ==
                  ENEMY_CASTELLAN &&
              game->phase == PHASE_PLAYING);
    test_game_burn_enemy(game, 0, 9999);
    for (int tick = 0; tick < GAME_TICKS_PER_SECOND; tick++)
        game_tick(game, &(Command){0});
    ck_assert(game->phase == PHASE_WON && run_is_on_last_floor(run));
    run_free(run);
}
END_TEST

TEST_SUITE("wolf_reader", cases)
{
    ADD_FOR_EACH(cases, a_floor_is_read_from_any_of_its_files_and_plays_without_vswap, layouts);
    tcase_add_loop_test(cases, a_file_that_is_cut_short_is_named, 0, 3);
    tcase_add_test(cases, what_is_missing_or_no_file_is_explained);
    tcase_add_test(cases, the_largest_edition_one_directory_down_is_found_unless_there_are_maps);
    ADD_FOR_EACH(cases, spear_of_destiny_has_its_own_pars_and_ways_on, spear_suffixes);
    tcase_add_test(cases, a_later_episode_has_its_ceiling_and_its_par);
    ADD_FOR_EACH(cases, a_set_of_two_files_takes_the_art_of_the_game_beside_or_above_it, lenders);
    tcase_add_test(cases, each_boss_has_its_own_name_and_look_also_after_a_save);
    tcase_add_test(cases, a_sprite_that_reaches_outside_its_page_is_refused);
    tcase_add_loop_test(cases, art_and_sound_come_from_vswap_also_after_a_save, 0, 2);
    ADD_FOR_EACH(cases, each_exit_leads_where_it_does_in_the_original, routes);
    tcase_add_test(cases, play_begins_on_the_first_floor_that_there_is_and_may_end_with_a_boss);
}
