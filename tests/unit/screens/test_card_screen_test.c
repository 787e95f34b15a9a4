/* The test card, and how what is picked on it ranks among the other settings. */
#include "unit/screens/frontend_fixture.h"

#include "base/safe_file.h"
#include "screens/menus/game_menus.h"
#include "screens/settings/settings_screens.h"
#include "screens/settings/test_card_screen.h"
#include "screens/widgets/dialog.h"
#include "ui/window_size.h"

#include <stdio.h>

static const char choices_path[] = "dimhall/terminals";

/* Fits the window, as the loop does after each event. */
static RenderStyle style_of(TestUi *ui)
{
    Window *window = &ui->frontend.window;

    *window = window_fit(&ui->frontend.settings, &ui->capabilities, window->cols, window->rows);
    return window->style;
}

static void open_settings(TestUi *ui)
{
    ui_open(ui, fixture_write("m", "S...\n"), ROLE_PLAYER);
    ui->capabilities =
        (Capabilities){.name = "st", .colours = PALETTE_SIZE, .pairs = INT32_MAX, .utf8 = true};
    ui_tap(ui, KEY_ESCAPE);
    ui_choose(ui, "Settings");
}

/* Steps the chosen line of the card until it has a value. */
static void step_to(TestUi *ui, const char *label, const char *value)
{
    for (int i = 0; i < 8 && strcmp(ui_value(ui, label), value) != 0; i++)
        ui_tap(ui, KEY_ARROW_RIGHT);
    ck_assert_str_eq(ui_value(ui, label), value);
}

static void try_out(TestUi *ui, const char *glyphs, const char *colours)
{
    ui_choose(ui, "Test card");
    step_to(ui, "Glyphs", glyphs);
    ui_tap(ui, KEY_ARROW_DOWN);
    step_to(ui, "Colours", colours);
}

static void assert_style(TestUi *ui, GlyphSet glyphs, ColourMode colours)
{
    ck_assert_int_eq(style_of(ui).glyphs, glyphs);
    ck_assert_int_eq(style_of(ui).colours, colours);
}

/* The caller frees the grid. */
static Grid draw(TestUi *ui, bool is_direct)
{
    Renderer renderer;
    Grid grid = {0};

    renderer_init(&renderer, &ui_run(ui)->game, style_of(ui));
    ui->frontend.window.encoding.is_direct = is_direct;
    grid_reset(&grid, ui->frontend.window.cols, ui->frontend.window.rows);
    screen_stack_draw(&ui->frontend.stack,
                      &(DrawTarget){.renderer = &renderer,
                                    .writer = {.grid = &grid, .palette = &renderer.palette}});
    renderer_free(&renderer);
    return grid;
}

static bool has_text(const Grid *grid, const wchar_t *text)
{
    for (int start = 0; start < grid->cols * grid->rows; start++) {
        int i = 0;

        while (text[i] != L'\0' && start % grid->cols + i < grid->cols &&
               grid->cells[start + i].glyph == text[i])
            i++;
        if (text[i] == L'\0')
            return true;
    }
    return false;
}

static bool has_glyph_between(const Grid *grid, wchar_t first, wchar_t last)
{
    for (int i = 0; i < grid->cols * grid->rows; i++) {
        if (grid->cells[i].glyph >= first && grid->cells[i].glyph <= last)
            return true;
    }
    return false;
}

START_TEST(enter_keeps_a_choice_for_this_terminal_alone)
{
    TestUi ui;

    open_settings(&ui);
    try_out(&ui, "quadrant", "16");
    assert_style(&ui, GLYPHS_QUADRANT, COLOURS_16);
    ui_tap(&ui, KEY_RETURN);
    ck_assert(ui_is_on(&ui, &settings_screen));
    assert_style(&ui, GLYPHS_QUADRANT, COLOURS_16);
    ck_assert_str_eq(strchr(fixture_read(choices_path), '\n'),
                     "\nversion = 1\nst.glyphs = quadrant\nst.colors = 16\n");
    ck_assert(!file_exists("dimhall/config"));
    snprintf(ui.capabilities.name, sizeof ui.capabilities.name, "st in tmux");
    assert_style(&ui, GLYPHS_HALF, COLOURS_256);
    ui_close(&ui);
}
END_TEST

