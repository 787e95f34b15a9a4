/* Properties of the view on random heights, and the sky, grates and sprites among them. */
#include "support/runner.h"
#include "support/terrain.h"
#include "unit/render/render_fixture.h"

#include "game/player/weapons.h"

#include <math.h>

enum { LEVELS = 12, VIEWS = 10 };

static RenderFixture fixture;
static Gaze gaze;

static void open_map(const char *map, Look look)
{
    render_fixture_open(&fixture, map, look, GLYPHS_HALF, COLOURS_256);
    fixture.renderer.gaze = &gaze;
}

static const View *cast_at_random(Rng *rng, DetailCuts cuts)
{
    Player *player = test_game_player(&fixture.test_game);

    player->position = terrain_position(&fixture.test_game.game, rng);
    player->facing = rng_next(rng);
    gaze.tilt = rng_below(rng, FIXED_ONE) - FIXED_HALF;
    gaze.glance = rng_below(rng, 5) - 2;
    gaze.lag = rng_below(rng, 2) * (rng_below(rng, FIXED_HALF) - FIXED_HALF / 2);
    renderer_cast(&fixture.renderer, player, cuts, 40, 15 + rng_below(rng, 2));
    return &fixture.renderer.view;
}

static void assert_covered_once(const View *view, int ray)
{
    const Span slices = view->columns[ray].slices;

    for (int y = 0; y < view->size.height; y++) {
        int count = 0;

        for (const Slice *slice = &view->slices.items[slices.first];
             slice < &view->slices.items[slices.end]; slice++) {
            if (y >= slice->rows.first && y < slice->rows.end)
                count += slice == view_slice_of_ray(view, ray, y) ? 1 : 2;
        }
        if (count != 1)
            ck_abort_msg("row %d of ray %d is not covered once", y, ray);
    }
}

static const DetailCuts qualities[] = {
    {.column_width = 1},
    {.is_flat = true},
    {.is_flat = true, .shade_count = 2, .silhouettes = true, .column_width = 3}};

START_TEST(every_pixel_is_in_one_slice_and_is_painted)
{
    static const Rgb unpainted = 0xFE00FE00;
    Picture *picture = &fixture.renderer.picture;
    Rng rng = {.state = 1};

    for (int level = 0; level < LEVELS; level++) {
        open_map(terrain_map(&rng, "D|~o"), LOOK_TEXTURED);
        for (int i = 0; i < VIEWS; i++) {
            const View *view = cast_at_random(&rng, qualities[_i]);
            const int area = view->size.width * view->size.height;
            int left = 0;

            for (int ray = 0; ray < view->projection.ray_count; ray++)
                assert_covered_once(view, ray);
            picture_resize(picture, view->size);
            for (int pixel = 0; pixel < area; pixel++)
                picture->pixels[pixel] = unpainted;
            renderer_paint(&fixture.renderer);
            for (int pixel = 0; pixel < area; pixel++)
                left += picture->pixels[pixel] == unpainted;
            ck_assert_int_eq(left, 0);
        }
        render_fixture_close(&fixture);
    }
}
END_TEST

typedef struct {
    SliceKind kind;
    double distance;
} Sighting;

/* The plain way: creeps along one line in space until it is inside something. */
static Sighting creep(const View *view, int ray, double y, int steps_per_tile)
{
    const Level *level = &fixture.test_game.level;
    const double slope = ((double)view->horizon - y) / (double)view->unit_height;
    TileCoord before = coord_of(view->camera.position);

    for (int step = 1;; step++) {
        const double distance = (double)step / steps_per_tile;
        const TileCoord coord = coord_of(
            view_floor_point(view, &view->columns[ray], step * (FIXED_ONE / steps_per_tile)));
        const double height = ((double)view->eye / FIXED_ONE + slope * distance) * HEIGHT_TILE;
        const Section section =
            heights_section(level, level_contains(level, coord) ? coord : before);
        const bool is_in_wall = level_is_wall(level, coord) && height < section.top;

        if (is_in_wall || height < section.floor ||
            (height > section.ceiling && height < section.top)) {
            const SliceKind level_kind = slope < 0 ? SLICE_FLOOR : SLICE_CEILING;

            return (Sighting){coord_equal(coord, before) ? level_kind : SLICE_WALL, distance};
        }
        if (!level_contains(level, coord) || height > level->max_top + 2 * HEIGHT_TILE)
            return (Sighting){.kind = SLICE_SKY};
        before = coord;
    }
}

