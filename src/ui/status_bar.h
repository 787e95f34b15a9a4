/* The bar below the view: health, inventory, score, and what is going on by itself. */
#ifndef DIMHALL_UI_STATUS_BAR_H
#define DIMHALL_UI_STATUS_BAR_H

#include "game/game.h"
#include "ui/text_draw.h"

/* How many of a window's rows the status bar takes. */
static inline int status_bar_rows(int rows)
{
    enum { MIN_ROWS_FOR_TWO = 12 };

    return rows >= MIN_ROWS_FOR_TWO ? 2 : 1;
}

/* Borrows all that it points to. */
typedef struct {
    const Game *game;
    const Player *player;
    bool hurt; /* the player has just been hit */
    bool has_new_goal;
    const char *ongoing; /* what goes on with no key held, such as "CRUISE"; or "" */
    const char *modes;   /* what is switched on, such as "RUN"; or "" */
    const char *hint;    /* at the right of the second row */
} StatusBar;

/* Draws the bar on the grid's last status_bar_rows rows. Whatever does not fit is left out. */
void status_bar_draw(const TextWriter *writer, const StatusBar *status);

#endif
