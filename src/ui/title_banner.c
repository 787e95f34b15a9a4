#include "ui/title_banner.h"

#include <string.h>

enum {
    PIXEL_ROWS = 10,
    LETTER_ROWS = PIXEL_ROWS / 2,
    BOX_ROWS = LETTER_ROWS + 3, /* with the motto, and a blank row above and below */
    LARGE_ROWS = BOX_ROWS + 1,  /* with a gap before the menu */
    MARGIN_COLS = 3,
    MIN_MENU_ROWS = 10,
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

static bool is_large(int cols, int rows)
{
    return cols >= letter_cols() + 2 * MARGIN_COLS && rows >= LARGE_ROWS + MIN_MENU_ROWS;
}

static int top_row(int rows)
{
    return rows / 8;
}

int title_banner_rows(int cols, int rows)
{
    return top_row(rows) + (is_large(cols, rows) ? LARGE_ROWS : 1);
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

void title_banner_draw(const TextWriter *writer)
{
    const wchar_t *halves = writer->ascii ? L" \".#" : L" ▀▄█";
    const int left = (writer->grid->cols - letter_cols()) / 2;
    const int top = top_row(writer->grid->rows);

    if (!is_large(writer->grid->cols, writer->grid->rows)) {
        text_draw_centred(writer, top, "D I M H A L L", TEXT_STRONG);
        return;
    }
    text_draw_fill(writer,
                   (Area){.col = left - MARGIN_COLS,
                          .row = top,
                          .cols = letter_cols() + 2 * MARGIN_COLS,
                          .rows = BOX_ROWS},
                   TEXT_PLAIN);
    for (int row = 0; row < LETTER_ROWS; row++) {
        for (int x = 0; x < letter_cols(); x++) {
            const char upper = pixel_at(x, 2 * row);
            const char lower = pixel_at(x, 2 * row + 1);

            text_draw_glyph(writer, left + x, top + 1 + row,
                            halves[(upper != ' ') + 2 * (lower != ' ')],
                            upper == '*' ? TEXT_RED : TEXT_STRONG);
            if (!palette_is_small(writer->palette))
                avoid_hairline(&grid_row(writer->grid, top + 1 + row)[left + x]);
        }
    }
    text_draw_centred(writer, top + 1 + LETTER_ROWS, motto, TEXT_FAINT);
}
