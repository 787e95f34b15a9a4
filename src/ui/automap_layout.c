#include "ui/automap_layout.h"

/* Columns to a tile. */
static const int zooms[] = {1, 2, 4, 6};

static int legend_cols(int cols, int rows)
{
    enum { LEGEND_COLS = 18, MIN_COLS = 50, MIN_ROWS = 8 };

    return cols >= MIN_COLS && rows >= MIN_ROWS ? LEGEND_COLS : 0;
}

/* The closest that shows the whole level, but none before `first`. */
static int default_zoom(const Level *level, int cols, int rows, int first)
{
    int zoom = zooms[first];

    for (int i = first + 1; i < COUNT_OF(zooms); i++) {
        if (level->width * zooms[i] <= cols && level->height * zooms[i] <= 2 * rows)
            zoom = zooms[i];
    }
    return zoom;
}

/* On one axis. Scrolling repaints the whole plan, so it goes by a third of that at a time. */
static int first_shown(int focus, int shown, int size)
{
    const int page = int_max(shown / 3, 1);

    if (size <= shown)
        return (size - shown) / 2;
    return int_clamp(focus / page * page + page / 2 - shown / 2, 0, size - shown);
}

MapLayout automap_layout(const Automap *automap)
{
    const Level *level = automap->game->world.level;
    const int cols =
        automap->cols - (automap->is_overview ? 0 : legend_cols(automap->cols, automap->rows));

    /* A mark does not fit the furthest zoom. */
    const int tile_cols =
        automap->zoom > 0 ? automap->zoom
                          : default_zoom(level, cols, automap->rows, automap->is_overview ? 0 : 1);
    const TileCoord whole = {cols / tile_cols, 2 * automap->rows / tile_cols};

    return (MapLayout){.tile_cols = tile_cols,
                       .first = {first_shown(automap->cursor.x, whole.x, level->width),
                                 first_shown(automap->cursor.y, whole.y, level->height)},
                       .size = {whole.x + 1, whole.y + 1},
                       .cols = cols,
                       .rows = automap->rows};
}

int automap_layout_next_zoom(const Automap *automap, int step)
{
    const int tile_cols = automap_layout(automap).tile_cols;
    int index = 0;

    while (index + 1 < COUNT_OF(zooms) && zooms[index] != tile_cols)
        index++;
    return zooms[int_clamp(index + step, 0, COUNT_OF(zooms) - 1)];
}

TileCoord automap_layout_coord_at(const MapLayout *layout, int col, int row)
{
    return (TileCoord){layout->first.x + int_clamp(col, 0, layout->cols) / layout->tile_cols,
                       layout->first.y + 2 * int_clamp(row, 0, layout->rows) / layout->tile_cols};
}

bool automap_layout_write(const MapLayout *layout, const TextWriter *writer, TileCoord coord,
                          const char *text, TextStyle style)
{
    const TileCoord at = {coord.x - layout->first.x, coord.y - layout->first.y};
    const int length = int_min(layout->tile_cols, 2);
    const int col = at.x * layout->tile_cols + (layout->tile_cols - length) / 2;
    const int row = (2 * at.y + 1) * layout->tile_cols / 4;

    if (at.x < 0 || at.y < 0 || col + length > layout->cols || row >= layout->rows)
        return false;
    for (int i = 0; i < length; i++)
        text_draw_glyph(writer, col + i, row, (wchar_t)text[i], style);
    return true;
}
