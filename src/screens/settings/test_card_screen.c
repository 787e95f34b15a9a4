#include "screens/settings/test_card_screen.h"

#include "base/string_append.h"
#include "cells/ui_colour.h"
#include "screens/settings/settings_change.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_flow.h"

#include <math.h>
#include <string.h>

typedef enum { TEST_CARD_GLYPHS, TEST_CARD_COLOURS } TestCardPart;

enum {
    CARD_COLS = 76,
    CARD_ROWS = 24,
    GLYPH_PART_ROWS = 10,
    SAMPLE_COLS = 12,
    SAMPLE_ROWS = 6,
    SAMPLE_COUNT = GLYPHS_OCTANT - GLYPHS_SPACE + 1,
    SCENE_COLS = 36,
    SCENE_ROWS = 8,
    GAP_COLS = 2,
    LINE_CAPACITY = 160,
};

typedef struct {
    const ScreenContext *context;
    const DrawTarget *target;
    const TextWriter *writer;
    TestCardPart chosen;
} Card;

/* False for a glyph set that the game has no way to send to this terminal. */
static bool is_offered(const ScreenContext *context, GlyphSet glyphs)
{
    const Capabilities *capabilities = context->window->capabilities;

    if (glyphs == GLYPHS_AUTO || glyphs == GLYPHS_SPACE)
        return true;
    if (!capabilities->utf8 || capabilities->wide_blocks)
        return false;
    return glyphs != GLYPHS_OCTANT ||
           ((capabilities->colours >= PALETTE_SIZE || capabilities->has_256_colours) &&
            context->settings->values[SETTING_SCREEN] != BACK_END_CURSES);
}

/* While ncurses draws the card, it cannot send a character that is newer than the C library. */
static bool can_draw_sample(const ScreenContext *context, GlyphSet glyphs)
{
    enum { SECOND_PIXEL_DOWN = 4 };
    const bool is_new = glyphs == GLYPHS_SEXTANT || glyphs == GLYPHS_OCTANT;

    if (!is_offered(context, glyphs))
        return false;
    return !is_new || context->window->encoding.is_direct ||
           wcwidth(glyph_set_block(glyphs, SECOND_PIXEL_DOWN)) == 1;
}

/* Returns the top rows of an area, as many as it has, and leaves the rest in it. */
static Area take_rows(Area *area, int rows)
{
    Area top = *area;

    top.rows = int_clamp(rows, 0, area->rows);
    area->row += top.rows;
    area->rows -= top.rows;
    return top;
}

/* Draws wrapped text in the top rows of an area and takes them, if `spare_rows` are then left. */
static void draw_hint(const Card *card, Area *area, const char *text, int spare_rows)
{
    char line[LINE_CAPACITY];
    int rows = 0;

    for (const char *rest = text; text_wrap(&rest, area->cols, line, sizeof line);)
        rows++;
    if (rows + spare_rows > area->rows)
        return;
    while (text_wrap(&text, area->cols, line, sizeof line))
        text_draw(card->writer, area->col, take_rows(area, 1).row, line, TEXT_PLAIN);
}

/* `shown` is what `wanted` comes to on this terminal. */
static void draw_heading(const Card *card, Area area, TestCardPart part, const char *wanted,
                         const char *shown)
{
    const bool is_chosen = part == card->chosen;
    char text[LINE_CAPACITY] = "";
    char note[LINE_CAPACITY] = "";
    int col = text_draw(card->writer, area.col, area.row,
                        part == TEST_CARD_GLYPHS ? "Glyphs  " : "Colours ", TEXT_STRONG);

    string_append(text, sizeof text, is_chosen ? "< %s >" : "  %s  ", wanted);
    col = text_draw(card->writer, col, area.row, text, is_chosen ? TEXT_CHOSEN : TEXT_STRONG);
    string_append(note, sizeof note, " here: %s", shown);
    if (strcmp(wanted, shown) != 0 && col + text_width(note) <= area.col + area.cols)
        text_draw(card->writer, col, area.row, note, TEXT_FAINT);
}

