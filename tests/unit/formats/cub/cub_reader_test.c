/* Tests of the cub3D reader: textures, dialects, and breaches of the rules. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/save_file.h"
#include "formats/level_reader.h"
#include "render/view.h"

#include <sys/stat.h>

#ifdef HAVE_LIBPNG
#include <png.h>
#endif

static const char scene[] = "NO art/n.xpm\nSO art/s.xpm\nWE art/w.xpm\nEA art/e.xpm\n"
                            "F 10,20,30\nC 255,50,60\n\n"
                            " 1111\n10001\n10N01\n10001\n11111\n";

static Warnings warnings;

static void write_image(const char *path, const char *colour)
{
    char text[128];

    snprintf(text, sizeof text, "\"2 1 2 1\",\"a c %s\",\"b c black\",\"ab\"", colour);
    fixture_write(path, text);
}

static void write_scene(const char *path)
{
    mkdir("art", 0700);
    write_image("art/e.xpm", "#000001");
    write_image("art/s.xpm", "#000002");
    write_image("art/w.xpm", "#000003");
    write_image("art/n.xpm", "#000004");
    fixture_write(path, scene);
}

static bool read_scene(Level *level, const char *path, Error *error)
{
    warnings = (Warnings){.strict = true};
    return level_read(level, path,
                      (ReadOptions){.stock_directory = fixture_paths()->art,
                                    .check_reachability = true,
                                    .warnings = &warnings,
                                    .floor = 1},
                      error);
}

static Rgb pixel_of(const Level *level, ArtId art, int index)
{
    return image_at(&level->art[art].image, index) ^ IMAGE_OPAQUE;
}

START_TEST(each_face_shows_its_own_texture_also_after_a_save)
{
    LevelTextures textures;
    View view;
    Error error;

    mkdir("maps", 0700);
    write_scene("maps/a.cub");

    Run *run = run_begin(fixture_paths(), "maps", 1, game_setup(DEFAULT_SKILL, 0), &error);
    ck_assert(run != NULL && save_write(fixture_paths(), run, "save", &error));
    ck_assert_str_eq(run->warning.text, "");
    run_free(run);
    run = save_read(fixture_paths(), "save", &error);

    const Level *level = &run->level;
    ck_assert(coord_equal(level->start, (TileCoord){2, 2}) && level->facing == NORTH);
    ck_assert_uint_eq(pixel_of(level, level->outside.floor, 0), 0x0A141E);
    ck_assert_uint_eq(pixel_of(level, level->outside.ceiling, 0), 0xFE323C);
    level_textures_init(&textures, level);
    view_init(&view, level);
    for (Compass face = EAST; face < COMPASS_COUNT; face++) {
        const Camera camera = {.position = coord_centre(level->start),
                               .facing = compass_angle(compass_opposite(face)),
                               .fov = 60,
                               .column_width = 1};

        view_cast(&view, &run->game, &textures, camera, picture_size_of_cells(9, 3, GLYPHS_SPACE));
        ck_assert_uint_eq(
            pixel_of(level, view_slice_at(&view, 4, view.size.height / 2)->hit.art, 0), 1 + face);
    }
    view_free(&view);
    level_textures_free(&textures);
    run_free(run);
}
END_TEST

/* An edit to the good scene, and its first warning, if it has one. All of these play. */
static const struct {
    const char *old, *new, *warning;
} edits[] = {
    {.old = "NO ", .new = "\xEF\xBB\xBF\r\n  \r\n  NO \t "},
    {.old = "10,20,30", .new = "010 , 20,\t30  "},
    {.old = "art/n", .new = "./gone/further/art/n"},
    {.old = "\n\n", .new = "\nR 99999999999 480\nS art/n.xpm\n"},
    {.old = "10,20,30",
     .new = "10,256,30",
     .warning = "a.cub:5:6: bad colour for F: expected a number from 0 to 255"},
    {.old = "10,20,30", .new = "10,4294967297,30", .warning = "5:6: bad colour"},
    {.old = "10,20,30", .new = "10,-0,30", .warning = "5:6: bad colour"},
    {.old = "10,20,30", .new = "1 0,20,30", .warning = "5:5: bad colour for F: expected a comma"},
    {.old = "10,20,30", .new = "10,20", .warning = "5:8: bad colour for F: expected a comma"},
    {.old = "10,20,30",
     .new = "10,20,30,",
     .warning = "5:11: bad colour for F: expected nothing after"},
    {.old = "10,20,30", .new = "art/n.xpm", .warning = "5:3: a texture for F is an extension"},
    {.old = "EA art/e.xpm\n", .new = "", .warning = "7:1: the element EA is missing"},
    {.old = "EA art/e.xpm", .new = "EA", .warning = "4:3: EA needs the path of a texture"},
    {.old = "WE art/w.xpm", .new = "WE", .warning = "3:3: WE needs the path of a texture"},
    {.old = "EA ", .new = "EA", .warning = "4:1: 'EAart/e.xpm' is no element"},
    {.old = "EA ", .new = "ea ", .warning = "4:1: EA must be in capitals"},
    {.old = "\n\n",
     .new = "\nNO art/s.xpm\n",
     .warning = "7:1: a second NO; the first is on line 1"},
    {.old = "\n\n",
     .new = "\nR 0 480\nS art/n.xpm\n",
     .warning = "7:3: R takes a width and a height"},
    {.old = "\n\n", .new = "\nR 640 480\n", .warning = "the element S is missing"},
    {.old = "NO", .new = "\033[2J title\nNO", .warning = "1:1: '?[2J' is no element"},
    {.old = "\n11111\n",
     .new = "\n11111\nF 1,1,1\n",
     .warning = "13:1: F comes after the map has begun"},
    {.old = "10N01\n", .new = "10N01\n\n", .warning = "11:1: a blank line inside the map"},
    {.old = "10N01",
     .new = "10N0",
     .warning = "10:4: the map is open at cell 3,2: there is no wall to the east"},
    {.old = "10N01",
     .new = "1 N01",
     .warning = "9:2: the map is open at cell 1,1: there is no wall to the south"},
    {.old = "10N01", .new = "1xN01", .warning = "10:2: 'x' in the map is not one of"},
    {.old = "10N01", .new = "12N01", .warning = "10:2: '2' in the map is an extension"},
    {.old = "10N01", .new = "10n01", .warning = "10:3: 'n' in the map"},
    {.old = "art/n.xpm",
     .new = "art/none.xpm",
     .warning = "1:4: cannot read the texture 'art/none.xpm': no such file"},
    {.old = "art/n.xpm", .new = "art/", .warning = "is a directory"},
    {.old = "art/n.xpm", .new = "pipe", .warning = "is a device or a pipe"},
    {.old = "art/n.xpm", .new = "a.cub", .warning = "the file ends before an XPM header"},
};

