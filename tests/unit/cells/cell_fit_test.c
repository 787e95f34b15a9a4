/* Tests of the glyph and colours that are fitted to a cell. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "cells/chooser/cell_fit.h"

static const struct {
    const char *pixels; /* in reading order */
    GlyphSet glyphs;
    wchar_t glyph, inverse;
} shapes[] = {
    {.pixels = "10", .glyphs = GLYPHS_HALF, .glyph = L'▀', .inverse = L'▄'},
    {.pixels = "1001", .glyphs = GLYPHS_QUADRANT, .glyph = L'▚', .inverse = L'▞'},
    {.pixels = "0010", .glyphs = GLYPHS_QUADRANT, .glyph = L'▖', .inverse = L'▜'},
    {.pixels = "101010", .glyphs = GLYPHS_SEXTANT, .glyph = L'▌', .inverse = L'▐'},
    {.pixels = "100000", .glyphs = GLYPHS_SEXTANT, .glyph = 0x1FB00, .inverse = 0x1FB3B},
    {.pixels = "011010", .glyphs = GLYPHS_SEXTANT, .glyph = 0x1FB14, .inverse = 0x1FB27},
    {.pixels = "10010110", .glyphs = GLYPHS_OCTANT, .glyph = 0x1CD5A, .inverse = 0x1CD86},
    {.pixels = "00000011", .glyphs = GLYPHS_OCTANT, .glyph = L'▂', .inverse = 0x1FB85},
};

START_TEST(a_cell_of_two_colours_gets_their_exact_shape)
{
    enum { RED = 196, BLUE = 21 };
    Picture picture = {0};
    Grid grid = {0};
    Palette palette;

    palette_init(&palette, COLOURS_256, NULL);
    picture_resize(&picture, picture_size_of_cells(1, 1, shapes[_i].glyphs));
    grid_reset(&grid, 1, 1);
    for (int i = 0; shapes[_i].pixels[i] != '\0'; i++)
        picture.pixels[i] = shapes[_i].pixels[i] == '1' ? 0xFF0000 : 0x0000FF;
    cell_fit_picture(&picture, &palette, shapes[_i].glyphs, &grid);

    const Cell cell = grid.cells[0];
    ck_assert_int_eq(cell.fg + cell.bg, RED + BLUE);
    ck_assert_int_eq(cell.glyph, cell.fg == RED ? shapes[_i].glyph : shapes[_i].inverse);
    grid_free(&grid);
    picture_free(&picture);
    palette_free(&palette);
}
END_TEST

TEST_SUITE("cell_fit", cases)
{
    ADD_FOR_EACH(cases, a_cell_of_two_colours_gets_their_exact_shape, shapes);
}
