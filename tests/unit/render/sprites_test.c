/* Things that a player must tell apart have colours of their own. */
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "game/multiplayer.h"
#include "level/actor_art.h"

#include <stdio.h>

/* How many cells have each colour, of those in which a snapshot differs from a bare one. */
typedef struct {
    int cells[PALETTE_SIZE];
} ColourCounts;

static ColourCounts count_colours(const Snapshot *bare, const Snapshot *snapshot)
{
    ColourCounts counts = {0};

    for (int i = 0; i < COUNT_OF(bare->cells); i++) {
        const Cell cell = snapshot->cells[i];

        if (cell_equal(cell, bare->cells[i]))
            continue;
        counts.cells[cell.fg] += cell.fg != bare->cells[i].bg;
        counts.cells[cell.bg] += cell.bg != cell.fg && cell.bg != bare->cells[i].bg;
    }
    return counts;
}

static Snapshot draw_in_the_dark(Look look, const char *thing)
{
    char map[128];
    RenderFixture fixture;

    snprintf(map, sizeof map, "l = lamp small\nt = %s\ngrid\n.........\nl>.t.....\n.........\n",
             thing);
    render_fixture_open(&fixture, map, look, GLYPHS_HALF, COLOURS_256);
    test_game_player(&fixture.test_game)->is_shuttered = true;

    const Snapshot snapshot = render_fixture_snapshot(&fixture);
    render_fixture_close(&fixture);
    return snapshot;
}

START_TEST(in_the_dark_each_sort_of_pickup_has_its_own_colour)
{
    static const char *const things[] = {"item tonic",    "item powder", "item oil",
                                         "item key-gold", "item coffer", "item organ",
                                         "item lens",     "lamp small",  "prop barrel"};
    const Snapshot bare = draw_in_the_dark(render_fixture_looks[_i], "floor");
    bool is_taken[PALETTE_SIZE] = {false};

    for (int i = 0; i < COUNT_OF(things); i++) {
        const Snapshot snapshot = draw_in_the_dark(render_fixture_looks[_i], things[i]);
        const ColourCounts counts = count_colours(&bare, &snapshot);
        int commonest = 0;

        for (int colour = 0; colour < PALETTE_SIZE; colour++)
            commonest = counts.cells[colour] > counts.cells[commonest] ? colour : commonest;
        ck_assert_msg(!is_taken[commonest], "%s", things[i]);
        is_taken[commonest] = true;
    }
}
END_TEST

static bool is_sea_green(Rgb colour)
{
    return 2 * rgb_red(colour) < int_min(rgb_green(colour), rgb_blue(colour)) &&
           rgb_green(colour) >= rgb_blue(colour);
}

static int count_sea_green(const RenderFixture *fixture, const Snapshot *bare,
                           const Snapshot *snapshot)
{
    const ColourCounts counts = count_colours(bare, snapshot);
    int count = 0;

    for (int i = 0; i < PALETTE_SIZE; i++)
        count += is_sea_green(fixture->renderer.palette.colours[i]) ? counts.cells[i] : 0;
    return count;
}

START_TEST(near_and_far_a_player_in_any_seat_wears_the_livery)
{
    static const double distances[] = {1.5, 5, 9};
    RenderFixture fixture;
    Level *level = &fixture.test_game.level;
    Game *game = &fixture.test_game.game;
    const char *art = fixture_paths()->art;

    render_fixture_open(&fixture,
                        "l = lamp small\ngrid\n............\nl>..........\n............\n",
                        render_fixture_looks[_i], GLYPHS_HALF, COLOURS_256);

    const RenderStyle style = fixture.renderer.style;
    const Player viewer = game->players[0];
    renderer_free(&fixture.renderer);
    level->is_multiplayer = true;
    ck_assert(actor_art_load(
        &(ArtSource){.level = level, .level_path = art, .stock_directory = art}, &(Error){0}));
    multiplayer_begin(game, GAME_COOP);
    game->players[0] = viewer;
    renderer_init(&fixture.renderer, game, style);

    const Snapshot bare = render_fixture_snapshot(&fixture);
    for (int seat = 1; seat < GAME_MAX_PLAYERS; seat++) {
        for (int i = 0; i < COUNT_OF(distances); i++) {
            game->players[seat] = viewer;
            game->players[seat].position = vec_of(1.5 + distances[i], 1.5);

            const Snapshot snapshot = render_fixture_snapshot(&fixture);
            ck_assert_int_gt(count_sea_green(&fixture, &bare, &snapshot), 0);
        }
        game->players[seat] = (Player){.absent = true};
    }
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("sprites", cases)
{
    ADD_FOR_EACH(cases, in_the_dark_each_sort_of_pickup_has_its_own_colour, render_fixture_looks);
    ADD_FOR_EACH(cases, near_and_far_a_player_in_any_seat_wears_the_livery, render_fixture_looks);
}
