/* A screen that the game knows nothing of works as any other, and no run of keys breaks the stack.
 */
#include "unit/screens/frontend_fixture.h"

#include "base/rng.h"
#include "game/multiplayer.h"
#include "screens/menus/help_screen.h"
#include "screens/play/game_screen.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

static bool count_key(Screen *screen, const ScreenKey *key)
{
    int *count = screen->state;

    if (key->event.key != 'w')
        return false;
    *count += key->is_fresh;
    return true;
}

static void draw_count(const Screen *screen, const DrawTarget *target)
{
    const int *count = screen->state;
    const Grid *grid = target->writer.grid;

    text_draw_fill(&target->writer, (Area){.cols = grid->cols, .rows = grid->rows}, TEXT_PLAIN);
    text_draw_glyph(&target->writer, 0, 0, (wchar_t)(L'0' + *count), TEXT_PLAIN);
}

static Hash no_picture(Screen *screen, Renderer *renderer)
{
    (void)screen;
    (void)renderer;
    return 0;
}

static const ScreenDef counter_screen = {.state_size = sizeof(int),
                                         .key = count_key,
                                         .draw = draw_count,
                                         .picture_signature = no_picture};

/* Returns the signature of the picture. */
static Hash draw(const TestUi *ui, Grid *grid)
{
    const LinkFigures link = {.round_trip = NEVER, .quality = ""};
    Renderer renderer;

    renderer_init(&renderer, &ui_run(ui)->game, ui->frontend.window.style);
    grid_reset(grid, UI_COLS, UI_ROWS);
    screen_stack_draw(
        &ui->frontend.stack,
        &(DrawTarget){.renderer = &renderer,
                      .writer = {.grid = grid, .palette = &renderer.palette, .ascii = true},
                      .link = &link});

    const Hash signature = screen_stack_picture_signature(&ui->frontend.stack, &renderer);
    renderer_free(&renderer);
    return signature;
}

START_TEST(a_new_screen_has_its_own_state_input_and_drawing)
{
    Grid grid = {0};
    TestUi ui;

    ui_open(&ui, fixture_write("m", ">....\n"), ROLE_PLAYER);
    screen_stack_push(&ui.frontend.stack, &counter_screen);
    ui_tap(&ui, 'w');
    ui_tap(&ui, 'w');
    ui_tick(&ui, 10);
    ck_assert_int_eq(ui_run(&ui)->game.ticks, 0);

    ui_tap(&ui, '?');
    ck_assert(ui_is_on(&ui, &help_screen));
    draw(&ui, &grid);
    ck_assert_int_eq(grid.cells[0].glyph, L'2');

    ui_tap(&ui, KEY_ESCAPE);
    ck_assert(ui_is_on(&ui, &counter_screen));
    screen_stack_pop(&ui.frontend.stack);
    screen_stack_pop(&ui.frontend.stack);
    ck_assert(ui_is_on(&ui, &game_screen));
    grid_free(&grid);
    ui_close(&ui);
}
END_TEST

START_TEST(the_camera_can_follow_one_player_while_the_keys_move_another)
{
    Grid grid = {0};
    TestUi ui;

    ui_open(&ui, fixture_write("m", ">.......\n........\n"), ROLE_PLAYER);

    Game *game = &ui_run(&ui)->game;
    multiplayer_begin(game, GAME_COOP);
    multiplayer_enter(game, 0);
    multiplayer_enter(game, 1);
    game->players[1].position = vec_of(0.5, 1.5);
    game->players[1].facing = ANGLE_HALF;

    const Hash own_view = draw(&ui, &grid);
    session_view_seat(&ui.frontend.flow.session, 1);

    const Hash other_view = draw(&ui, &grid);
    ck_assert_uint_ne(own_view, other_view);
    ui_walk_on(&ui);
    ck_assert(coord_of(game->players[0].position).x == 7 &&
              coord_of(game->players[1].position).x == 0);
    ck_assert_uint_eq(draw(&ui, &grid), other_view);
    grid_free(&grid);
    ui_close(&ui);
}
END_TEST

START_TEST(a_notice_that_is_too_tall_starts_at_its_top)
{
    Menu menu;
    TestUi ui;

    ui_open(&ui, fixture_write("m", ">.\n"), ROLE_PLAYER);
    ui.frontend.window.cols = 20;
    ui.frontend.window.rows = 6;
    dialog_tell_fault(&ui.frontend.context,
                      "This notice has far too many words for so small a window.");
    menu_build(ui.frontend.stack.top, &menu);
    ck_assert_int_eq(menu.panel.chosen, 0);
    ui_choose(&ui, "Back");
    ck_assert(ui_is_on(&ui, &game_screen));
    ui_close(&ui);
}
END_TEST

static int depth_of(const ScreenStack *stack)
{
    int depth = 0;

    for (const Screen *screen = stack->top; screen != NULL; screen = screen->below)
        depth++;
    return depth;
}

START_TEST(any_run_of_keys_leaves_a_shallow_stack_that_can_be_drawn)
{
    static const Key keys[] = {KEY_ESCAPE,
                               KEY_RETURN,
                               KEY_RETURN,
                               KEY_ARROW_DOWN,
                               KEY_ARROW_DOWN,
                               KEY_ARROW_UP,
                               KEY_TAB,
                               'y',
                               'n',
                               'p',
                               'q',
                               '?'};
    Rng rng = {(uint64_t)_i};
    Grid grid = {0};
    TestUi ui;

    /* So that no room's server can be started. */
    ui_open(&ui, ui_write_two_floors(), ROLE_PLAYER);
    fixture_write("dimhall/rooms", "");
    for (int i = 0; i < 600; i++) {
        ui_tap(&ui, keys[rng_below(&rng, COUNT_OF(keys))]);
        ui_tick(&ui, 1);
        ck_assert_int_le(depth_of(&ui.frontend.stack), 9);
        if (i % 100 == 0)
            draw(&ui, &grid);
    }
    grid_free(&grid);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("screen_stack", cases)
{
    tcase_add_test(cases, a_notice_that_is_too_tall_starts_at_its_top);
    tcase_add_test(cases, a_new_screen_has_its_own_state_input_and_drawing);
    tcase_add_test(cases, the_camera_can_follow_one_player_while_the_keys_move_another);
    tcase_add_loop_test(cases, any_run_of_keys_leaves_a_shallow_stack_that_can_be_drawn, 0, 4);
}
