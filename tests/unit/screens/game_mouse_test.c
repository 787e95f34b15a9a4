/* Travel by clicking and dragging on the map. */
#include "unit/screens/frontend_fixture.h"

#include "screens/game_view.h"

static void touch(TestUi *ui, MousePhase phase, TileCoord coord)
{
    const Automap automap = game_view_automap(&ui->frontend.context);

    for (int i = 0; i < automap.cols * automap.rows; i++) {
        const MouseEvent mouse = {
            .phase = phase, .button = BUTTON_LEFT, .col = i % UI_COLS, .row = i / UI_COLS};

        if (coord_equal(automap_coord_at(&automap, mouse.col, mouse.row), coord)) {
            frontend_event(&ui->frontend, &(Event){.kind = EVENT_MOUSE, .mouse = mouse}, 0);
            return;
        }
    }
    ck_abort_msg("tile %d,%d is not on the map", coord.x, coord.y);
}

static void click(TestUi *ui, TileCoord coord)
{
    touch(ui, MOUSE_PRESSED, coord);
    touch(ui, MOUSE_RELEASED, coord);
}

static void open_map(TestUi *ui, const char *map, bool is_explored)
{
    ui_open(ui, fixture_write("m", map), ROLE_PLAYER);
    for (int i = 0; is_explored && i < ui_run(ui)->level.width * ui_run(ui)->level.height; i++)
        ui_run(ui)->game.world.tile_states[i].seen = true;
    ui_tick(ui, 10);
    ui_tap(ui, KEY_TAB);
}

static bool is_at(const TestUi *ui, TileCoord coord)
{
    return coord_equal(coord_of(run_player(ui_run(ui))->position), coord);
}

static const char ring[] = ">..D...\n.#####.\n.......\n";

START_TEST(a_click_on_the_map_walks_there_if_the_way_is_known)
{
    TestUi ui;

    open_map(&ui, ring, _i == 1);
    click(&ui, (TileCoord){6, 1});
    ui_tick(&ui, 300);
    ck_assert(is_at(&ui, _i == 1 ? (TileCoord){6, 1} : (TileCoord){0, 0}));
    ui_close(&ui);
}
END_TEST

START_TEST(a_dragged_route_is_followed_even_the_long_way_round)
{
    static const TileCoord route[] = {{0, 2}, {3, 2}, {6, 2}, {6, 0}, {4, 0}};
    TestUi ui;

    open_map(&ui, ring, true);
    for (int i = 0; i < COUNT_OF(route); i++)
        touch(&ui, i == 0 ? MOUSE_PRESSED : MOUSE_DRAGGED, route[i]);
    touch(&ui, MOUSE_RELEASED, (TileCoord){4, 0});
    for (int i = 0; i < 300 && !is_at(&ui, (TileCoord){3, 2}); i++)
        ui_tick(&ui, 1);
    ck_assert(is_at(&ui, (TileCoord){3, 2}));
    ui_tick(&ui, 300);
    ck_assert(is_at(&ui, (TileCoord){4, 0}));
    ui_close(&ui);
}
END_TEST

START_TEST(a_key_or_an_enemy_ends_a_journey)
{
    TestUi ui;

    open_map(&ui, "e = enemy sentry facing=north\ngrid\n>.........\n####.#####\n####e#####\n",
             true);
    click(&ui, (TileCoord){9, 0});
    ui_tick(&ui, 5);
    ui_tap(&ui, 'x');
    ui_tick(&ui, 100);
    ck_assert(is_at(&ui, (TileCoord){1, 0}) && ui.frontend.hud.shows[OVERLAY_MAP]);

    click(&ui, (TileCoord){9, 0});
    ui_tick(&ui, 100);
    ck_assert(!ui.frontend.hud.shows[OVERLAY_MAP] &&
              run_player(ui_run(&ui))->position.x < 6 * FIXED_ONE);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("game_mouse", cases)
{
    tcase_add_loop_test(cases, a_click_on_the_map_walks_there_if_the_way_is_known, 0, 2);
    tcase_add_test(cases, a_dragged_route_is_followed_even_the_long_way_round);
    tcase_add_test(cases, a_key_or_an_enemy_ends_a_journey);
}