static bool agrees(const View *view, int ray, int row, double y, int steps_per_tile)
{
    const Slice *slice = view_slice_of_ray(view, ray, row);
    const Sighting seen = creep(view, ray, y, steps_per_tile);
    const double distance =
        slice->kind == SLICE_WALL
            ? slice->distance
            : view_floor_distance(view, slice->low, (float)fabs(y - (double)view->horizon));

    return seen.kind == slice->kind &&
           (seen.kind == SLICE_SKY || fabs(seen.distance - distance) < 0.02);
}

START_TEST(the_view_agrees_with_a_line_that_creeps_through_the_level)
{
    Rng rng = {.state = 2};
    int kinds[SLICE_SKY + 1] = {0};
    int grazes = 0;
    int count = 0;

    for (int level = 0; level < LEVELS; level++) {
        open_map(terrain_map(&rng, "~"), LOOK_COLUMNS);
        for (int i = 0; i < VIEWS; i++) {
            const View *view = cast_at_random(&rng, (DetailCuts){0});

            for (int pixel = 0; pixel < 100; pixel++, count++) {
                const int ray = rng_below(&rng, view->projection.ray_count);
                const int y = rng_below(&rng, view->size.height);

                kinds[view_slice_of_ray(view, ray, y)->kind]++;
                if (agrees(view, ray, y, y + 0.5, 256))
                    continue;

                /* An edge through the middle of a pixel may fall either way, and a long step may
                 * miss a corner. */
                grazes++;
                bool is_near = false;
                for (int part = 0; part <= 20; part++)
                    is_near |= agrees(view, ray, y, y - 0.5 + part / 10.0, 16384);
                ck_assert_msg(is_near, "level %d, view %d, ray %d, row %d", level, i, ray, y);
            }
        }
        render_fixture_close(&fixture);
    }
    ck_assert_int_lt(grazes, count / 100);
    for (SliceKind kind = 0; kind <= SLICE_SKY; kind++)
        ck_assert_int_gt(kinds[kind], count / 50);
}
END_TEST

/* Casts a tall view of the first enemy alone, and returns its billboard if it has one. */
static const Billboard *face_enemy(Game *game)
{
    Player *player = &game->players[0];

    player->facing = vec_angle(vec_between(player->position, game->enemies[0].position));
    renderer_cast(&fixture.renderer, player, (DetailCuts){0}, 201, 150);
    return fixture.renderer.view.billboard_count > 0 ? &fixture.renderer.view.billboards[0] : NULL;
}

static int count_opponent_pixels(void)
{
    const Picture *picture = &fixture.renderer.picture;
    int count = 0;

    renderer_paint(&fixture.renderer);
    for (int i = 0; i < picture->size.width * picture->size.height; i++)
        count += (picture->pixels[i] & PIXEL_EXACT) != 0;
    return count;
}

/* To the rules a figure has shoulders a fifth of a tile from its middle, whichever way it faces. */
static bool shows_any_part(const Billboard *billboard)
{
    const View *view = &fixture.renderer.view;
    const float shoulder = billboard->width / 5 + 1;
    const Span across =
        span_between(billboard->centre - shoulder, billboard->centre + shoulder, view->size.width);
    const Span down = view_billboard_rows(view, billboard);
    bool shows = false;

    for (int x = across.first; x < across.end; x++) {
        for (int y = down.first; y < down.end; y++)
            shows |= view_shows_billboard_at(view, billboard, x, y);
    }
    return shows;
}