START_TEST(every_other_way_out_puts_the_old_choice_back)
{
    enum { BY_ESCAPE, BY_QUIT_KEY };
    TestUi ui;

    open_settings(&ui);
    try_out(&ui, "space", "8");
    if (_i == BY_ESCAPE) {
        ui_tap(&ui, KEY_ESCAPE);
        ck_assert(ui_is_on(&ui, &settings_screen));
    } else if (_i == BY_QUIT_KEY) {
        ui_tap(&ui, 'q');
        ck_assert(ui_is_on(&ui, &quit_screen));
    } else {
        /* As when a round ends in a room. */
        screen_stack_close_all(&ui.frontend.stack);
        screen_stack_collect(&ui.frontend.stack);
    }
    assert_style(&ui, GLYPHS_HALF, COLOURS_256);
    ck_assert(!file_exists(choices_path));
    ui_close(&ui);
}
END_TEST

START_TEST(colours_are_stepped_in_order_and_shown_whatever_the_look)
{
    static const char *const order[] = {"256", "custom", "truecolor", "16", "8", "none", "auto"};
    TestUi ui;

    open_settings(&ui);
    ui.frontend.settings.values[SETTING_LOOK] = LOOK_ASCII;
    try_out(&ui, "auto", "auto");
    ck_assert_int_eq(style_of(&ui).look, LOOK_TEXTURED);
    for (int i = 0; i < COUNT_OF(order); i++) {
        ui_tap(&ui, KEY_ARROW_RIGHT);
        ck_assert_str_eq(ui_value(&ui, "Colours"), order[i]);
    }
    ui_tap(&ui, KEY_RETURN);
    ck_assert_int_eq(style_of(&ui).look, LOOK_ASCII);
    ck_assert(!file_exists(choices_path));
    ui_close(&ui);
}
END_TEST

START_TEST(the_command_line_comes_before_the_terminal_and_that_before_the_file)
{
    TestUi ui;
    Settings *settings = &ui.frontend.settings;

    open_settings(&ui);
    settings->values[SETTING_GLYPHS] = GLYPHS_SPACE;
    settings->values[SETTING_COLORS] = COLOURS_8;
    try_out(&ui, "auto", "16");
    ui_tap(&ui, KEY_RETURN);
    assert_style(&ui, GLYPHS_HALF, COLOURS_16);
    settings->is_from_command_line[SETTING_COLORS] = true;
    assert_style(&ui, GLYPHS_HALF, COLOURS_8);

    /* What is picked later still takes effect. */
    try_out(&ui, "auto", "256");
    ui_tap(&ui, KEY_RETURN);
    assert_style(&ui, GLYPHS_HALF, COLOURS_256);
    ui_close(&ui);
}
END_TEST

START_TEST(the_glyphs_line_of_settings_changes_a_remembered_choice)
{
    TestUi ui;

    open_settings(&ui);
    try_out(&ui, "half", "auto");
    ui_tap(&ui, KEY_RETURN);
    ui_choose(&ui, "Glyphs");
    ck_assert_str_eq(ui_value(&ui, "Glyphs"), "quadrant (this terminal)");
    ck_assert_int_eq(style_of(&ui).glyphs, GLYPHS_QUADRANT);
    ck_assert_ptr_nonnull(strstr(fixture_read(choices_path), "st.glyphs = quadrant\n"));
    step_to(&ui, "Glyphs", "auto");
    ck_assert_ptr_null(strstr(fixture_read(choices_path), "st."));
    ui_close(&ui);
}
END_TEST

START_TEST(a_choice_that_cannot_be_stored_holds_for_this_game)
{
    TestUi ui;

    open_settings(&ui);
    safe_file_make_directories(choices_path);
    fixture_write(choices_path, "version = 2\n");
    try_out(&ui, "quadrant", "auto");
    ui_tap(&ui, KEY_RETURN);
    ck_assert(ui_is_on(&ui, &notice_screen));
    assert_style(&ui, GLYPHS_QUADRANT, COLOURS_256);
    ui_close(&ui);
}
END_TEST

START_TEST(a_guest_has_no_file)
{
    Paths paths = *fixture_paths();
    TestUi ui;

    open_settings(&ui);
    paths.settings[0] = '\0';
    ui.frontend.context.paths = &paths;
    try_out(&ui, "quadrant", "auto");
    ui_tap(&ui, KEY_RETURN);
    ck_assert(ui_is_on(&ui, &settings_screen));
    assert_style(&ui, GLYPHS_QUADRANT, COLOURS_256);
    ck_assert(!file_exists(choices_path) && !file_exists("terminals"));
    ui_close(&ui);
}
END_TEST

