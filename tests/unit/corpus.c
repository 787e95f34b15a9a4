/* Other people's files, which are not part of the project. DIMHALL_CORPUS says where they are. */
#include "unit/suites.h"

#include "base/file.h"
#include "base/text.h"
#include "game/move.h"
#include "level/xpm.h"

#include <stdio.h>
#include <stdlib.h>

/* Calls `check` for each row after the heading, with the file that its first field names. */
static void for_each_row(const char *table, void (*check)(const char *path, char *fields))
{
    char table_path[PATH_CAPACITY];
    char path[PATH_CAPACITY];
    Text text;
    Error error;

    path_format(table_path, "%s/%s", getenv("DIMHALL_CORPUS"), table);
    ck_assert_msg(text_read(&text, table_path, 1, &error), "%s", error.text);
    ck_assert_int_gt(text.line_count, 2);
    for (int i = 1; i < text.line_count; i++) {
        char *tab = strchr(text.lines[i], '\t');

        if (tab != NULL) {
            *tab = '\0';
            path_beside(path, table_path, text.lines[i]);
            check(path, tab + 1);
        }
    }
    text_free(&text);
}

static void check_grid(const char *path, char *fields)
{
    Stage stage;
    Error error;

    ck_assert_msg(fixture_read_map(&stage.level, path, &error), "%s (%s)", error.text,
                  text_skip_blanks(fields));
    game_init(&stage.game, &stage.level, game_setup(SKILL_USUAL, 0));

    const Spot start = stage.level.start;
    ck_assert(move_fits(&stage.game.world, stage.game.players[0].position));
    stage_run(&stage, (Command){.forward = 1}, GAME_TICKS_PER_SECOND);
    ck_assert_msg(!spot_equal(spot_of(stage.game.players[0].position), start), "%s", path);
    stage_free(&stage);
}

START_TEST(plain_grids_can_be_walked)
{
    for_each_row("plain/index.tsv", check_grid);
}
END_TEST

static uint32_t crc32_of_rgba(const Image *image)
{
    uint32_t crc = UINT32_MAX;

    for (int i = 0; i < image->width * image->height; i++) {
        const Rgb pixel = image->pixels[i];
        const int bytes[] = {rgb_red(pixel), rgb_green(pixel), rgb_blue(pixel), (int)(pixel >> 24)};

        for (int b = 0; b < COUNT_OF(bytes); b++) {
            crc ^= (uint32_t)bytes[b];
            for (int bit = 0; bit < 8; bit++)
                crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        }
    }
    return ~crc;
}

static void check_picture(const char *path, char *fields)
{
    enum { WIDTH, HEIGHT, COLOURS, KEY_SIZE, TRANSPARENT, CRC, FIELDS };
    unsigned long expected[FIELDS];
    Image image;
    Error error;

    for (int i = 0; i < FIELDS; i++)
        expected[i] = strtoul(fields, &fields, i == CRC ? 16 : 10);
    ck_assert_msg(xpm_read(&image, path, &error), "%s", error.text);
    ck_assert_uint_eq((unsigned)image.width, expected[WIDTH]);
    ck_assert_uint_eq((unsigned)image.height, expected[HEIGHT]);
    ck_assert_msg(crc32_of_rgba(&image) == expected[CRC], "wrong pixels in %s", path);
    free(image.pixels);
}

START_TEST(pictures_match_their_checksums)
{
    for_each_row("cub/expected_xpm.tsv", check_picture);
}
END_TEST

void corpus_tests(TCase *cases)
{
    if (getenv("DIMHALL_CORPUS") == NULL) {
        puts("Skipped the corpus tests: DIMHALL_CORPUS is not set.");
        return;
    }
    tcase_add_test(cases, plain_grids_can_be_walked);
    tcase_add_test(cases, pictures_match_their_checksums);
}
