/* A box over the screen: a notice, a table or a menu. */
#ifndef DIMHALL_UI_PANEL_H
#define DIMHALL_UI_PANEL_H

#include "ui/text_draw.h"

enum { MAX_PANEL_LINES = 72, PANEL_TEXT_CAPACITY = 160, PANEL_NO_LINE = -1 };

typedef struct {
    char label[PANEL_TEXT_CAPACITY];
    char value[PANEL_TEXT_CAPACITY]; /* in a second column */
} PanelLine;

typedef struct {
    const char *title; /* borrowed; "" for none */
    PanelLine lines[MAX_PANEL_LINES];
    int line_count;
    int chosen;    /* the highlighted line, or PANEL_NO_LINE */
    int headroom;  /* rows to leave free above it, if the window has them */
    bool is_aside; /* it stands at the bottom left, to leave the view behind it clear */
} Panel;

/* Adds a line, copying and cutting its texts to fit. Ignores lines past MAX_PANEL_LINES. */
void panel_add(Panel *panel, const char *label, const char *value);

/* Adds text wrapped into as many lines as it takes in a window of `cols`. */
void panel_add_text(Panel *panel, const char *text, int cols);

/* Adds each line of `text` as panel_add_text does. One that fits keeps its spaces. */
void panel_add_lines(Panel *panel, const char *text, int cols);

/* With its border. */
int panel_rows(const Panel *panel);

/* Draws the panel. In a short window it scrolls to keep the chosen line in view. */
void panel_draw(const Panel *panel, const TextWriter *writer);

/* The line at a cell, in a window of the given size, or PANEL_NO_LINE. */
int panel_line_at(const Panel *panel, int cols, int rows, int col, int row);

/* Draws a border with a title just inside `area`, and blanks the rest. */
void panel_draw_frame(const TextWriter *writer, Area area, const char *title);

#endif
