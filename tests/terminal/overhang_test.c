/* Neither back end leaves a ghost in a terminal whose blocks overhang as they do in xterm. */
#include "support/runner.h"

#include "base/rng.h"
#include "term/output/curses_screen.h"
#include "term/output/direct_screen.h"
#include "term/probe/charset.h"

#include <fcntl.h>
#include <unistd.h>
#include <vterm.h>

enum { COLS = 40, ROWS = 2, BLACK = 16, NEARLY_BLACK = 232, WHITE = 231, NO_BREAK_SPACE = 0xA0 };

typedef struct {
    uint32_t glyph;
    int fg, bg;
} Ink;

/* The top row of a terminal in which a block tints the blanks that are written along with it. */
typedef struct {
    VTerm *terminal;
    Ink cells[COLS];
    Ink from_left[COLS], from_right[COLS]; /* the block that tints each cell; zeroed for none */
    int last_col;                          /* of the glyph written last, or -1 */
} Model;

static bool is_blank(Ink ink)
{
    return ink.glyph == ' ' || ink.glyph == NO_BREAK_SPACE;
}

static int pen_colour(const Model *model, VTermAttr attribute)
{
    VTermValue value;

    vterm_state_get_penattr(vterm_obtain_state(model->terminal), attribute, &value);
    return value.color.indexed.idx;
}

static int put_glyph(VTermGlyphInfo *info, VTermPos at, void *context)
{
    Model *model = context;
    const Ink ink = {.glyph = info->chars[0],
                     .fg = pen_colour(model, VTERM_ATTR_FOREGROUND),
                     .bg = pen_colour(model, VTERM_ATTR_BACKGROUND)};

    if (at.row != 0)
        return 1;
    model->cells[at.col] = ink;
    model->from_left[at.col] = model->from_right[at.col] = (Ink){0};
    if (at.col > 0 && model->last_col == at.col - 1) {
        const Ink left = model->cells[at.col - 1];
        const bool shares_run = left.fg == ink.fg && left.bg == ink.bg;

        if (shares_run && !is_blank(left) && is_blank(ink))
            model->from_left[at.col] = left;
        if (shares_run && is_blank(left) && !is_blank(ink))
            model->from_right[at.col - 1] = ink;
    }
    model->last_col = at.col;
    return 1;
}

static int erase_cells(VTermRect area, int selective, void *context)
{
    Model *model = context;

    (void)selective;
    for (int col = area.start_col; col < area.end_col && area.start_row == 0; col++)
        model->cells[col] = model->from_left[col] = model->from_right[col] = (Ink){0};
    return 1;
}

static void open_model(Model *model)
{
    static const VTermStateCallbacks callbacks = {.putglyph = put_glyph, .erase = erase_cells};

    *model = (Model){.terminal = vterm_new(ROWS, COLS)};
    vterm_set_utf8(model->terminal, 1);
    vterm_state_set_callbacks(vterm_obtain_state(model->terminal), &callbacks, model);
    vterm_state_reset(vterm_obtain_state(model->terminal), 1);
}

static bool is_ghost(Ink tint, Ink source)
{
    return tint.glyph != 0 && (tint.fg == WHITE) != (tint.bg == WHITE) &&
           memcmp(&tint, &source, sizeof tint) != 0;
}

/* Shows one frame, and returns the number of ghosts on the screen. */
static int show_frame(Model *model, const char *bytes, size_t size)
{
    int ghosts = 0;

    model->last_col = -1;
    vterm_input_write(model->terminal, bytes, size);
    for (int col = 1; col < COLS; col++) {
        ghosts += is_ghost(model->from_left[col], model->cells[col - 1]);
        ghosts += is_ghost(model->from_right[col - 1], model->cells[col]);
    }
    return ghosts;
}

static void fill_with_black(Grid *grid)
{
    grid_reset(grid, COLS, ROWS);
    for (int i = 0; i < COLS * ROWS; i++)
        grid->cells[i] = cell_flat(BLACK);
}

/* Changes a few short runs of the top row. */
static void change_cells(Grid *grid, Rng *rng)
{
    for (int runs = 0; runs < 4; runs++) {
        const bool is_inverted = rng_below(rng, 4) == 0;
        const Cell cell = {.glyph = L"  ▀▄"[rng_below(rng, 4)],
                           .fg = is_inverted ? BLACK : WHITE,
                           .bg = is_inverted ? WHITE : BLACK};
        const int start = rng_below(rng, COLS);
        const int end = int_min(start + 1 + rng_below(rng, 6), COLS);

        for (int col = start; col < end; col++)
            grid->cells[col] = cell;
    }
}

