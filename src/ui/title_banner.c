#include "ui/title_banner.h"

#include <string.h>

enum {
    PIXEL_ROWS = 10,
    LETTER_ROWS = PIXEL_ROWS / 2,
    MIN_BOX_ROWS = LETTER_ROWS + 1,  /* with the motto */
    MAX_BOX_ROWS = MIN_BOX_ROWS + 2, /* and a blank row above and below */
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

/* The rows that it covers. Its margins, and then its large letters, give way to the menu. */
static Area lay_out(int cols, int rows, int menu_rows)
{
    enum { TOP_SHARE = 8, GAP_ROWS = 1 };
    const int free_rows = rows - menu_rows;
    const bool is_large = cols >= letter_cols() + 2 * MARGIN_COLS && free_rows >= MIN_BOX_ROWS;
    Area area = {.col = (cols - letter_cols()) / 2 - MARGIN_COLS,
                 .cols = letter_cols() + 2 * MARGIN_COLS,
                 .rows = is_large ? int_min(free_rows, MAX_BOX_ROWS) : 1};

    area.row = int_max(int_min(free_rows - area.rows - GAP_ROWS, rows / TOP_SHARE), 0);
    return area;
}

int title_banner_rows(int cols, int rows, int menu_rows)
{
    const Area area = lay_out(cols, rows, menu_rows);

    return area.row + area.rows + (area.rows > 1);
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

void title_banner_draw(const TextWriter *writer, int menu_rows)
{
    const wchar_t *halves = writer->ascii ? L" \".#" : L" ▀▄█";
    const Area area = lay_out(writer->grid->cols, writer->grid->rows, menu_rows);
    const int left = area.col + MARGIN_COLS;
    const int top = area.row + (area.rows > MIN_BOX_ROWS);

    if (area.rows == 1) {
        text_draw_centred(writer, top, "D I M H A L L", TEXT_STRONG);
        return;
    }
    text_draw_fill(writer, area, TEXT_PLAIN);
    for (int row = 0; row < LETTER_ROWS; row++) {
        for (int x = 0; x < letter_cols(); x++) {
            const char upper = pixel_at(x, 2 * row);
            const char lower = pixel_at(x, 2 * row + 1);

            text_draw_glyph(writer, left + x, top + row,
                            halves[(upper != ' ') + 2 * (lower != ' ')],
                            upper == '*' ? TEXT_RED : TEXT_STRONG);
            if (!palette_is_small(writer->palette))
                avoid_hairline(&grid_row(writer->grid, top + row)[left + x]);
        }
    }
    text_draw_centred(writer, top + LETTER_ROWS, motto, TEXT_FAINT);
}
