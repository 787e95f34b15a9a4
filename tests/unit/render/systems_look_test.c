/* Each mechanism and each state of oil changes the picture in every look, and a fire holds still.
 */
#include "support/runner.h"
#include "support/stage.h"

#include "game/fire/oil.h"
#include "render/renderer.h"

enum { COLS = 80, ROWS = 22 };

static TestGame stage;

static Hash picture_in(Look look)
{
    const RenderStyle style = {
        .look = look, .glyphs = GLYPHS_HALF, .colours = COLOURS_256, .fov = 70, .column_width = 1};
    Hash hash = HASH_START;
    Renderer renderer;
    Grid grid = {0};

    grid_reset(&grid, COLS, ROWS);
    renderer_init(&renderer, &stage.game, style);
    renderer_cast(&renderer, test_game_player(&stage), (DetailCuts){0}, COLS, ROWS);
    renderer_paint(&renderer);
    renderer_fit_cells(&renderer, &grid);
    for (int i = 0; i < COLS * ROWS; i++) {
        const Cell *cell = &grid_row(&grid, i / COLS)[i % COLS];

        hash = hash_add(hash_add(hash_add(hash, cell->glyph), cell->fg), cell->bg);
    }
    renderer_free(&renderer);
    grid_free(&grid);
    return hash;
}

/* What stands three tiles ahead, before and after the signal a or a flame. */
static const char things[] = ".#vGpcHo;^X";

START_TEST(no_two_things_or_states_look_alike)
{
    Hash seen[2 * sizeof things];
    int count = 0;

    for (const char *thing = things; *thing != '\0'; thing++) {
        char grid[] = "######\n#v..##\n#@..?.\n#...##";
        const TileCoord place = {4, 2};

        *strchr(grid, '?') = *thing;
        stage_open(&stage, grid);
        seen[count++] = picture_in((Look)_i);
        if (strchr("vGpcHo", *thing) != NULL) {
            test_game_player(&stage)->position =
                *thing == 'p' ? vec_of(4.5, 2.5) : vec_of(1.5, 2.5);
            if (*thing == 'o')
                oil_ignite(&stage.game, place, 0);
            stage_act_on(&stage, *thing == 'G' ? 1 : 4, *thing == 'G' ? 1 : 2,
                         (Command){.stone = true});
            test_game_player(&stage)->position = vec_of(1.5, 2.5);
            test_game_player(&stage)->facing = 0;
            seen[count++] = picture_in((Look)_i);
        }
        test_game_free(&stage);
    }
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++)
            ck_assert_msg(seen[a] != seen[b], "pictures %d and %d", a, b);
    }
}
END_TEST

START_TEST(a_fire_that_has_spread_sends_nothing_more_until_it_goes_out)
{
    stage_open(&stage, "...ooooo\n@..ooooo\n...ooooo");
    oil_ignite(&stage.game, (TileCoord){5, 1}, 0);
    stage_wait(&stage, 50);

    const Hash burning = picture_in((Look)_i);
    for (int second = 0; second < 5; second++) {
        stage_wait(&stage, 49);
        ck_assert(picture_in((Look)_i) == burning);
    }
    stage_wait(&stage, 200);
    ck_assert(picture_in((Look)_i) != burning);
    test_game_free(&stage);
}
END_TEST

TEST_SUITE("systems_look", cases)
{
    tcase_add_loop_test(cases, no_two_things_or_states_look_alike, LOOK_ASCII, LOOK_TEXTURED + 1);
    tcase_add_loop_test(cases, a_fire_that_has_spread_sends_nothing_more_until_it_goes_out,
                        LOOK_ASCII, LOOK_TEXTURED + 1);
}
