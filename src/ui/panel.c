#include "ui/panel.h"

#include <stdio.h>

enum { BORDER = 1, MARGIN = 2, GUTTER = 3 };

typedef struct {
    Area area;
    int value_col;
    int first_line, line_count; /* those that fit */
} Layout;

void panel_add(Panel *panel, const char *label, const char *value)
{
    if (panel->line_count == PANEL_MOST_LINES)
        return;

    PanelLine *line = &panel->lines[panel->line_count++];
    snprintf(line->label, sizeof line->label, "%s", label);
    snprintf(line->value, sizeof line->value, "%s", value);
}

void panel_add_text(Panel *panel, const char *text, int cols)
{
    enum { EASY_MEASURE = 56 };
    char line[PANEL_TEXT_CAPACITY];

    while (
        quill_wrap(&text, int_min(cols - 2 * (BORDER + MARGIN), EASY_MEASURE), line, sizeof line))
        panel_add(panel, line, "");
}

bool panel_fits(const Panel *panel, int rows)
{
    return panel->line_count + 2 * BORDER <= rows;
}

static Layout lay_out(const Panel *panel, int cols, int rows)
{
    int labels = 0;
    int values = 0;
    int prose = quill_width(panel->title); /* a line with no value may run across both columns */

    for (int i = 0; i < panel->line_count; i++) {
        const PanelLine *line = &panel->lines[i];

        prose = int_max(prose, quill_width(line->label));
        if (line->value[0] != '\0')
            labels = int_max(labels, quill_width(line->label));
        values = int_max(values, quill_width(line->value));
    }

    const int text = int_max(labels + (values > 0 ? GUTTER + values : 0), prose);
    const int width = int_min(text + 2 * (BORDER + MARGIN), cols);
    const int shown = int_clamp(rows - 2 * BORDER, 0, panel->line_count);
    const int height = shown + 2 * BORDER;
    const int top = int_min(int_max((rows - 1 - height) / 2, panel->headroom), rows - height);
    const Area area = {(cols - width) / 2, int_max(top, 0), width, height};
    return (Layout){.area = area,
                    .value_col = area.col + BORDER + MARGIN + labels + GUTTER,
                    .first_line = int_max(panel->chosen + 1 - shown, 0),
                    .line_count = shown};
}

void panel_draw_frame(const Quill *quill, Area area, const char *title)
{
    enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, ACROSS, DOWN };
    const wchar_t *pieces = quill->ascii ? L"++++-|" : L"┌┐└┘─│";
    const int right = area.col + area.cols - 1;
    const int bottom = area.row + area.rows - 1;

    quill_fill(quill, area, FACE_PLAIN);
    for (int col = area.col; col <= right; col++) {
        quill_put(quill, col, area.row, pieces[ACROSS], FACE_FAINT);
        quill_put(quill, col, bottom, pieces[ACROSS], FACE_FAINT);
    }
    for (int row = area.row; row <= bottom; row++) {
        quill_put(quill, area.col, row, pieces[DOWN], FACE_FAINT);
        quill_put(quill, right, row, pieces[DOWN], FACE_FAINT);
    }
    quill_put(quill, area.col, area.row, pieces[TOP_LEFT], FACE_FAINT);
    quill_put(quill, right, area.row, pieces[TOP_RIGHT], FACE_FAINT);
    quill_put(quill, area.col, bottom, pieces[BOTTOM_LEFT], FACE_FAINT);
    quill_put(quill, right, bottom, pieces[BOTTOM_RIGHT], FACE_FAINT);

    if (title[0] == '\0')
        return;

    const int start = area.col + (area.cols - quill_width(title)) / 2;
    quill_fill(quill, (Area){start - 1, area.row, quill_width(title) + 2, 1}, FACE_PLAIN);
    quill_write(quill, start, area.row, title, FACE_STRONG);
}

void panel_draw(const Panel *panel, const Quill *quill)
{
    const Layout layout = lay_out(panel, quill->grid->cols, quill->grid->rows);
    const Area area = layout.area;

    panel_draw_frame(quill, area, panel->title);
    if (layout.first_line + layout.line_count < panel->line_count)
        quill_write(quill, area.col + MARGIN, area.row + area.rows - 1, " more ", FACE_FAINT);
    for (int i = 0; i < layout.line_count; i++) {
        const PanelLine *line = &panel->lines[layout.first_line + i];
        const bool chosen = layout.first_line + i == panel->chosen;
        const int row = area.row + BORDER + i;

        if (chosen)
            quill_fill(quill, (Area){area.col + BORDER, row, area.cols - 2 * BORDER, 1},
                       FACE_CHOSEN);
        quill_write(quill, area.col + BORDER + MARGIN, row, line->label,
                    chosen ? FACE_CHOSEN : FACE_PLAIN);
        quill_write(quill, layout.value_col, row, line->value, chosen ? FACE_CHOSEN : FACE_STRONG);
    }
}

int panel_line_at(const Panel *panel, int cols, int rows, int col, int row)
{
    const Layout layout = lay_out(panel, cols, rows);
    const int line = row - layout.area.row - BORDER;

    if (col < layout.area.col || col >= layout.area.col + layout.area.cols || line < 0 ||
        line >= layout.line_count)
        return PANEL_NO_LINE;
    return layout.first_line + line;
}
