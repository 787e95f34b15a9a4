/* Tests of the readers on other people's files, outside the project, in $DIMHALL_CORPUS. */
#include "support/fixture.h"
#include "support/runner.h"

#include "app/commands/command_headless.h"
#include "base/text_file.h"
#include "formats/level_reader.h"
#include "formats/wolf/gamemaps.h"
#include "formats/wolf/vswap.h"
#include "formats/wolf/wolf_palette.h"
#include "game/world/collision.h"
#include "level/image/xpm.h"
#include "level/rules/rule_sets.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_FIELDS = 64 };

/* One line of a table of tab-separated values. */
typedef struct {
    char *names[MAX_FIELDS], *fields[MAX_FIELDS];
    char path[PATH_CAPACITY]; /* of the file that the first field names */
} Row;

static const char *in_corpus(const char *name)
{
    static char path[PATH_CAPACITY];

    path_join(path, getenv("DIMHALL_CORPUS"), name);
    return path;
}

static void split(char *line, char *fields[MAX_FIELDS])
{
    for (int i = 0; i < MAX_FIELDS; i++)
        fields[i] = strsep(&line, "\t");
}

/* The value in the first column whose heading begins with `name`. */
static const char *field(const Row *row, const char *name)
{
    int i = 0;

    while (row->names[i] != NULL && strncmp(row->names[i], name, strlen(name)) != 0)
        i++;
    ck_assert_msg(row->names[i] != NULL, "no column '%s'", name);
    return row->fields[i] != NULL ? row->fields[i] : "";
}

static int number(const Row *row, const char *name)
{
    return (int)strtol(field(row, name), NULL, 10);
}

static uint32_t checksum(const Row *row, const char *name)
{
    return (uint32_t)strtoul(field(row, name), NULL, 16);
}

static void for_each_row(const char *table, void (*check)(const Row *row))
{
    TextFile text;
    Error error;
    Row row;

    ck_assert_msg(text_read(&text, in_corpus(table), 1, &error), "%s", error.text);
    ck_assert_int_gt(text.line_count, 2);
    split(text.lines[0], row.names);
    for (int i = 1; i < text.line_count && text.lines[i][0] != '\0'; i++) {
        split(text.lines[i], row.fields);
        path_beside(row.path, in_corpus(table), row.fields[0]);
        check(&row);
    }
    text_free(&text);
}

/* zlib's CRC-32, over the low `size` bytes of `value`, lowest first. Start from 0. */
static uint32_t crc_add(uint32_t crc, uint32_t value, int size)
{
    crc = ~crc;
    for (int bit = 0; bit < 8 * size; bit++)
        crc = crc >> 1 ^ ((crc ^ value >> bit) & 1 ? 0xEDB88320 : 0);
    return ~crc;
}

static void check_grid(const Row *row)
{
    TestGame test_game;
    Error error;

    ck_assert_msg(fixture_read_map(&test_game.level, row->path, &error), "%s", error.text);
    game_init(&test_game.game, &test_game.level, game_setup(DEFAULT_SKILL, 0));

    const TileCoord start = test_game.level.start;
    ck_assert(collision_fits(&test_game.game.world, test_game.game.players[0].position));
    test_game_run(&test_game, (Command){.forward = SPEED_WALK}, GAME_TICKS_PER_SECOND);
    ck_assert_msg(!coord_equal(coord_of(test_game.game.players[0].position), start), "%s",
                  row->path);
    test_game_free(&test_game);
}

static void check_image(const Row *row)
{
    uint32_t crc = 0;
    Image image;
    Error error;

    ck_assert_msg(xpm_read(&image, row->path, &error), "%s", error.text);
    ck_assert(image.width == number(row, "width") && image.height == number(row, "height"));
    for (int i = 0; i < image.width * image.height; i++) {
        const Rgb pixel = image.pixels[i];

        crc = crc_add(crc,
                      (pixel & IMAGE_OPAQUE) |
                          rgb_pack(rgb_blue(pixel), rgb_green(pixel), rgb_red(pixel)),
                      4);
    }
    ck_assert_msg(crc == checksum(row, "crc32"), "wrong pixels in %s", row->path);
    image_free(&image);
}

static void check_start(const Row *row, const Level *level)
{
    ck_assert_msg(level->width == number(row, "width") && level->height == number(row, "height") &&
                      coord_equal(level->start,
                                  (TileCoord){number(row, "start_x"), number(row, "start_y")}) &&
                      toupper(compass_names[level->facing][0]) == field(row, "facing")[0],
                  "wrong size or start in %s", row->path);
}

static void check_scene(const Row *row)
{
    static Warnings warnings;
    char *slash = NULL;
    Level level;
    Error error;

    warnings = (Warnings){0};
    const bool read = level_read(&level, row->path,
                                 (ReadOptions){.stock_directory = fixture_paths()->art,
                                               .check_reachability = true,
                                               .warnings = &warnings,
                                               .floor = 1},
                                 &error);
    const bool valid = read && warnings.counts[WARNING_IN_TEXT] == 0;
    const long included = strtol(field(row, "textures_included"), &slash, 10);

    ck_assert_msg(valid == (strcmp(field(row, "strict_rules_verdict"), "valid") == 0), "%s",
                  row->path);
    if (strcmp(field(row, "authors_label"), "invalid") != 0) {
        ck_assert_msg(read, "%s", error.text);
        check_start(row, &level);
        ck_assert_msg((warnings.counts[WARNING_IN_IMAGE] == 0) ==
                          (included == strtol(slash + 1, NULL, 10)),
                      "%s", row->path);
    }
    level_free(&level);
}

