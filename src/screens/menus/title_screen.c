#include "screens/menus/title_screen.h"

#include "host/club_events.h"
#include "host/host_levels.h"
#include "host/own_levels.h"
#include "screens/menus/descent_screens.h"
#include "screens/menus/event_screen.h"
#include "screens/menus/game_menus.h"
#include "screens/menus/join_screen.h"
#include "screens/menus/lobby_screens.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"
#include "ui/text_draw.h"

#include <stdlib.h>
#include <string.h>

enum {
    PIXEL_ROWS = 10,
    LETTER_ROWS = PIXEL_ROWS / 2,
    BANNER_ROWS = LETTER_ROWS + 1, /* with the motto, which is at the foot */
    MARGIN_COLS = 3,
};

/* Two rows of pixels to a cell. The '*' pixels are a flame that dots the I. */
static const char *const letters[PIXEL_ROWS] = {
    "          **                                            ",
    "######    **   ##     ##  ##   ##    ###    ##     ##    ",
    " ##  ##        ###   ###  ##   ##   ## ##   ##     ##    ",
    " ##   ## ####  #### ####  ##   ##  ##   ##  ##     ##    ",
    " ##   ##  ##   ## ### ##  #######  ##   ##  ##     ##    ",
    " ##   ##  ##   ##  #  ##  ##   ##  #######  ##     ##    ",
    " ##   ##  ##   ##     ##  ##   ##  ##   ##  ##     ##    ",
    " ##  ##   ##   ##     ##  ##   ##  ##   ##  ##   # ##   #",
    "######   ####  ##     ##  ##   ##  ##   ##  ###### ######",
    "",
};

static const char motto[] = "The wardens have woken. Bring a light.";

static int letter_cols(void)
{
    return (int)strlen(letters[1]);
}

/* The banner is at the top. Its large letters give way to the menu. */
static Area lay_out_banner(int cols, int rows, int menu_rows)
{
    const int free_rows = rows - menu_rows;
    const bool is_large = cols >= letter_cols() + 2 * MARGIN_COLS && free_rows >= BANNER_ROWS;

    return (Area){.col = (cols - letter_cols()) / 2 - MARGIN_COLS,
                  .cols = letter_cols() + 2 * MARGIN_COLS,
                  .rows = is_large ? BANNER_ROWS : 1};
}

static char pixel_at(int x, int y)
{
    return (char)(x < (int)strlen(letters[y]) ? letters[y][x] : ' ');
}

/*
 * A font's blocks leave a hairline at the bottom of the cell, so those that reach it are drawn with
 * the background instead. That needs bright backgrounds, which a small palette may lack.
 */
static void avoid_hairline(Cell *cell)
{
    if (cell->glyph == L'█')
        *cell = cell_text(L' ', cell->bg, cell->fg);
    else if (cell->glyph == L'▄')
        *cell = cell_text(L'▀', cell->bg, cell->fg);
}

/* Puts a glyph of the banner on the colour that the sky has there. */
static void draw_on_sky(const TextWriter *writer, int col, int row, wchar_t glyph, TextStyle style)
{
    Cell *cell = &grid_row(writer->grid, row)[col];
    const uint8_t sky = cell->bg;

    text_draw_glyph(writer, col, row, glyph, style);
    *cell = cell_text(cell->glyph, cell->fg, sky);
    if (!palette_is_small(writer->palette))
        avoid_hairline(cell);
}

/* In a small grid it is one line. A view that is text is cleared from behind it. */
static void draw_banner(const TextWriter *writer, int menu_rows, bool is_over_picture)
{
    const wchar_t *halves = writer->ascii ? L" \".#" : L" ▀▄█";
    const Area area = lay_out_banner(writer->grid->cols, writer->grid->rows, menu_rows);

    if (area.rows == 1) {
        text_draw_centred(writer, 0, "D I M H A L L", TEXT_STRONG);
        return;
    }
    if (!is_over_picture)
        text_draw_fill(writer, area, TEXT_PLAIN);
    for (int row = 0; row < LETTER_ROWS; row++) {
        for (int x = 0; x < letter_cols(); x++) {
            const char upper = pixel_at(x, 2 * row);
            const int half = (upper != ' ') + 2 * (pixel_at(x, 2 * row + 1) != ' ');

            if (half != 0)
                draw_on_sky(writer, area.col + MARGIN_COLS + x, row, halves[half],
                            upper == '*' ? TEXT_RED : TEXT_STRONG);
        }
    }
    text_draw_centred(writer, writer->grid->rows - 1, motto, TEXT_FAINT);
}

