/* The map's cursor and zoom, and travel by keys and by the mouse. */
#include "unit/screens/frontend_fixture.h"

#include "screens/play/map_screen.h"
#include "screens/play/result_screens.h"
#include "ui/automap_layout.h"

static MapLayout layout_of(const TestUi *ui)
{
    ck_assert(ui_is_on(ui, &map_screen));

    const Automap automap = map_screen_automap(ui->frontend.stack.top);
    return automap_layout(&automap);
}

static void touch(TestUi *ui, MousePhase phase, TileCoord coord)
{
    const MapLayout layout = layout_of(ui);

    for (int i = 0; i < layout.cols * layout.rows; i++) {
        const MouseEvent mouse = {
            .phase = phase, .button = BUTTON_LEFT, .col = i % layout.cols, .row = i / layout.cols};

        if (coord_equal(automap_layout_coord_at(&layout, mouse.col, mouse.row), coord)) {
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

static const char ring[] = "grid\n>..D...\n.#####.\n.......\n";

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
    ck_assert(is_at(&ui, (TileCoord){1, 0}) && ui_is_on(&ui, &map_screen));

    click(&ui, (TileCoord){9, 0});
    ui_tick(&ui, 100);
    ck_assert(!ui_is_on(&ui, &map_screen) && run_player(ui_run(&ui))->position.x < 6 * FIXED_ONE);
    ui_close(&ui);
}
END_TEST

START_TEST(keys_move_a_cursor_and_not_the_player_until_told_to_go)
{
    static const Key keys[] = {KEY_ARROW_DOWN, 's', 'd', KEY_ARROW_RIGHT, 'l', 'd', 'a'};
    TestUi ui;

    open_map(&ui, ring, true);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        ui_tap(&ui, keys[i]);
        ui_tick(&ui, 10);
    }
    ck_assert(is_at(&ui, (TileCoord){0, 0}));
    ui_tap(&ui, KEY_RETURN);
    ck_assert_uint_eq(key_source_ongoing(&ui.frontend.flow.keys), action_bit(ACTION_EXPLORE));
    ui_tick(&ui, 300);
    ck_assert(is_at(&ui, (TileCoord){3, 2}));
    ui_close(&ui);
}
END_TEST

START_TEST(the_map_zooms_and_scrolls_after_the_cursor)
{
    enum { LENGTH = 200 };
    char corridor[LENGTH + 1] = ">";
    TestUi ui;

    memset(corridor + 1, '.', LENGTH - 1);
    open_map(&ui, corridor, true);

    const int tile_cols = layout_of(&ui).tile_cols;
    ui_tap(&ui, '+');
    ck_assert_int_gt(layout_of(&ui).tile_cols, tile_cols);
    ui_tap(&ui, '-');
    ck_assert_int_eq(layout_of(&ui).tile_cols, tile_cols);

    for (int x = 1; x < LENGTH; x++) {
        ui_tap(&ui, KEY_ARROW_RIGHT);

        const MapLayout layout = layout_of(&ui);
        ck_assert(x >= layout.first.x && x < layout.first.x + layout.size.x);
    }
    ui_close(&ui);
}
END_TEST

static const char winding[] = "x = exit\nk = item key-gold\nG = door lock=gold\ngrid\n"
                              ">..k#...#\n##D##.#G#\n##....#.x\n";

START_TEST(one_key_explores_and_another_goes_to_the_stairs_and_takes_them)
{
    TestUi ui;
    const HudMessages *messages = &ui.frontend.flow.hud.messages;

    open_map(&ui, winding, false);
    ui_tap(&ui, '>');
    ASSERT_CONTAINS(messages->news, "no way to the stairs");
    for (int i = 0; i < 20; i++) {
        ui_tap(&ui, 'o');
        ui_tick(&ui, 200);
    }
    ASSERT_CONTAINS(messages->news, "seen all");

    ui_run(&ui)->game.players[0].position = vec_of(0.5, 0.5);
    ui_tap(&ui, '>');
    ui_tick(&ui, 1000);
    ck_assert(is_at(&ui, (TileCoord){7, 2}) && ui_is_on(&ui, &map_screen));
    ui_tap(&ui, '>');
    ui_tick(&ui, 200);
    ck_assert(ui_is_on(&ui, &tally_screen));
    ui_close(&ui);
}
END_TEST

START_TEST(the_lamp_key_explores_towards_a_great_lamp_and_the_explore_key_fetches_oil)
{
    TestUi ui;

    ui_open(
        &ui,
        fixture_write("m", "L = lamp great\nf = item oil\ngrid\n>.f.....\n#######.\nL.......\n"),
        ROLE_PLAYER);

    const Game *game = &ui_run(&ui)->game;
    ui_run(&ui)->game.players[0].inventory.oil = 0;
    ui_tick(&ui, 10);
    ui_tap(&ui, 'o');
    ui_tick(&ui, 200);
    ck_assert(game->items[0].taken && coord_of(game->players[0].position).x == 2);
    for (int presses = 0; presses < 8 && !game->lamps[0].is_lit; presses++) {
        ui_tap(&ui, 'u');
        ui_tick(&ui, 300);
    }
    ck_assert(game->lamps[0].is_lit);
    ui_close(&ui);
}
END_TEST

static const char stores[] = "h = item stew\np = item pouch\nf = item oil\ngrid\n>.h.p.f.#.h\n";

static int count_on_plan(TestUi *ui, char mark)
{
    const int cols = layout_of(ui).cols;
    const char *text = ui_screen_text(ui);
    int count = 0;

    for (int i = 0; i < layout_of(ui).rows * (UI_COLS + 1); i++)
        count += i % (UI_COLS + 1) < cols && text[i] == mark;
    return count;
}

START_TEST(supplies_are_on_the_map_from_when_they_are_seen_until_they_are_taken)
{
    TestUi ui;

    open_map(&ui, stores, false);
    if (_i == 1)
        ui.frontend.window.style = (RenderStyle){.look = LOOK_TEXTURED,
                                                 .glyphs = GLYPHS_HALF,
                                                 .colours = COLOURS_256,
                                                 .fov = 66,
                                                 .column_width = 1};
    ck_assert(count_on_plan(&ui, 'H') == 1 && count_on_plan(&ui, '=') == 1 &&
              count_on_plan(&ui, 'O') == 1);
    ASSERT_CONTAINS(ui_screen_text(&ui), "=  Shot");

    const Automap automap = map_screen_automap(ui.frontend.stack.top);
    const Hash before = automap_signature(&automap);
    ui_run(&ui)->game.items[1].taken = true;
    ck_assert(automap_signature(&automap) != before);
    ck_assert_int_eq(count_on_plan(&ui, '='), 0);
    ui_close(&ui);
}
END_TEST

START_TEST(a_legend_of_every_mark_fits_the_window)
{
    TestUi ui;

    open_map(&ui,
             "dimhall-map 3\nh = item stew\np = item pouch\nf = item oil\nk = item key-gold\n"
             "j = item key-silver\nG = door lock=gold\nS = door lock=silver\n"
             "V = door lock=shadow\nl = lamp small\nL = lamp great\nx = exit\ngrid\n"
             ">hpfkj.D.G.S.V.x\n...Ll.##########\n......##########"
             "\nfloors\n\n\n4\nceilings\n8\n88\n88\n",
             true);
    ui_run(&ui)->game.world.tile_states[level_index(&ui_run(&ui)->level, (TileCoord){5, 2})].seen =
        false;
    ui_tap(&ui, KEY_ARROW_DOWN);
    ASSERT_CONTAINS(ui_screen_text(&ui), "i  Unlit lamp");
    ASSERT_CONTAINS(ui_screen_text(&ui), "!  Drop");
    ASSERT_CONTAINS(ui_screen_text(&ui), "+ -: zoom");
    ui_close(&ui);
}
END_TEST

TEST_SUITE("map_screen", cases)
{
    tcase_add_test(cases, keys_move_a_cursor_and_not_the_player_until_told_to_go);
    tcase_add_loop_test(cases, supplies_are_on_the_map_from_when_they_are_seen_until_they_are_taken,
                        0, 2);
    tcase_add_test(cases, a_legend_of_every_mark_fits_the_window);
    tcase_add_test(cases, the_map_zooms_and_scrolls_after_the_cursor);
    tcase_add_test(cases, one_key_explores_and_another_goes_to_the_stairs_and_takes_them);
    tcase_add_loop_test(cases, a_click_on_the_map_walks_there_if_the_way_is_known, 0, 2);
    tcase_add_test(cases, a_dragged_route_is_followed_even_the_long_way_round);
    tcase_add_test(cases, a_key_or_an_enemy_ends_a_journey);
    tcase_add_test(cases,
                   the_lamp_key_explores_towards_a_great_lamp_and_the_explore_key_fetches_oil);
}
