#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/save_file.h"
#include "level/level_reader.h"
#include "render/view.h"

#include <sys/stat.h>

#ifdef HAVE_LIBPNG
#include <png.h>
#endif

static const char scene[] = "NO art/n.xpm\nSO art/s.xpm\nWE art/w.xpm\nEA art/e.xpm\n"
                            "F 10,20,30\nC 255,50,60\n\n"
                            " 1111\n10001\n10N01\n10001\n11111\n";

static Warnings warnings;

static void write_picture(const char *path, const char *colour)
{
    char text[128];

    snprintf(text, sizeof text, "\"2 1 2 1\",\"a c %s\",\"b c black\",\"ab\"", colour);
    fixture_write(path, text);
}

static void write_scene(const char *path)
{
    mkdir("art", 0700);
    write_picture("art/e.xpm", "#000001");
    write_picture("art/s.xpm", "#000002");
    write_picture("art/w.xpm", "#000003");
    write_picture("art/n.xpm", "#000004");
    fixture_write(path, scene);
}

static bool read_scene(Level *level, const char *path, Error *error)
{
    warnings = (Warnings){.strict = true};
    return level_read(level, path, (ReadOptions){fixture_paths()->art, true, &warnings, 1}, error);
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

    Run *run = run_begin(fixture_paths(), "maps", 1, game_setup(SKILL_DEFAULT, 0), &error);
    ck_assert(run != NULL && save_write(run, "save", &error));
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
        const Camera camera = {coord_centre(level->start), compass_angle(compass_opposite(face)),
                               60, 1};

        view_cast(&view, &run->game, &textures, camera, picture_size_of_cells(9, 3, GLYPHS_SPACE));
        ck_assert_uint_eq(pixel_of(level, view.columns[4].hit.art, 0), 1 + face);
    }
    view_free(&view);
    level_textures_free(&textures);
    run_free(run);
}
END_TEST

/* An edit to the good scene, and its first finding, if it has one. All of these play. */
static const struct {
    const char *old, *new, *finding;
} edits[] = {
    {"NO ", "\xEF\xBB\xBF\r\n  \r\n  NO \t ", NULL},
    {"10,20,30", "010 , 20,\t30  ", NULL},
    {"art/n", "./gone/further/art/n", NULL},
    {"\n\n", "\nR 99999999999 480\nS art/n.xpm\n", NULL},
    {"10,20,30", "10,256,30", "a.cub:5:6: bad colour for F: expected a number from 0 to 255"},
    {"10,20,30", "10,4294967297,30", "5:6: bad colour"},
    {"10,20,30", "10,-0,30", "5:6: bad colour"},
    {"10,20,30", "1 0,20,30", "5:5: bad colour for F: expected a comma"},
    {"10,20,30", "10,20", "5:8: bad colour for F: expected a comma"},
    {"10,20,30", "10,20,30,", "5:11: bad colour for F: expected nothing after"},
    {"10,20,30", "art/n.xpm", "5:3: a texture for F is an extension"},
    {"EA art/e.xpm\n", "", "7:1: the element EA is missing"},
    {"EA art/e.xpm", "EA", "4:3: EA needs the path of a texture"},
    {"WE art/w.xpm", "WE", "3:3: WE needs the path of a texture"},
    {"EA ", "EA", "4:1: 'EAart/e.xpm' is no element"},
    {"EA ", "ea ", "4:1: EA must be in capitals"},
    {"\n\n", "\nNO art/s.xpm\n", "7:1: a second NO; the first is on line 1"},
    {"\n\n", "\nR 0 480\nS art/n.xpm\n", "7:3: R takes a width and a height"},
    {"\n\n", "\nR 640 480\n", "the element S is missing"},
    {"NO", "\033[2J title\nNO", "1:1: '?[2J' is no element"},
    {"\n11111\n", "\n11111\nF 1,1,1\n", "13:1: F comes after the map has begun"},
    {"10N01\n", "10N01\n\n", "11:1: a blank line inside the map"},
    {"10N01", "10N0", "10:4: the map is open at cell 3,2: there is no wall to the east"},
    {"10N01", "1 N01", "9:2: the map is open at cell 1,1: there is no wall to the south"},
    {"10N01", "1xN01", "10:2: 'x' in the map is not one of"},
    {"10N01", "12N01", "10:2: '2' in the map is an extension"},
    {"10N01", "10n01", "10:3: 'n' in the map"},
    {"art/n.xpm", "art/none.xpm", "1:4: cannot read the texture 'art/none.xpm': no such file"},
    {"art/n.xpm", "art/", "is a directory"},
    {"art/n.xpm", "pipe", "is a device or a pipe"},
    {"art/n.xpm", "a.cub", "the file ends before an XPM header"},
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
    if (edits[_i].finding != NULL)
        ASSERT_CONTAINS(warnings.messages[0].text, edits[_i].finding);
    else
        ck_assert_str_eq(warnings.messages[0].text, "");
    level_free(&level);
}
END_TEST

static const struct {
    const char *text, *message;
} unplayable[] = {
    {"F 1,1,1\n", "there is no map"},
    {"111\n101\n111", "a.cub:1:1: the map has no start"},
    {"1111\n1NW1\n1111", "a.cub:2:3: a second start; the first is at line 2, column 2"},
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
#endif
}
