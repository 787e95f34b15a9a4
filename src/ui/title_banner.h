/* The game's name in large letters, for the title screen. */
#ifndef DIMHALL_UI_TITLE_BANNER_H
#define DIMHALL_UI_TITLE_BANNER_H

#include "ui/text_draw.h"

/* The rows that the banner and its margins take, above a menu of `menu_rows`. */
int title_banner_rows(int cols, int rows, int menu_rows);

/* Draws the banner over whatever the grid holds; in a small grid, as one line. */
void title_banner_draw(const TextWriter *writer, int menu_rows);

#endif