/* The pixels of one cell that lie on a ring which fills `area`. */
static unsigned ring_mask(Area area, int col, int row, CellResolution cell)
{
    static const float inner_radius = 0.55F;
    unsigned mask = 0;

    for (int i = 0; i < cell.across * cell.down; i++) {
        const int x = col * cell.across + i % cell.across;
        const int y = row * cell.down + i / cell.across;
        const float radius = hypotf((float)(2 * x + 1) / (float)(area.cols * cell.across) - 1,
                                    (float)(2 * y + 1) / (float)(area.rows * cell.down) - 1);

        mask |= (unsigned)(radius >= inner_radius && radius <= 1) << i;
    }
    return mask;
}

/* The cells are text, so that none is approximated, but the writer's checks do not apply. */
static void draw_ring(const Card *card, Area area, GlyphSet glyphs)
{
    const Palette *palette = card->writer->palette;
    const CellResolution resolution = glyph_set_resolution(glyphs);
    const unsigned full = (1U << resolution.across * resolution.down) - 1;
    const uint8_t ink = palette_nearest(palette, UI_COLOUR_GOLD);
    const uint8_t paper = palette_nearest(palette, UI_COLOUR_PANEL);

    for (int row = 0; row < area.rows; row++) {
        Cell *cells = grid_row(card->writer->grid, area.row + row) + area.col;

        for (int col = 0; col < area.cols; col++) {
            const unsigned mask = ring_mask(area, col, row, resolution);

            if (mask == full && palette->mode != COLOURS_NONE)
                cells[col] = cell_text(L' ', ink, ink);
            else if (mask == full && glyphs == GLYPHS_SPACE)
                cells[col] = cell_text(L'#', ink, paper);
            else
                cells[col] = cell_text(glyph_set_block(glyphs, mask), ink, paper);
        }
    }
}

/* The ring, with the name of its glyph set below it. */
static void draw_sample(const Card *card, Area area, GlyphSet glyphs)
{
    const Area ring = take_rows(&area, int_min(area.rows - 1, SAMPLE_ROWS));
    const bool is_in_use = glyphs == card->context->window->style.glyphs;
    const char *excuse = is_offered(card->context, glyphs) ? "pick to see" : "not here";
    char name[LINE_CAPACITY] = "";

    string_append(name, sizeof name, is_in_use ? "[%s]" : "%s", glyph_set_names[glyphs]);
    if (can_draw_sample(card->context, glyphs))
        draw_ring(card, ring, glyphs);
    else
        text_draw(card->writer, ring.col + (ring.cols - text_width(excuse)) / 2,
                  ring.row + ring.rows / 2, excuse, TEXT_FAINT);
    text_draw(card->writer, area.col + (area.cols - text_width(name)) / 2, area.row, name,
              is_in_use ? TEXT_PLAIN : TEXT_FAINT);
}

static void draw_glyph_part(const Card *card, Area area)
{
    enum { MIN_SAMPLE_ROWS = 4 };
    const GlyphSet in_use = card->context->window->style.glyphs;
    const bool has_room_for_all = area.cols >= SAMPLE_COUNT * (SAMPLE_COLS + 1);
    const int pitch = area.cols / (has_room_for_all ? SAMPLE_COUNT : 2);

    draw_heading(card, take_rows(&area, 1), TEST_CARD_GLYPHS,
                 glyph_set_names[card->context->settings->trial.glyphs], glyph_set_names[in_use]);
    draw_hint(card, &area,
              "Pick the roundest ring that is solid like the first, with no boxes or gaps.",
              MIN_SAMPLE_ROWS);
    if (area.rows > SAMPLE_ROWS + 1)
        take_rows(&area, 1);
    area.cols = int_min(pitch - 1, SAMPLE_COLS);
    area.col += (pitch - area.cols) / 2;
    for (GlyphSet glyphs = GLYPHS_SPACE; glyphs <= GLYPHS_OCTANT; glyphs++) {
        if (has_room_for_all || glyphs == GLYPHS_SPACE || glyphs == in_use) {
            draw_sample(card, area, glyphs);
            area.col += pitch;
        }
    }
}

static void draw_scene(const Card *card, Area area)
{
    Renderer *renderer = card->target->renderer;
    Grid scene = {0};

    grid_reset(&scene, area.cols, area.rows);
    renderer_cast(renderer, session_viewed_player(&card->context->flow->session),
                  card->target->cuts, area.cols, area.rows);
    renderer_paint(renderer);
    renderer_fit_cells(renderer, &scene);
    text_draw_grid(card->writer->grid, area, &scene);
    grid_free(&scene);
}

