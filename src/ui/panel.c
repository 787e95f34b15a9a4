#include "ui/panel.h"

#include "base/string_append.h"

#include <string.h>

enum { BORDER = 1, MARGIN = 2, GUTTER = 3 };

typedef struct {
    Area area;
    int value_col;
    int first_line, line_count; /* the lines that fit the window */
} Layout;

void panel_add(Panel *panel, const char *label, const char *value)
{
    if (panel->line_count == MAX_PANEL_LINES)
        return;

    PanelLine *line = &panel->lines[panel->line_count++];
    *line = (PanelLine){0};
    string_append(line->label, sizeof line->label, "%s", label);
    string_append(line->value, sizeof line->value, "%s", value);
}

void panel_add_text(Panel *panel, const char *text, int cols)
{
    enum { MAX_TEXT_COLS = 56 };
    char line[PANEL_TEXT_CAPACITY];

    while (
        text_wrap(&text, int_min(cols - 2 * (BORDER + MARGIN), MAX_TEXT_COLS), line, sizeof line))
        panel_add(panel, line, "");
}

void panel_add_lines(Panel *panel, const char *text, int cols)
{
    enum { MAX_LINE_BYTES = 2048 };

    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        char line[MAX_LINE_BYTES] = "";

        string_append(line, sizeof line, "%.*s", (int)length, text);
        if (text_width(line) <= cols - 2 * (BORDER + MARGIN) && length < PANEL_TEXT_CAPACITY)
            panel_add(panel, line, "");
        else
            panel_add_text(panel, line, cols);
        text += length + (text[length] == '\n');
    }
}

int panel_rows(const Panel *panel)
{
    return panel->line_count + 2 * BORDER;
}

static Layout lay_out(const Panel *panel, int cols, int rows)
{
    int label_cols = 0;
    int value_cols = 0;
    int longest_line_cols =
        text_width(panel->title); /* a line with no value may run across both columns */

    for (int i = 0; i < panel->line_count; i++) {
        const PanelLine *line = &panel->lines[i];

        longest_line_cols = int_max(longest_line_cols, text_width(line->label));
        if (line->value[0] != '\0')
            label_cols = int_max(label_cols, text_width(line->label));
        value_cols = int_max(value_cols, text_width(line->value));
    }

    const int text_cols =
        int_max(label_cols + (value_cols > 0 ? GUTTER + value_cols : 0), longest_line_cols);
    const int width = int_min(text_cols + 2 * (BORDER + MARGIN), cols);
    const int shown = int_clamp(rows - 2 * BORDER, 0, panel->line_count);
    const int height = shown + 2 * BORDER;
    const int wanted_top = panel->is_aside ? rows - 1 - height : (rows - 1 - height) / 2;
    const int top = int_min(int_max(wanted_top, panel->headroom), rows - height);
    const Area area = {.col = panel->is_aside ? int_min(MARGIN, cols - width) : (cols - width) / 2,
                       .row = int_max(top, 0),
                       .cols = width,
                       .rows = height};
    return (Layout){.area = area,
                    .value_col = area.col + BORDER + MARGIN + label_cols + GUTTER,
                    .first_line = int_max(panel->chosen + 1 - shown, 0),
                    .line_count = shown};
}

void panel_draw_frame(const TextWriter *writer, Area area, const char *title)
{
    enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, ACROSS, DOWN };
    const wchar_t *border_glyphs = writer->ascii ? L"++++-|" : L"┌┐└┘─│";
    const int right = area.col + area.cols - 1;
    const int bottom = area.row + area.rows - 1;

    text_draw_fill(writer, area, TEXT_PLAIN);
    for (int col = area.col; col <= right; col++) {
        text_draw_glyph(writer, col, area.row, border_glyphs[ACROSS], TEXT_FAINT);
        text_draw_glyph(writer, col, bottom, border_glyphs[ACROSS], TEXT_FAINT);
    }
    for (int row = area.row; row <= bottom; row++) {
        text_draw_glyph(writer, area.col, row, border_glyphs[DOWN], TEXT_FAINT);
        text_draw_glyph(writer, right, row, border_glyphs[DOWN], TEXT_FAINT);
    }
    text_draw_glyph(writer, area.col, area.row, border_glyphs[TOP_LEFT], TEXT_FAINT);
    text_draw_glyph(writer, right, area.row, border_glyphs[TOP_RIGHT], TEXT_FAINT);
    text_draw_glyph(writer, area.col, bottom, border_glyphs[BOTTOM_LEFT], TEXT_FAINT);
    text_draw_glyph(writer, right, bottom, border_glyphs[BOTTOM_RIGHT], TEXT_FAINT);

    if (title[0] == '\0')
        return;

    const int start = area.col + (area.cols - text_width(title)) / 2;
    text_draw_fill(
        writer, (Area){.col = start - 1, .row = area.row, .cols = text_width(title) + 2, .rows = 1},
        TEXT_PLAIN);
    text_draw(writer, start, area.row, title, TEXT_STRONG);
}

void panel_draw(const Panel *panel, const TextWriter *writer)
{
    const Layout layout = lay_out(panel, writer->grid->cols, writer->grid->rows);
    const Area area = layout.area;

    panel_draw_frame(writer, area, panel->title);
    if (layout.first_line + layout.line_count < panel->line_count)
        text_draw(writer, area.col + MARGIN, area.row + area.rows - 1, " more ", TEXT_FAINT);
    for (int i = 0; i < layout.line_count; i++) {
        const PanelLine *line = &panel->lines[layout.first_line + i];
        const bool chosen = layout.first_line + i == panel->chosen;
        const int row = area.row + BORDER + i;

        if (chosen)
            text_draw_fill(writer,
                           (Area){.col = area.col + BORDER,
                                  .row = row,
                                  .cols = area.cols - 2 * BORDER,
                                  .rows = 1},
                           TEXT_CHOSEN);
        text_draw(writer, area.col + BORDER + MARGIN, row, line->label,
                  chosen ? TEXT_CHOSEN : TEXT_PLAIN);
        text_draw(writer, layout.value_col, row, line->value, chosen ? TEXT_CHOSEN : TEXT_STRONG);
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