static bool shows_middle(const Billboard *billboard)
{
    const View *view = &fixture.renderer.view;
    const float from_top = fixture.test_game.game.enemies[0].kind == ENEMY_HOUND ? 0.66F : 0.5F;
    const int y = view_billboard_row(view, billboard, from_top);

    return view_shows_billboard_at(view, billboard, view->size.width / 2, y - 1) &&
           view_shows_billboard_at(view, billboard, view->size.width / 2, y + 1);
}

START_TEST(what_can_be_shot_is_what_can_be_seen)
{
    Rng rng = {.state = 3};
    Game *game = &fixture.test_game.game;
    int outcomes[2] = {0};

    for (int level = 0; level < LEVELS; level++) {
        open_map(terrain_map(&rng, "eh|D"), LOOK_COLUMNS);
        game->enemy_count = 1;
        for (int i = 0; i < 25; i++) {
            game->players[0].position = terrain_position(game, &rng);
            game->enemies[0].position = coord_centre(coord_of(terrain_position(game, &rng)));
            if (vec_is_within(game->players[0].position, game->enemies[0].position, 2 * FIXED_ONE))
                continue;

            const Billboard *billboard = face_enemy(game);
            const bool can_shoot = weapons_find_target(game, &game->players[0]) == 0;
            outcomes[can_shoot]++;
            ck_assert_msg(can_shoot ? billboard != NULL && shows_any_part(billboard)
                                    : billboard == NULL || !shows_middle(billboard),
                          "level %d, try %d: it %s be shot", level, i,
                          can_shoot ? "can" : "cannot");
        }
        render_fixture_close(&fixture);
    }
    ck_assert(outcomes[false] > 50 && outcomes[true] > 50);
}
END_TEST

START_TEST(a_wall_is_textured_alike_at_every_height)
{
    open_map("grid\n>..#\nceilings\nccc\n", LOOK_TEXTURED);
    gaze = (Gaze){.glance = 1};
    render_fixture_draw_from(&fixture, 0.5, 0.5, 0);

    /* At 90 degrees and two and a half tiles, a tile is 16 pixels high. */
    const Picture *picture = &fixture.renderer.picture;
    const Span rows = view_slice_at(&fixture.renderer.view, 40, 30)->rows;
    ck_assert_int_gt(rows.end - rows.first, 40);
    for (int y = rows.first; y + 16 < rows.end; y++)
        ck_assert_uint_eq(picture_row(picture, y)[40], picture_row(picture, y + 16)[40]);
    ck_assert_uint_ne(picture_row(picture, 20)[40], picture_row(picture, 25)[40]);
    render_fixture_close(&fixture);
}
END_TEST

static const struct {
    const char *art;
    double low, high;
} fixtures[] = {{"prop barrel", 0.5, 1.5}, {"decor lantern", 2, 3}, {"prop pillar", 0.5, 3}};

