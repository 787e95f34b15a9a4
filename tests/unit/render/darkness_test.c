/* What the rules know as dark is drawn dark, in every look, and enemies are told apart in it. */
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "game/light/light.h"
#include "render/light/dark_tones.h"

#include <stdio.h>

START_TEST(at_the_middle_of_every_tile_the_renderer_agrees_with_the_rules)
{
    TestGame test_game;
    Game *game = &test_game.game;
    const Level *level = &test_game.level;

    test_game_from_text(&test_game, "I = lamp small lit=yes\nl = lamp small\ngrid\n"
                                    "..I..#......#..l\n.....D......#...\n..#..#..>.......\n"
                                    ".##..#......#.I.\n...........##...\n");

    static LightPatches patches;
    const GameLight light = game_light_of(game, NULL, &patches, game->players[0].position);
    for (int i = 0; i < level->width * level->height; i++) {
        const Vec middle = coord_centre(level_coord(level, i));
        const bool is_in_view = raycast_is_clear(&game->world, game->players[0].position, middle);
        const bool is_near = vec_is_within(game->players[0].position, middle, 4 * FIXED_ONE);

        /* The player's own lantern is drawn without shadows, since they cannot be seen. */
        if (level->tiles[i].kind == TILE_FLOOR && (is_in_view || !is_near))
            ck_assert_int_eq(light_sample_is_lit(game_light_sample(&light, middle)),
                             light_is_lit(game, middle));
    }
    test_game_free(&test_game);
}
END_TEST

static const struct {
    Look look;
    ColourMode colours;
} styles[] = {{LOOK_ASCII, COLOURS_NONE},   {LOOK_SHADE, COLOURS_NONE},
              {LOOK_COLUMNS, COLOURS_16},   {LOOK_COLUMNS, COLOURS_256},
              {LOOK_TEXTURED, COLOURS_256}, {LOOK_TEXTURED, COLOURS_CUSTOM}};

static const char *hall_with(const char *middle)
{
    static char map[256];

    snprintf(map, sizeof map,
             "l = lamp small\nm = %s\ngrid\n.......l.\n>......m.\n.........\n########l\n", middle);
    return map;
}

static void draw_hall(RenderFixture *fixture, bool is_lit)
{
    fixture->test_game.game.lamps[0].is_lit = is_lit;
    light_rebuild(&fixture->test_game.game);
    render_fixture_draw_from(fixture, 0.5, 1.5, 0);
}

static int count_differences(const Grid *a, const Grid *b)
{
    int count = 0;

    for (int i = 0; i < a->cols * a->rows; i++)
        count += !cell_equal(a->cells[i], b->cells[i]);
    return count;
}

START_TEST(lighting_a_lamp_changes_the_far_wall_and_floor_in_every_look)
{
    RenderFixture fixture;
    Grid dark = {0};

    render_fixture_open(&fixture, hall_with("floor"), styles[_i].look, GLYPHS_HALF,
                        styles[_i].colours);
    draw_hall(&fixture, false);
    grid_reset(&dark, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
    grid_copy(&dark, &fixture.grid);
    draw_hall(&fixture, true);
    ck_assert_int_gt(count_differences(&dark, &fixture.grid), 40);
    grid_free(&dark);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(a_dark_room_has_only_the_dark_tones)
{
    RenderFixture fixture;
    const Picture *picture = &fixture.renderer.picture;

    render_fixture_open(&fixture, hall_with("floor"), LOOK_TEXTURED, GLYPHS_HALF, COLOURS_CUSTOM);
    test_game_player(&fixture.test_game)->is_shuttered = true;
    render_fixture_draw_from(&fixture, 5.5, 1.5, 180);

    const Lighting lighting = lighting_for_level(&fixture.renderer.textures, COLOURS_CUSTOM);
    for (int i = 0; i < picture->size.width * picture->size.height; i++) {
        bool is_dark = false;

        for (DarkTone tone = 0; tone < DARK_TONE_COUNT; tone++)
            is_dark |= picture->pixels[i] == dark_tones_colour(&lighting, tone);
        ck_assert(is_dark);
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(in_the_dark_an_enemy_shows_each_state_by_its_eyes)
{
    static const EnemyState states[] = {ENEMY_STANDING, ENEMY_WAKING, ENEMY_WINDING_UP};
    RenderFixture fixture;
    Grid before = {0};

    render_fixture_open(&fixture, hall_with("enemy sentry facing=west"), styles[_i].look,
                        GLYPHS_HALF, styles[_i].colours);
    grid_reset(&before, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
    for (int i = 0; i < COUNT_OF(states); i++) {
        fixture.test_game.game.enemies[0].state = states[i];
        draw_hall(&fixture, false);
        ck_assert(i == 0 || count_differences(&before, &fixture.grid) > 0);
        grid_copy(&before, &fixture.grid);
    }
    grid_free(&before);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(the_signature_changes_with_the_light_in_view_and_not_with_any_other)
{
    RenderFixture fixture;
    Game *game = &fixture.test_game.game;
    Hash signatures[3];

    render_fixture_open(
        &fixture,
        "l = lamp "
        "small\ngrid\nl....#...........\n.....#>..........\n######.#######.##\n######........l##\n",
        LOOK_TEXTURED, GLYPHS_HALF, COLOURS_CUSTOM);
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        signatures[i] = renderer_view_signature(&fixture.renderer, &game->players[0],
                                                RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
        game->lamps[i % 2].is_lit = true;
        light_rebuild(game);
    }
    ck_assert(signatures[0] == signatures[1] && signatures[1] != signatures[2]);
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("darkness", cases)
{
    tcase_add_test(cases, at_the_middle_of_every_tile_the_renderer_agrees_with_the_rules);
    ADD_FOR_EACH(cases, lighting_a_lamp_changes_the_far_wall_and_floor_in_every_look, styles);
    tcase_add_test(cases, a_dark_room_has_only_the_dark_tones);
    ADD_FOR_EACH(cases, in_the_dark_an_enemy_shows_each_state_by_its_eyes, styles);
    tcase_add_test(cases, the_signature_changes_with_the_light_in_view_and_not_with_any_other);
}
