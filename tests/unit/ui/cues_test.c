/* Where the mark of a wound is drawn. */
#include "support/fixture.h"
#include "support/runner.h"

#include "ui/cues.h"

enum { COLS = 80, ROWS = 22 };

/* For a player who faces south. The signs are of the way from the middle of the view. */
static const struct {
    double east, south;
    int right, down;
    const char *text;
} wounds[] = {
    {.south = 3, .down = -1, .text = "^ HIT ^"},
    {.south = -3, .down = 1, .text = "v HIT v"},
    {.east = -3, .right = 1, .text = "HIT >>"},
    {.east = 3, .right = -1, .text = "<< HIT"},
    {.east = 3, .south = -3, .right = -1, .down = 1, .text = "<v HIT"},
    {.east = -3, .south = 3, .right = 1, .down = -1, .text = "HIT ^>"},
};

static int sign_beyond(int value, int slack)
{
    return (value > slack) - (value < -slack);
}

static int count_marked(const char *text)
{
    int count = 0;

    for (; *text != '\0'; text++)
        count += *text != ' ';
    return count;
}

START_TEST(a_wound_alone_is_marked_on_the_side_that_it_came_from)
{
    const Player player = {.position = vec_of(5, 5), .facing = ANGLE_QUARTER};
    const Vec source = vec_of(5 + wounds[_i].east, 5 + wounds[_i].south);
    Cues cues = {0};
    char text[COLS * ROWS + 1] = "";
    Grid grid = {0};
    Palette palette = {0};
    const TextWriter writer = {.grid = &grid, .palette = &palette};

    palette_init(&palette, COLOURS_NONE, NULL);
    grid_reset(&grid, COLS, ROWS);
    text_draw_fill(&writer, (Area){.cols = COLS, .rows = ROWS}, TEXT_PLAIN);
    cues_add(&cues, (Cue){.kind = CUE_WOUND, .source = source}, &player);
    cues_add(&cues, (Cue){.kind = CUE_SIGHTING, .source = source}, &player);
    cues_draw(&cues, &writer, (Span){0, ROWS}, &player);
    for (int i = 0; i < COLS * ROWS; i++)
        text[i] = (char)grid.cells[i].glyph;
    ASSERT_CONTAINS(text, wounds[_i].text);
    ck_assert_int_eq(count_marked(text), count_marked(wounds[_i].text));

    const int at = (int)(strstr(text, "HIT") - text);
    ck_assert_int_eq(sign_beyond(at % COLS - COLS / 2, 4), wounds[_i].right);
    ck_assert_int_eq(sign_beyond(at / COLS - ROWS / 2, 1), wounds[_i].down);
    grid_free(&grid);
    palette_free(&palette);
}
END_TEST

TEST_SUITE("cues", cases)
{
    ADD_FOR_EACH(cases, a_wound_alone_is_marked_on_the_side_that_it_came_from, wounds);
}