START_TEST(a_sprite_stands_or_hangs_or_spans_the_room_as_its_art_does)
{
    char map[128];

    snprintf(map, sizeof map, "p = %s\ngrid\n>...p\nfloors\n....2\nceilings\nccccc\n",
             fixtures[_i].art);
    open_map(map, LOOK_TEXTURED);
    render_fixture_draw_from(&fixture, 0.5, 0.5, 0);
    ck_assert_int_eq(fixture.renderer.view.billboard_count, 1);
    ck_assert_double_eq(fixed_to_float(fixture.renderer.view.billboards[0].low), fixtures[_i].low);
    ck_assert_double_eq(fixed_to_float(fixture.renderer.view.billboards[0].high),
                        fixtures[_i].high);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(bars_hide_part_of_what_is_behind_them_and_none_of_what_is_before)
{
    static const char *const rows[] = {">..e..", ">|.e..", ">..e|."};
    int counts[COUNT_OF(rows)];

    for (int i = 0; i < COUNT_OF(rows); i++) {
        char map[128];

        snprintf(map, sizeof map, "e = enemy sentry\n| = grate\ngrid\n%s\n", rows[i]);
        open_map(map, LOOK_COLUMNS);
        face_enemy(&fixture.test_game.game);
        counts[i] = count_opponent_pixels();
        render_fixture_close(&fixture);
    }
    ck_assert(counts[1] > counts[0] / 3 && counts[1] < counts[0]);
    ck_assert_int_eq(counts[2], counts[0]);
}
END_TEST

static const char *const edge_maps[] = {
    "l = lamp small\ngrid\n>.......#l\nfloors\n8888\nceilings\ngggggggg\n",
    "grid\n>.......\nfloors\n8888\nceilings\ngggggggg\n"};

START_TEST(the_edge_of_a_drop_is_brighter_than_both_sides_at_every_quality)
{
    open_map(edge_maps[_i], LOOK_TEXTURED);
    for (int i = 0; i < COUNT_OF(qualities); i++) {
        const Picture *picture = &fixture.renderer.picture;
        const View *view = &fixture.renderer.view;

        render_fixture_compose(&fixture, qualities[i], &fixture.grid);

        const int y = view_slice_at(view, 40, view->size.height - 1)->rows.first;
        const int edge = rgb_luma(picture_row(picture, y)[40]);
        ck_assert_int_gt(edge, rgb_luma(picture_row(picture, y - 1)[40]) + 30);
        ck_assert_int_gt(edge, rgb_luma(picture_row(picture, y + 3)[40]) + 30);
    }
    render_fixture_close(&fixture);
}
END_TEST

static int find_moon_column(double degrees)
{
    RgbSum sum = {0};

    render_fixture_draw_from(&fixture, 1.5, 1.5, degrees);
    for (int x = 0; x < RENDER_FIXTURE_COLS; x++) {
        if (rgb_luma(picture_row(&fixture.renderer.picture, 7)[x]) > 220)
            rgb_sum_add(&sum, rgb_grey(x), 1);
    }
    return sum.count >= 3 ? rgb_red(rgb_sum_mean(sum)) : -1;
}

START_TEST(the_moon_turns_with_the_view_and_a_level_may_cover_the_sky)
{
#define COURT "moon = south\ngrid\n...\n.>.\n...\nfloors\n...\n.4.\nceilings\n***\n***\n***\n"
    open_map(COURT, LOOK_TEXTURED);
    ck_assert_int_eq(find_moon_column(90), 39);
    ck_assert_int_eq(find_moon_column(63.4), 59);
    ck_assert_int_eq(find_moon_column(270), -1);
    render_fixture_close(&fixture);
    open_map("sky = #804020\n" COURT, LOOK_TEXTURED);
    ck_assert_int_eq(find_moon_column(90), -1);
    ck_assert_uint_eq(render_fixture_pixel(&fixture, 0.5, 0.1), 0x804020);
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("slices", cases)
{
    ADD_FOR_EACH(cases, every_pixel_is_in_one_slice_and_is_painted, qualities);
    tcase_add_test(cases, the_view_agrees_with_a_line_that_creeps_through_the_level);
    tcase_add_test(cases, what_can_be_shot_is_what_can_be_seen);
    tcase_add_test(cases, a_wall_is_textured_alike_at_every_height);
    ADD_FOR_EACH(cases, a_sprite_stands_or_hangs_or_spans_the_room_as_its_art_does, fixtures);
    tcase_add_test(cases, bars_hide_part_of_what_is_behind_them_and_none_of_what_is_before);
    ADD_FOR_EACH(cases, the_edge_of_a_drop_is_brighter_than_both_sides_at_every_quality, edge_maps);
    tcase_add_test(cases, the_moon_turns_with_the_view_and_a_level_may_cover_the_sky);
}