START_TEST(a_breach_of_the_rules_is_placed_and_the_scene_still_plays)
{
    Level level;
    Error error;

    write_scene("a.cub");
    mkfifo("pipe", 0600);
    fixture_replace("a.cub", edits[_i].old, edits[_i].new);
    ck_assert_msg(read_scene(&level, "a.cub", &error), "%s", error.text);
    ck_assert(level.width == 5 && level.height == 5 && coord_equal(level.start, (TileCoord){2, 2}));
    if (edits[_i].warning != NULL)
        ASSERT_CONTAINS(warnings.messages[0].text, edits[_i].warning);
    else
        ck_assert_str_eq(warnings.messages[0].text, "");
    level_free(&level);
}
END_TEST

static const struct {
    const char *text, *message;
} unplayable[] = {
    {.text = "F 1,1,1\n", .message = "there is no map"},
    {.text = "111\n101\n111", .message = "a.cub:1:1: the map has no start"},
    {.text = "1111\n1NW1\n1111",
     .message = "a.cub:2:3: a second start; the first is at line 2, column 2"},
};

START_TEST(a_scene_needs_one_start)
{
    Level level;
    Error error;

    ck_assert(!read_scene(&level, fixture_write("a.cub", unplayable[_i].text), &error));
    ASSERT_CONTAINS(error.text, unplayable[_i].message);
}
END_TEST

