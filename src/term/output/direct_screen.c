#include "term/output/direct_screen.h"

#include <string.h>

void direct_screen_free(DirectScreen *screen)
{
    grid_free(&screen->drawn);
    ansi_frame_free(&screen->frame);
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

bool direct_screen_draw(DirectScreen *screen, const Grid *grid, const Palette *palette,
                        CellEncoding encoding, const AnsiFrame *written, OutputQueue *output)
{
    follow_palette(screen, palette);
    if (screen->drawn.cells == NULL || grid->cols != screen->drawn.cols ||
        grid->rows != screen->drawn.rows) {
        grid_reset(&screen->drawn, grid->cols, grid->rows);
        written = NULL;
    }
    if (written == NULL) {
        ansi_frame_write(&screen->frame, (AnsiStyle){palette, &screen->colours, encoding},
                         &screen->drawn, grid);
        written = &screen->frame;
    }
    if (written->size > 0)
        memcpy(output_queue_extend(output, written->size), written->bytes, written->size);
    grid_copy(&screen->drawn, grid);
    return written->size > 0;
}