static const struct {
    int colours;
    BackEnd back_end;
    bool utf8;
    const char *last_set;
} terminals[] = {
    {.colours = PALETTE_SIZE, .back_end = BACK_END_AUTO, .utf8 = true, .last_set = "octant"},
    {.colours = PALETTE_SIZE, .back_end = BACK_END_CURSES, .utf8 = true, .last_set = "sextant"},
    {.colours = 16, .back_end = BACK_END_AUTO, .utf8 = true, .last_set = "sextant"},
    {.colours = PALETTE_SIZE, .back_end = BACK_END_AUTO, .utf8 = false, .last_set = "space"},
};

START_TEST(only_glyphs_that_can_be_sent_are_shown_and_offered)
{
    TestUi ui;

    open_settings(&ui);
    ui.capabilities.colours = terminals[_i].colours;
    ui.capabilities.utf8 = terminals[_i].utf8;
    ui.frontend.settings.values[SETTING_SCREEN] = (int)terminals[_i].back_end;
    ui_choose(&ui, "Test card");

    Grid grid = draw(&ui, true);
    ck_assert_int_eq(has_glyph_between(&grid, 0x1CD00, 0x1CDE5),
                     strcmp(terminals[_i].last_set, "octant") == 0);
    ck_assert_int_eq(has_glyph_between(&grid, 0x1FB00, 0x1FB3B), terminals[_i].utf8);
    ck_assert_int_eq(has_glyph_between(&grid, L'~' + 1, WCHAR_MAX), terminals[_i].utf8);
    ui_tap(&ui, KEY_ARROW_LEFT);
    ck_assert_str_eq(ui_value(&ui, "Glyphs"), terminals[_i].last_set);
    grid_free(&grid);
    ui_close(&ui);
}
END_TEST

START_TEST(all_of_it_fits_80x24)
{
    static const wchar_t *const texts[] = {L"TEST CARD for st",
                                           L"< auto > here: half",
                                           L"boxes or gaps.",
                                           L"octant",
                                           L"here: 256",
                                           L"picture.",
                                           L"blue",
                                           L"the old one back"};
    TestUi ui;

    open_settings(&ui);
    ui_choose(&ui, "Test card");

    Grid grid = draw(&ui, true);
    for (int i = 0; i < COUNT_OF(texts); i++)
        ck_assert_msg(has_text(&grid, texts[i]), "%ls", texts[i]);
    grid_free(&grid);
    ui_close(&ui);
}
END_TEST

START_TEST(a_small_window_shows_the_chosen_part_and_the_keys)
{
    static const int widths[] = {MIN_WINDOW_COLS, 33, 65, 68, 79};
    TestUi ui;

    open_settings(&ui);
    ui_choose(&ui, "Test card");
    if (_i == 1)
        ui_tap(&ui, KEY_ARROW_DOWN);
    for (int i = 0; i < COUNT_OF(widths); i++) {
        for (int rows = MIN_WINDOW_ROWS; rows <= UI_ROWS; rows++) {
            ui.frontend.window.cols = widths[i];
            ui.frontend.window.rows = rows;

            Grid grid = draw(&ui, false);
            ck_assert(has_text(&grid, _i == 1 ? L"Colours < auto >" : L"Glyphs  < auto >"));
            ck_assert(has_text(&grid, _i == 1 ? L"blue" : L"space"));
            ck_assert(has_text(&grid, L"Enter keeps") && has_text(&grid, L"Esc"));
            grid_free(&grid);
        }
    }
    ui_close(&ui);
}
END_TEST

TEST_SUITE("test_card_screen", cases)
{
    tcase_add_test(cases, enter_keeps_a_choice_for_this_terminal_alone);
    tcase_add_loop_test(cases, every_other_way_out_puts_the_old_choice_back, 0, 3);
    tcase_add_test(cases, colours_are_stepped_in_order_and_shown_whatever_the_look);
    tcase_add_test(cases, the_command_line_comes_before_the_terminal_and_that_before_the_file);
    tcase_add_test(cases, the_glyphs_line_of_settings_changes_a_remembered_choice);
    tcase_add_test(cases, a_choice_that_cannot_be_stored_holds_for_this_game);
    tcase_add_test(cases, a_guest_has_no_file);
    ADD_FOR_EACH(cases, only_glyphs_that_can_be_sent_are_shown_and_offered, terminals);
    tcase_add_test(cases, all_of_it_fits_80x24);
    tcase_add_loop_test(cases, a_small_window_shows_the_chosen_part_and_the_keys, 0, 2);
}
