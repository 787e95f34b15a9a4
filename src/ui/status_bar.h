/* The lines of text along the edges of the view. */
#ifndef DIMHALL_UI_STATUS_BAR_H
#define DIMHALL_UI_STATUS_BAR_H

#include "game/game.h"
#include "ui/text_draw.h"

enum { MIN_WINDOW_COLS = 20, MIN_WINDOW_ROWS = 6 };

typedef struct {
    int fps;
    int bytes_per_second;
    Micros round_trip; /* NEVER if unknown */
    const char *quality;
} LinkFigures;

/* False if a window is too small to play in. */
static inline bool status_fits(int cols, int rows)
{
    return cols >= MIN_WINDOW_COLS && rows >= MIN_WINDOW_ROWS;
}

/* How many of a window's rows the status bar takes. */
static inline int status_rows(int rows)
{
    enum { ROOMY = 12 };

    return rows >= ROOMY ? 2 : 1;
}

typedef struct {
    const Game *game;
    const Player *player;
    bool hurt; /* just now */
    const char *look, *hint;
} Status;

/* What the player has, and on a second row where they are. Whatever does not fit is left out. */
void status_draw(const TextWriter *writer, const Status *status);

/* On the first row. */
void status_draw_link(const TextWriter *writer, LinkFigures figures);

/* In the middle of a view of `view_rows`. */
void status_draw_crosshair(const TextWriter *writer, int view_rows, bool on_target);

/* Fills the grid, which is smaller than the least size. */
void status_draw_too_small(const TextWriter *writer);

#endif