static void draw_grey_ramp(const Card *card, Area area)
{
    static const wchar_t shades[] = L" .:-=+*#%@";
    const Palette *palette = card->writer->palette;

    for (int row = area.row; row < area.row + area.rows; row++) {
        Cell *cells = grid_row(card->writer->grid, row) + area.col;

        for (int col = 0; col < area.cols; col++) {
            const int level = rgb_luma(UI_COLOUR_TEXT) * col / (area.cols - 1);
            const uint8_t grey = palette_nearest(palette, rgb_grey(level));
            const wchar_t shade = shades[(int)wcslen(shades) * col / area.cols];

            cells[col] = cell_text(palette->mode == COLOURS_NONE ? shade : L' ', grey, grey);
        }
    }
}

static void draw_colour_names(const Card *card, Area area)
{
    static const struct {
        const char *name;
        TextStyle style;
    } words[] = {
        {"red", TEXT_RED}, {"gold", TEXT_STRONG}, {"green", TEXT_GREEN}, {"blue", TEXT_BLUE}};

    for (int i = 0; i < COUNT_OF(words); i++)
        text_draw(card->writer, area.col + i * area.cols / COUNT_OF(words), area.row, words[i].name,
                  words[i].style);
}

static void draw_colour_part(const Card *card, Area area)
{
    enum { MIN_HINT_COLS = 30, MIN_SPARE_ROWS = 2, RAMP_ROWS = 2 };

    draw_heading(card, take_rows(&area, 1), TEST_CARD_COLOURS,
                 colour_mode_names[card->context->settings->trial.colours],
                 colour_mode_names[card->context->window->style.colours]);
    area.rows = int_min(area.rows, SCENE_ROWS);
    if (area.cols >= SCENE_COLS + GAP_COLS + MIN_HINT_COLS) {
        draw_scene(card,
                   (Area){.col = area.col, .row = area.row, .cols = SCENE_COLS, .rows = area.rows});
        area.col += SCENE_COLS + GAP_COLS;
        area.cols -= SCENE_COLS + GAP_COLS;
    }
    draw_hint(card, &area,
              "The bar should go from black to white with no bright stripes, and each word be in "
              "its colour. Of those that pass, pick the richest picture.",
              MIN_SPARE_ROWS);
    if (area.rows > RAMP_ROWS + 1)
        take_rows(&area, 1);
    draw_grey_ramp(card, take_rows(&area, int_min(area.rows - 1, RAMP_ROWS)));
    draw_colour_names(card, area);
}

static void draw_title_and_keys(const Card *card, Area area)
{
    static const char *const key_hints[] = {
        "Arrows choose    Enter keeps it    Esc puts the old one back",
        "Arrows choose  Enter keeps  Esc undoes", "Enter keeps  Esc: no"};
    const int cols = card->writer->grid->cols;
    char title[LINE_CAPACITY] = "";
    int hint = 0;

    string_append(title, sizeof title, "TEST CARD for %s",
                  terminal_key_from(card->context->window->capabilities->name).text);
    text_draw_centred(card->writer, area.row, title, TEXT_STRONG);
    while (hint < COUNT_OF(key_hints) - 1 && text_width(key_hints[hint]) > cols)
        hint++;
    text_draw_centred(card->writer, area.row + area.rows - 1, key_hints[hint], TEXT_FAINT);
}

/* A window that is smaller than 80x24 may show only the chosen part. */
static void draw(const Screen *screen, const DrawTarget *target)
{
    const TestCardPart chosen = (TestCardPart)screen->chosen_line;
    const Card card = {
        .context = screen->context, .target = target, .writer = &target->writer, .chosen = chosen};
    const Grid *grid = target->writer.grid;
    Area area = {.cols = int_min(grid->cols, CARD_COLS), .rows = int_min(grid->rows, CARD_ROWS)};

    area.col = (grid->cols - area.cols) / 2;
    area.row = (grid->rows - area.rows) / 2;
    text_draw_clear(card.writer);
    draw_title_and_keys(&card, area);
    take_rows(&area, 1);
    area.rows--;
    if (grid->rows >= CARD_ROWS - 1) {
        take_rows(&area, grid->rows >= CARD_ROWS);
        draw_glyph_part(&card, take_rows(&area, GLYPH_PART_ROWS));
        take_rows(&area, 1);
        draw_colour_part(&card, area);
    } else if (chosen == TEST_CARD_GLYPHS) {
        draw_glyph_part(&card, area);
    } else {
        draw_colour_part(&card, area);
    }
}

