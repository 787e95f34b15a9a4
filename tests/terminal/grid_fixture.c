#include "terminal/grid_fixture.h"

#include "support/runner.h"

enum { WIDE_FLAGS = CELL_WIDE | CELL_WIDE_TAIL };

static bool one_in(RandomGrids *grids, int count)
{
    return rng_below(&grids->rng, count) == 0;
}

void random_grids_set_colours(RandomGrids *grids, ColourMode mode)
{
    Rgb custom[PALETTE_CUSTOM_COUNT];

    for (int i = 0; i < PALETTE_CUSTOM_COUNT; i++)
        custom[i] = rng_next(&grids->rng) & RGB_WHITE;
    palette_free(&grids->palette);
    palette_init(&grids->palette, mode, custom);
}

void random_grids_free(RandomGrids *grids)
{
    grid_free(&grids->grid);
    palette_free(&grids->palette);
}

/* Mostly one of a few, so that neighbours often share a colour. */
static uint8_t random_colour(RandomGrids *grids)
{
    enum { FEW = 3 };
    const int count = int_max(grids->palette.end - grids->palette.first, 1);
    const int choices = one_in(grids, 3) ? count : int_min(count, FEW);

    return (uint8_t)(grids->palette.first + rng_below(&grids->rng, choices));
}

static wchar_t random_glyph(RandomGrids *grids, const wchar_t *choices)
{
    return choices[rng_below(&grids->rng, (int)wcslen(choices))];
}

static Cell random_cell(RandomGrids *grids)
{
    Cell cell = {.glyph = random_glyph(grids, L"   ab#m[")};

    cell.fg = random_colour(grids);
    cell.bg = random_colour(grids);
    cell.flags = one_in(grids, 4) ? CELL_TEXT | CELL_INVERSE : CELL_TEXT;
    if (grids->ascii_only || one_in(grids, 2))
        return cell;
    cell.glyph = random_glyph(grids, L"▀▄█▚éж\U0001FB00\U0001FB3B");
    if (grids->with_octants && one_in(grids, 4))
        cell.glyph = random_glyph(grids, L"\U0001CD00\U0001CDE5\U0001CEA0");
    if (one_in(grids, 6)) {
        cell.glyph = random_glyph(grids, L"語한Ａ");
        cell.flags |= CELL_WIDE;
    } else if (one_in(grids, 6)) {
        cell.glyph = random_glyph(grids, L"eж");
        cell.marks[0] = (uint16_t)random_glyph(grids, L"\u0301\u0308");
        cell.marks[1] = one_in(grids, 2) ? 0x20D7 : 0;
    }
    return cell;
}

/* Writes copies of one random cell from `start` onwards, through the ends of rows. */
static void add_run(RandomGrids *grids, int start, int length)
{
    const Grid *grid = &grids->grid;
    const Cell cell = random_cell(grids);

    for (int i = 0; i < length && start + i < grid->cols * grid->rows; i++) {
        grid->cells[start + i] = cell;
        if ((cell.flags & CELL_WIDE) && i % 2 == 1)
            grid->cells[start + i].flags ^= WIDE_FLAGS;
    }
}

static bool is_wide_pair(const Grid *grid, int col, int row)
{
    if (col < 0 || col + 1 >= grid->cols)
        return false;

    const Cell *cell = &grid_row(grid, row)[col];
    return (cell[0].flags & WIDE_FLAGS) == CELL_WIDE && (cell[1].flags & CELL_WIDE_TAIL) &&
           cell[0].glyph == cell[1].glyph;
}

/* The cell as it should appear: half a wide character is a space. */
static Cell visible_cell(const Grid *grid, int col, int row)
{
    Cell cell = grid_row(grid, row)[col];

    if ((cell.flags & WIDE_FLAGS) && !is_wide_pair(grid, col, row) &&
        !is_wide_pair(grid, col - 1, row)) {
        cell.glyph = L' ';
        cell.flags &= (uint8_t)~WIDE_FLAGS;
    }
    return cell;
}

static void mend_wide_cells(RandomGrids *grids)
{
    const Grid *grid = &grids->grid;

    for (int row = 0; row < grid->rows; row++) {
        Cell *cells = grid_row(grid, row);

        for (int col = 0; col < grid->cols; col++) {
            if (is_wide_pair(grid, col - 1, row)) {
                cells[col] = cells[col - 1];
                cells[col].flags ^= WIDE_FLAGS;
            } else if (!grids->with_broken_wide) {
                cells[col] = visible_cell(grid, col, row);
            }
        }
    }
}

