#include "unit/screens/frontend_fixture.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "editor/screens/levels_screen.h"
#include "screens/widgets/menu.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void open_floor(TestUi *ui, const char *source, int floor, SessionRole role, uint64_t seed)
{
    const Settings settings = settings_default();
    Error error;
    Run *run = run_begin(fixture_paths(), source, floor, game_setup(DEFAULT_SKILL, seed), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    ui->editor = NEW(Editor, 1);
    save_slots_init(&ui->slots, fixture_paths());
    frontend_init(&ui->frontend,
                  &(FrontendSetup){.paths = fixture_paths(),
                                   .slots = &ui->slots,
                                   .settings = &settings,
                                   .options = {.skill = DEFAULT_SKILL},
                                   .editor = levels_screen_link(ui->editor),
                                   .start = {.run = run, .role = role, .slot = NO_SLOT}});
    ui->capabilities = (Capabilities){.name = "dumb"};
    ui->frontend.window = (Window){.style = {.look = LOOK_ASCII,
                                             .glyphs = GLYPHS_SPACE,
                                             .colours = COLOURS_NONE,
                                             .fov = 66,
                                             .column_width = 1},
                                   .capabilities = &ui->capabilities,
                                   .cols = UI_COLS,
                                   .rows = UI_ROWS};
    frontend_fit_controls(&ui->frontend, true);
}

void ui_open(TestUi *ui, const char *source, SessionRole role)
{
    ui_open_seeded(ui, source, role, 0);
}

void ui_open_seeded(TestUi *ui, const char *source, SessionRole role, uint64_t seed)
{
    open_floor(ui, source, 1, role, seed);
}

void ui_open_keep(TestUi *ui, int floor, uint64_t seed)
{
    char directory[] = "saves-XXXXXX";

    ck_assert(mkdtemp(directory) != NULL && chdir(directory) == 0);
    open_floor(ui, getenv("DIMHALL_MAPS"), floor, ROLE_PLAYER, seed);
    ck_assert_int_eq(ui_run(ui)->game.skill, 2);
}

void ui_run_upkeep(TestUi *ui)
{
    frontend_keep_up(&ui->frontend, ui->frontend.upkeep.next_at);
}

void ui_close(TestUi *ui)
{
    frontend_free(&ui->frontend);
    save_slots_free(&ui->slots);
    editor_close(ui->editor);
    free(ui->editor);
}

void ui_send_key(TestUi *ui, Key key, KeyPhase phase)
{
    ui_send_key_at(ui, key, phase, 0);
}

void ui_send_key_at(TestUi *ui, Key key, KeyPhase phase, Micros now)
{
    const Event event = {.kind = EVENT_KEY, .key = {.key = key, .symbol = key, .phase = phase}};

    frontend_event(&ui->frontend, &event, now);
}

void ui_tap(TestUi *ui, Key key)
{
    ui_send_key(ui, key, KEY_PRESSED);
    ui_send_key(ui, key, KEY_RELEASED);
}

void ui_tick(TestUi *ui, int ticks)
{
    for (int i = 0; i < ticks && frontend_wants_ticks(&ui->frontend); i++)
        frontend_step(&ui->frontend);
}

const char *ui_screen_text(TestUi *ui)
{
    static char text[UI_ROWS * (UI_COLS + 1) + 1];
    Renderer renderer;
    Grid grid = {0};
    char *at = text;

    renderer_init(&renderer, &ui_run(ui)->game, ui->frontend.window.style);
    grid_reset(&grid, UI_COLS, UI_ROWS);

    const DrawTarget target = screen_draw_target(&ui->frontend.context, &renderer, (DetailCuts){0},
                                                 &grid, &(LinkFigures){0});
    screen_stack_draw(&ui->frontend.stack, &target);
    for (int row = 0; row < UI_ROWS; row++) {
        for (int col = 0; col < UI_COLS; col++) {
            const Cell cell = grid_row(&grid, row)[col];

            *at++ = (char)(cell.glyph >= ' ' && cell.glyph <= '~' ? cell.glyph : '?');
        }
        *at++ = '\n';
    }
    grid_free(&grid);
    renderer_free(&renderer);
    return text;
}

double ui_facing_degrees(const TestUi *ui)
{
    return (double)angle_difference(0, run_player(ui_run(ui))->facing) * 180 / ANGLE_HALF;
}

void ui_walk_on(TestUi *ui)
{
    ui_send_key(ui, 'w', KEY_PRESSED);
    ui_tick(ui, 10 * GAME_TICKS_PER_SECOND);
    ui_send_key(ui, 'w', KEY_RELEASED);
}

static const Panel *top_panel(const TestUi *ui)
{
    static Menu menu;
    const Screen *top = ui->frontend.stack.top;

    ck_assert_msg(top->def->build_menu != NULL, "no menu is open");
    menu_build(top, &menu);
    return &menu.panel;
}

void ui_choose(TestUi *ui, const char *label)
{
    for (int step = 0; step < MAX_PANEL_LINES; step++) {
        const Panel *panel = top_panel(ui);

        if (strncmp(panel->lines[panel->chosen].label, label, strlen(label)) == 0) {
            ui_tap(ui, KEY_RETURN);
            return;
        }
        ui_tap(ui, KEY_ARROW_DOWN);
    }
    ck_abort_msg("no line '%s' in: %s", label, ui_menu_text(ui));
}

const char *ui_value(const TestUi *ui, const char *label)
{
    const Panel *panel = top_panel(ui);

    for (int i = 0; i < panel->line_count; i++) {
        if (strstr(panel->lines[i].label, label) != NULL)
            return panel->lines[i].value;
    }
    return "no such line";
}

const char *ui_menu_text(const TestUi *ui)
{
    static char text[MAX_PANEL_LINES * PANEL_TEXT_CAPACITY];
    const Panel *panel = top_panel(ui);

    text[0] = '\0';
    string_append(text, sizeof text, "%s ", panel->title);
    for (int i = 0; i < panel->line_count; i++)
        string_append(text, sizeof text, "%s ", panel->lines[i].label);
    return text;
}

const char *ui_write_two_floors(void)
{
    ck_assert_int_eq(mkdir("two", 0700), 0);
    fixture_write("two/1.map", "par = 10\nx = exit\n$ = item coins\ngrid\n$>.$..x\n");
    fixture_write("two/2.map", "name = Last\nx = exit\n$ = item coins\ngrid\n>.$..x\n");
    return "two";
}