static Hash picture_signature(Screen *screen, Renderer *renderer)
{
    return renderer_view_signature(renderer, session_viewed_player(&screen->context->flow->session),
                                   SCENE_COLS, SCENE_ROWS);
}

/* From the safest to the most demanding, and then those for modest terminals. */
static const ColourMode colour_order[] = {COLOURS_AUTO,      COLOURS_256, COLOURS_CUSTOM,
                                          COLOURS_TRUECOLOR, COLOURS_16,  COLOURS_8,
                                          COLOURS_NONE};

static void begin_trial(Screen *screen)
{
    Settings *settings = screen->context->settings;
    const char *terminal = screen->context->window->capabilities->name;

    if (!settings->trial.is_on)
        settings->trial =
            (StyleTrial){.is_on = true,
                         .glyphs = settings_value_on_terminal(settings, SETTING_GLYPHS, terminal),
                         .colours = settings_value_on_terminal(settings, SETTING_COLORS, terminal)};
}

/* However the screen is closed, the terminal goes back to the choices that were kept. */
static void end_trial(Screen *screen)
{
    screen->context->settings->trial.is_on = false;
}

static void step_glyphs(Screen *screen, int unused, int step)
{
    int *glyphs = &screen->context->settings->trial.glyphs;

    (void)unused;
    do
        *glyphs = setting_step(SETTING_GLYPHS, *glyphs, step);
    while (!is_offered(screen->context, (GlyphSet)*glyphs));
}

static void step_colours(Screen *screen, int unused, int step)
{
    const int count = COUNT_OF(colour_order);
    int *colours = &screen->context->settings->trial.colours;
    int index = 0;

    (void)unused;
    while ((int)colour_order[index] != *colours)
        index++;
    *colours = (int)colour_order[(index + step + count) % count];
}

/* The menu takes the keys, but is not drawn. Its lines are in the order of TestCardPart. */
static void build_menu(const Screen *screen, Menu *menu)
{
    const StyleTrial *trial = &screen->context->settings->trial;

    menu->panel.title = "TEST CARD";
    menu_add(menu, "Glyphs", glyph_set_names[trial->glyphs], (MenuAction){.adjust = step_glyphs});
    menu_add(menu, "Colours", colour_mode_names[trial->colours],
             (MenuAction){.adjust = step_colours});
}

static void keep_trial(const ScreenContext *context)
{
    const StyleTrial trial = context->settings->trial;
    const TerminalKey terminal = terminal_key_from(context->window->capabilities->name);
    const TerminalChoice choices[] = {
        {.terminal = terminal, .setting = SETTING_GLYPHS, .value = trial.glyphs},
        {.terminal = terminal, .setting = SETTING_COLORS, .value = trial.colours}};

    screen_stack_pop(context->stack);
    settings_change_for_terminal(context, choices, COUNT_OF(choices));
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    if (key->is_fresh && !key->is_chord && key->event.key == KEY_RETURN) {
        keep_trial(screen->context);
        return true;
    }
    if (menu_key(screen, key))
        return true;

    /* The screens that these keys open must be readable. */
    if (key->is_fresh && (key->action == ACTION_QUIT || key->action == ACTION_HELP)) {
        screen_stack_pop(screen->context->stack);
        return false;
    }
    return true;
}

static void take_mouse(Screen *screen, const MouseEvent *event, bool is_of_drag)
{
    if (is_of_drag && event->phase == MOUSE_RELEASED)
        screen_stack_pop(screen->context->stack);
}

const ScreenDef test_card_screen = {
    .enter = begin_trial,
    .free = end_trial,
    .key = take_key,
    .mouse = take_mouse,
    .draw = draw,
    .picture_signature = picture_signature,
    .build_menu = build_menu,
};