static int random_length(RandomGrids *grids)
{
    return 1 + rng_below(&grids->rng, one_in(grids, 8) ? 150 : 4);
}

bool random_grids_next(RandomGrids *grids)
{
    Grid *grid = &grids->grid;
    const bool resizes = grid->cells == NULL || (!grids->keeps_size && one_in(grids, 12));

    if (resizes) {
        const int cols = 2 + rng_below(&grids->rng, one_in(grids, 3) ? 6 : 130);

        grid_reset(grid, cols, 2 + rng_below(&grids->rng, 14));
    }

    const int count = grid->cols * grid->rows;
    if (resizes || one_in(grids, 10)) {
        for (int start = 0, length = 0; start < count; start += length) {
            length = random_length(grids);
            add_run(grids, start, length);
        }
    }
    for (int runs = rng_below(&grids->rng, one_in(grids, 2) ? 4 : 1 + count / 4); runs > 0;
         runs--) {
        const int start = rng_below(&grids->rng, count);

        add_run(grids, start, random_length(grids));
    }
    mend_wide_cells(grids);
    return resizes;
}

VTerm *grid_terminal_new(int cols, int rows)
{
    VTerm *terminal = vterm_new(rows, cols);

    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    grid_terminal_scribble(terminal);
    return terminal;
}

void grid_terminal_scribble(VTerm *terminal)
{
    static const char rubbish[] = "\033[7;35;42m\033#8\033[2;2H";

    vterm_input_write(terminal, rubbish, strlen(rubbish));
}

static bool is_colour(const VTermColor *seen, uint8_t number, const Palette *palette)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(seen) || VTERM_COLOR_IS_DEFAULT_BG(seen))
        return palette->mode == COLOURS_NONE;
    if (palette->mode == COLOURS_TRUECOLOR)
        return VTERM_COLOR_IS_RGB(seen) &&
               rgb_pack(seen->rgb.red, seen->rgb.green, seen->rgb.blue) == palette->colours[number];
    return palette->mode != COLOURS_NONE && VTERM_COLOR_IS_INDEXED(seen) &&
           seen->indexed.idx == number;
}

/* A back end may draw a pair of colours the other way round, in reverse video. */
static bool has_colours(const VTermScreenCell *seen, Cell cell, const Palette *palette)
{
    const bool reversed = seen->attrs.reverse;

    if (palette->mode == COLOURS_NONE && reversed != ((cell.flags & CELL_INVERSE) != 0))
        return false;
    return is_colour(reversed ? &seen->fg : &seen->bg, cell.bg, palette) &&
           (cell.glyph == L' ' || is_colour(reversed ? &seen->bg : &seen->fg, cell.fg, palette));
}

static bool has_text(const VTermScreenCell *seen, Cell cell)
{
    if (seen->chars[0] == 0 || seen->chars[0] == L'\u00A0')
        return cell.glyph == L' ';
    if (seen->chars[0] != (uint32_t)cell.glyph || seen->width != (cell.flags & CELL_WIDE ? 2 : 1))
        return false;
    for (int i = 0; i < MAX_CELL_MARKS; i++) {
        if (seen->chars[1 + i] != cell.marks[i])
            return false;
        if (cell.marks[i] == 0)
            return true;
    }
    return seen->chars[1 + MAX_CELL_MARKS] == 0;
}

void grid_terminal_assert_shows(VTerm *terminal, const Grid *grid, const Palette *palette)
{
    int cols = 0;
    int rows = 0;

    vterm_get_size(terminal, &rows, &cols);
    for (int i = 0; i < cols * rows; i++) {
        const VTermPos at = {.row = i / cols, .col = i % cols};
        const bool is_inside = at.col < grid->cols && at.row < grid->rows;
        const Cell cell = is_inside ? visible_cell(grid, at.col, at.row) : cell_flat(0);
        VTermScreenCell seen;

        if (cell.flags & CELL_WIDE_TAIL)
            continue;
        vterm_screen_get_cell(vterm_obtain_screen(terminal), at, &seen);
        if (!has_text(&seen, cell) || (is_inside && !has_colours(&seen, cell, palette)))
            ck_abort_msg("cell %d,%d of %dx%d is U+%X in %d/%d, not U+%X in %d/%d", at.col, at.row,
                         grid->cols, grid->rows, seen.chars[0], seen.fg.indexed.idx,
                         seen.bg.indexed.idx, (unsigned)cell.glyph, cell.fg, cell.bg);
    }
}