static void check_planes(const Row *row)
{
    static Planes planes;
    uint32_t crcs[PLANE_COUNT] = {0};
    WolfFiles files;
    MapHead head;
    Error error;

    ck_assert(wolf_files_find(&files, in_corpus("wolf"), &error) &&
              maphead_read(&head, files.head, &error) &&
              gamemaps_read(&planes, &files, &head, number(row, "index"), &error));
    for (int i = 0; i < PLANE_COUNT * planes.width * planes.height; i++)
        crcs[i % PLANE_COUNT] =
            crc_add(crcs[i % PLANE_COUNT], planes.codes[i % PLANE_COUNT][i / PLANE_COUNT], 2);
    ck_assert(crcs[0] == checksum(row, "plane0") && crcs[1] == checksum(row, "plane1"));
}

static void check_floor(const Row *row)
{
    const ReadOptions options = {.stock_directory = fixture_paths()->art,
                                 .floor = number(row, "index") + 1};
    Level level;
    Error error;

    check_planes(row);
    ck_assert_msg(level_read(&level, in_corpus("wolf"), options, &error), "%s", error.text);
    check_start(row, &level);
    ck_assert_str_eq(level.name, field(row, "name"));
    ck_assert_int_eq(level_count_tiles(&level, TILE_DOOR), number(row, "doors"));
    ck_assert_int_eq(level_count_tiles(&level, TILE_SECRET), number(row, "pushwalls"));
    ck_assert_int_eq(level_count_treasure(&level, rule_sets_current()), number(row, "treasure"));
    ck_assert_int_eq(level_count_enemies(&level, 2), number(row, "enemies_easy"));
    ck_assert_int_eq(level_count_enemies(&level, 3), number(row, "enemies_medium"));
    ck_assert_int_eq(level_count_enemies(&level, 4), number(row, "enemies_hard"));
    level_free(&level);
}

static void check_page(const Row *row)
{
    static Vswap vswap;
    const bool is_wall = strcmp(field(row, "kind"), "wall") == 0;
    VswapPixels pixels;
    Error error;
    uint32_t crc = 0;
    int opaque = 0;

    if (vswap.page_count == 0)
        ck_assert(vswap_open(&vswap, in_corpus("wolf/VSWAP.WL1"), &error));
    if (is_wall)
        ck_assert(vswap_wall(&vswap, number(row, "number"), &pixels));
    else
        ck_assert(vswap_sprite(&vswap, number(row, "number"), &pixels));
    for (int i = 0; i < VSWAP_PAGE_SIDE * VSWAP_PAGE_SIDE; i++) {
        const int index = pixels.rows[i / VSWAP_PAGE_SIDE][i % VSWAP_PAGE_SIDE];

        crc = crc_add(crc, index == VSWAP_TRANSPARENT ? UINT8_MAX : (uint32_t)index, 1);
        opaque += index != VSWAP_TRANSPARENT;
    }
    ck_assert(crc == checksum(row, "crc32") && opaque == number(row, "opaque"));
}

static const struct {
    const char *table;
    void (*check)(const Row *row);
} tables[] = {
    {.table = "plain/index.tsv", .check = check_grid},
    {.table = "cub/expected_xpm.tsv", .check = check_image},
    {.table = "cub/index.tsv", .check = check_scene},
    {.table = "wolf/expected.tsv", .check = check_floor},
    {.table = "wolf/expected_vswap.tsv", .check = check_page},
};

START_TEST(each_file_gives_what_its_table_expects)
{
    for_each_row(tables[_i].table, tables[_i].check);
}
END_TEST

START_TEST(the_computed_palette_is_near_the_true_one)
{
    enum { HEADER_LINES = 3 };
    Rgb palette[WOLF_COLOURS];
    TextFile text;
    Error error;

    wolf_palette_make(palette, WOLF_3D);
    ck_assert(text_read(&text, in_corpus("wolf/Wolf3D.pal"), 1, &error));
    for (int i = 0; i < WOLF_COLOURS; i++) {
        char *cursor = text.lines[HEADER_LINES + i];

        for (int shift = 16; shift >= 0; shift -= 8)
            ck_assert_int_le(
                labs(strtol(cursor, &cursor, 10) / 4 - (long)(palette[i] >> shift & 0xFF) / 4), 2);
    }
    text_free(&text);
}
END_TEST

static int count_wins(const char *set, int skill)
{
    Error error;
    Run *run = run_begin(fixture_paths(), in_corpus(set), 1, game_setup(skill, 0), &error);
    FILE *stream = fopen("results", "w");
    int wins = 0;

    ck_assert(run != NULL && command_headless_run(stream, run, fixture_paths(), NULL, &error));
    fclose(stream);
    for (const char *at = fixture_read("results"); (at = strstr(at, "result=won")) != NULL; at++)
        wins++;
    return wins;
}

START_TEST(the_bot_wins_the_shareware_episode_and_the_demo_of_spear_of_destiny)
{
    ck_assert_int_eq(count_wins("wolf", _i), 10);
    ck_assert_int_eq(count_wins("spear", _i), 2);
}
END_TEST

TEST_SUITE("corpus", cases)
{
    if (getenv("DIMHALL_CORPUS") == NULL) {
        runner_skip("every test", "$DIMHALL_CORPUS");
        return;
    }
    ADD_FOR_EACH(cases, each_file_gives_what_its_table_expects, tables);
    tcase_add_test(cases, the_computed_palette_is_near_the_true_one);
    tcase_add_loop_test(cases, the_bot_wins_the_shareware_episode_and_the_demo_of_spear_of_destiny,
                        MIN_SKILL, DEFAULT_SKILL + 1);
}
