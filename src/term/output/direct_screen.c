#include "term/output/direct_screen.h"

#include "base/memory.h"
#include "cells/ansi/ansi_frame.h"

#include <stdlib.h>
#include <string.h>

void direct_screen_free(DirectScreen *screen)
{
    grid_free(&screen->drawn);
    *screen = (DirectScreen){0};
}

void direct_screen_invalidate(DirectScreen *screen)
{
    grid_free(&screen->drawn);
}

/* Cells hold colour numbers, so what is drawn is out of date once those are spelled another way. */
static void follow_palette(DirectScreen *screen, const Palette *palette)
{
    const bool same_spelling = palette->mode == screen->mode &&
                               (palette->mode != COLOURS_TRUECOLOR ||
                                memcmp(screen->rgb, palette->colours, sizeof screen->rgb) == 0);

    if (same_spelling)
        return;
    screen->mode = palette->mode;
    memcpy(screen->rgb, palette->colours, sizeof screen->rgb);
    ansi_colours_init(&screen->colours, palette);
    direct_screen_invalidate(screen);
}

static void queue_bytes(void *output, const char *bytes, size_t size)
{
    if (size > 0)
        memcpy(output_queue_extend(output, size), bytes, size);
}

bool direct_screen_draw(DirectScreen *screen, const Grid *grid, const Palette *palette,
                        CellEncoding encoding, OutputQueue *output)
{
    follow_palette(screen, palette);
    if (screen->drawn.cells == NULL || grid->cols != screen->drawn.cols ||
        grid->rows != screen->drawn.rows)
        grid_reset(&screen->drawn, grid->cols, grid->rows);

    const AnsiFrame frame = {.start = ansi_writer_start(&screen->colours, palette, encoding),
                             .shown = &screen->drawn,
                             .next = grid,
                             .scratch = NEW(char, ansi_writer_row_capacity(grid->cols))};
    const size_t size =
        ansi_frame_write(&frame, (ByteSink){.take = queue_bytes, .context = output});
    free(frame.scratch);
    grid_copy(&screen->drawn, grid);
    return size > 0;
}