START_TEST(a_map_past_the_limit_is_refused)
{
    char row[LEVEL_MAX_SIDE + 2] = "N";
    Level level;
    Error error;

    memset(row + 1, '1', LEVEL_MAX_SIDE);
    ck_assert(!read_scene(&level, fixture_write("a.cub", row), &error));
    ASSERT_CONTAINS(error.text, "the limit is 1024x1024");
}
END_TEST

START_TEST(dialects_give_doors_columns_sprites_and_floors)
{
    Level level;
    Error error;

    write_scene("a.cub");
    fixture_write("scene.txt",
                  "NO art/n.xpm\nSO art/s.xpm\nWE art/w.xpm\nS art/e.xpm\n3 art/w.xpm art/n.xpm\n"
                  "F 1,2,3\nFT art/s.xpm\n"
                  "1 1 1 1 1 1 1\n1 E d 2 D 3 1\n1 1 1 0 0 0 1\n1 1 1 1 1 1 1\n");
    ck_assert_msg(read_scene(&level, "scene.txt", &error), "%s", error.text);
    ASSERT_CONTAINS(warnings.messages[0].text, "must end in .cub");
    ck_assert(level.width == 7 && level_count_tiles(&level, TILE_DOOR) == 1 &&
              level.prop_count == 3);
    ck_assert(!level.props[0].blocks && level.props[1].blocks);
    ck_assert_uint_eq(pixel_of(&level, level.props[0].art, 0), 1);
    ck_assert_uint_eq(image_at(&level.art[level.props[0].art].image, 1), 0);
    ck_assert_uint_eq(pixel_of(&level, level.props[2].art, 0), 3);
    ck_assert_uint_eq(pixel_of(&level, level.outside.floor, 0), 2);
    level_free(&level);
}
END_TEST

#ifdef HAVE_LIBPNG
START_TEST(a_png_is_a_texture_too)
{
    static const uint8_t pixels[] = {0x10, 0x20, 0x30, 0xFF, 0x40, 0x50, 0x60, 0};
    png_image png = {
        .version = PNG_IMAGE_VERSION, .width = 2, .height = 1, .format = PNG_FORMAT_RGBA};
    Level level;
    Error error;

    write_scene("a.cub");
    ck_assert(png_image_write_to_file(&png, "n.PNG", 0, pixels, 0, NULL));
    fixture_write("s.png", "\x89PNG\r\n");
    fixture_replace("a.cub", "art/n.xpm\nSO art/s.xpm", "n.PNG\nSO s.png");
    ck_assert(read_scene(&level, "a.cub", &error));
    ck_assert_uint_eq(pixel_of(&level, level.outside.wall, 0), 0x102030);
    ck_assert_uint_eq(image_at(&level.art[level.outside.wall].image, 1), 0);
    ASSERT_CONTAINS(warnings.messages[0].text, "s.png:1:1: not a PNG picture");
    level_free(&level);
}
END_TEST
#endif

TEST_SUITE("cub_reader", cases)
{
    tcase_add_test(cases, each_face_shows_its_own_texture_also_after_a_save);
    ADD_FOR_EACH(cases, a_breach_of_the_rules_is_placed_and_the_scene_still_plays, edits);
    ADD_FOR_EACH(cases, a_scene_needs_one_start, unplayable);
    tcase_add_test(cases, a_map_past_the_limit_is_refused);
    tcase_add_test(cases, dialects_give_doors_columns_sprites_and_floors);
#ifdef HAVE_LIBPNG
    tcase_add_test(cases, a_png_is_a_texture_too);
#else
    runner_skip("a PNG as a texture", "libpng");
#endif
}