/* `_i` has a bit each for has_own_blocks, is_direct and has_rep. */
START_TEST(ghosts_are_removed_unless_the_terminal_has_its_own_blocks)
{
    static char bytes[1 << 16];
    const CellEncoding encoding = {
        .has_own_blocks = _i & 1, .is_direct = _i & 2, .has_rep = _i & 4};
    FILE *stream = fopen("output", "w");
    const int fd = open("output", O_RDONLY);
    Rng rng = {(uint64_t)_i};
    DirectScreen direct = {0};
    OutputQueue output = {0};
    Grid grid = {0};
    Capabilities capabilities;
    Palette palette;
    Model model;
    int ghosts = 0;

    ck_assert(charset_select(true));

    CursesScreen *curses = curses_screen_open("xterm-256color", stream, &capabilities);
    palette_init(&palette, COLOURS_256, NULL);
    open_model(&model);
    fill_with_black(&grid);
    for (int frame = 0; frame < 500; frame++) {
        change_cells(&grid, &rng);
        if (encoding.is_direct) {
            direct_screen_draw(&direct, &grid, &palette, encoding, NULL, &output);
            ghosts += show_frame(&model, output.bytes, output.size);
            output_queue_clear(&output);
        } else if (curses_screen_draw(curses, &grid, &palette, encoding)) {
            curses_screen_refresh();
            ghosts += show_frame(&model, bytes, (size_t)read(fd, bytes, sizeof bytes));
        }
    }
    ck_assert_msg((ghosts > 0) == encoding.has_own_blocks, "%d ghosts", ghosts);
    curses_screen_close(curses);
    direct_screen_free(&direct);
    output_queue_free(&output);
    palette_free(&palette);
    grid_free(&grid);
    vterm_free(model.terminal);
    fclose(stream);
    close(fd);
}
END_TEST

/* Each block gives way to a black space, between two others. */
static const struct {
    Cell block;
    bool has_own_blocks;
    int spaces; /* that are written */
} erasures[] = {
    {.block = {.glyph = L'▀', .fg = WHITE, .bg = BLACK}, .spaces = 3},
    {.block = {.glyph = L'▀', .fg = WHITE, .bg = BLACK}, .has_own_blocks = true, .spaces = 1},
    {.block = {.glyph = L'▐', .fg = WHITE, .bg = BLACK}, .spaces = 2},
    {.block = {.glyph = L'▀', .fg = NEARLY_BLACK + 3, .bg = BLACK}, .spaces = 2},
    {.block = {.glyph = L'▀', .fg = NEARLY_BLACK, .bg = BLACK}, .spaces = 1},
    {.block = {.glyph = L'▀', .fg = BLACK, .bg = WHITE}, .spaces = 1},
};

START_TEST(a_neighbour_is_drawn_again_only_where_a_ghost_would_show)
{
    const CellEncoding encoding = {.is_direct = true,
                                   .has_own_blocks = erasures[_i].has_own_blocks};
    DirectScreen screen = {0};
    OutputQueue output = {0};
    Grid grid = {0};
    Palette palette;
    int spaces = 0;

    palette_init(&palette, COLOURS_256, NULL);
    fill_with_black(&grid);
    grid.cells[COLS / 2] = erasures[_i].block;
    direct_screen_draw(&screen, &grid, &palette, encoding, NULL, &output);
    output_queue_clear(&output);
    fill_with_black(&grid);
    direct_screen_draw(&screen, &grid, &palette, encoding, NULL, &output);
    for (size_t i = 0; i < output.size; i++)
        spaces += output.bytes[i] == ' ';
    ck_assert_int_eq(spaces, erasures[_i].spaces);
    direct_screen_free(&screen);
    output_queue_free(&output);
    palette_free(&palette);
    grid_free(&grid);
}
END_TEST

TEST_SUITE("overhang", cases)
{
    tcase_add_loop_test(cases, ghosts_are_removed_unless_the_terminal_has_its_own_blocks, 0, 8);
    ADD_FOR_EACH(cases, a_neighbour_is_drawn_again_only_where_a_ghost_would_show, erasures);
}