typedef struct {
    SlotList saves;
    bool has_other_levels, may_edit;
    ClubEvent event; /* the one to show; its name is empty if there is none */
} TitleState;

/* One that closed long ago is left to the boards. */
static void find_event(Screen *screen)
{
    enum { SHOWN_SECONDS = 14 * 24 * 60 * 60 };
    const ClubEventList list = club_events_list(screen->context->paths);
    TitleState *state = screen->state;

    state->event = list.count > 0 && list.events[0].closes + SHOWN_SECONDS > date_now()
                       ? list.events[0]
                       : (ClubEvent){0};
    free(list.events);
}

static void enter(Screen *screen)
{
    const ScreenContext *context = screen->context;
    TitleState *state = screen->state;
    NameList levels = host_levels_list(context->paths);
    LevelList published;

    save_slots_list(context->flow->slots, &state->saves);
    find_event(screen);
    own_levels_list_published(&published, context->paths);
    state->has_other_levels = levels.count + published.count > 0;
    name_list_free(&levels);
    state->may_edit = context->editor.state != NULL && own_levels_are_allowed(context->paths);
}

static void add_host_rules(const ScreenContext *context, Menu *menu)
{
    enum { ROWS_WITH_GAP = 3, ROWS_FOR_BANNER = 7 };
    char idle_time[DATE_TEXT_CAPACITY];

    date_format_duration(context->flow->options.idle_seconds, idle_time);
    if (panel_rows(&menu->panel) + ROWS_WITH_GAP <= context->window->rows - ROWS_FOR_BANNER)
        menu_add_gap(menu);
    if (save_slots_exist(context->flow->slots))
        menu_add(menu, "Playing as", context->settings->name.text,
                 (MenuAction){.opens = &join_screen});
    else
        panel_add(&menu->panel, "Guest, no saves", context->settings->name.text);
    panel_add(&menu->panel, "Dropped if idle for", idle_time);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;
    const TitleState *state = screen->state;
    const int newest = slot_list_to_continue(&state->saves);

    menu->panel.title = "";
    menu->panel.is_aside = true;
    if (newest != NO_SLOT) {
        const SlotInfo *info = &state->saves.slots[newest];

        menu_add(menu, "Continue", info->has_heading ? info->heading.label : "",
                 (MenuAction){.change_game = game_switch_to_newest_save});
    }
    menu_add_link(menu, "New game", &skill_screen);
    if (state->event.name[0] != '\0')
        menu_add(menu, path_of("Event: %s", state->event.name).text,
                 club_event_describe_time(&state->event).text,
                 (MenuAction){.opens = &event_screen});
    menu_add(menu, "Daily descent", descent_omen_of(date_today())->title,
             (MenuAction){.opens = &daily_screen});
    menu_add(menu, "Endless descent", "", (MenuAction){.change_game = descent_begin_endless});
    if (state->has_other_levels)
        menu_add_link(menu, "Other levels", &host_levels_screen);
    if (state->may_edit)
        menu_add_link(menu, "Level editor", context->editor.levels_screen);
    menu_add_common_links(context, menu);
    menu_add_quit(menu);
    if (context->paths->is_hosted)
        add_host_rules(context, menu);
    menu->panel.headroom =
        lay_out_banner(context->window->cols, context->window->rows, panel_rows(&menu->panel)).rows;
}

static void draw(const Screen *screen, const DrawTarget *target)
{
    Menu menu;

    menu_build(screen, &menu);
    draw_banner(&target->writer, panel_rows(&menu.panel),
                renderer_look_has_picture(screen->context->window->style.look));
    panel_draw(&menu.panel, &target->writer);
}

const ScreenDef title_screen = {
    .state_size = sizeof(TitleState),
    .enter = enter,
    .key = menu_key,
    .mouse = menu_mouse,
    .draw = draw,
    .build_menu = build_menu,
    .opens_on_escape = &quit_screen,
};
