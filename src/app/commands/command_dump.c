#include "app/commands/command_dump.h"

#include "base/utf8.h"
#include "config/auto_style.h"

#include <assert.h>

/* The look is ASCII by default, and no choice depends on what the terminal can do. */
static RenderStyle dump_style(Settings settings)
{
    const Capabilities best_terminal = {.colours = PALETTE_SIZE, .pairs = INT32_MAX, .utf8 = true};
    int *look = &settings.values[SETTING_LOOK];
    int *colors = &settings.values[SETTING_COLORS];

    if (*look == LOOK_AUTO)
        *look = LOOK_ASCII;
    if (!renderer_look_has_picture((Look)*look) && *colors == COLOURS_AUTO)
        *colors = COLOURS_NONE;
    return auto_style_resolve(&settings, &best_terminal);
}

static void print_colour(FILE *stream, const Palette *palette, uint8_t number, bool background)
{
    enum { FOREGROUND = 30, BACKGROUND = 40, BRIGHT = 60, EXTENDED = 8, BASIC_COLOURS = 8 };
    const int base = background ? BACKGROUND : FOREGROUND;
    const Rgb colour = palette->colours[number];

    /* A dump cannot put the palette back afterwards, so it spells its own colours out. */
    if (palette_is_level_made(palette->mode))
        fprintf(stream, "\033[%d;2;%d;%d;%dm", base + EXTENDED, rgb_red(colour), rgb_green(colour),
                rgb_blue(colour));
    else if (palette->mode == COLOURS_256)
        fprintf(stream, "\033[%d;5;%dm", base + EXTENDED, number);
    else
        fprintf(stream, "\033[%dm",
                base + number % BASIC_COLOURS + (number >= BASIC_COLOURS ? BRIGHT : 0));
}

static void print_row(FILE *stream, const Palette *palette, const Cell *cells, int cols)
{
    const bool coloured = palette->mode != COLOURS_NONE;

    for (int col = 0; col < cols; col++) {
        char glyph[UTF8_MAX_BYTES + 1];

        if (coloured && (col == 0 || cells[col].fg != cells[col - 1].fg))
            print_colour(stream, palette, cells[col].fg, false);
        if (coloured && (col == 0 || cells[col].bg != cells[col - 1].bg))
            print_colour(stream, palette, cells[col].bg, true);
        utf8_encode((const wchar_t[]){cells[col].glyph, L'\0'}, glyph, sizeof glyph);
        fputs(glyph, stream);
    }
    fputs(coloured ? "\033[m\n" : "\n", stream);
}

void command_dump_run(FILE *stream, const Game *game, const Settings *settings, int cols, int rows)
{
    Renderer renderer;
    Grid grid = {0};

    assert(cols > 0 && rows > 0);
    renderer_init(&renderer, game, dump_style(*settings));
    grid_reset(&grid, cols, rows);
    renderer_cast(&renderer, &game->players[0], (DetailCuts){0}, cols, rows);
    renderer_paint(&renderer);
    renderer_fit_cells(&renderer, &grid);
    for (int row = 0; row < rows; row++)
        print_row(stream, &renderer.palette, grid_row(&grid, row), cols);
    grid_free(&grid);
    renderer_free(&renderer);
}
