#include "formats/map/map_heights.h"

#include "base/utf8.h"
#include "formats/map/default_legend.h"

#include <wctype.h>

/* The lines of one grid, without the blank ones at its end. */
typedef struct {
    int first, end;
    int blank_count;
} GridLines;

static bool is_blank(const TextFile *file, int line)
{
    return file->lines[line][0] == '\0';
}

static GridLines lines_between(const TextFile *file, int first, int end)
{
    GridLines lines = {.first = first, .end = end};

    while (lines.end > first && is_blank(file, lines.end - 1))
        lines.end--;
    for (int line = first; line < lines.end; line++)
        lines.blank_count += is_blank(file, line);
    return lines;
}

/*
 * A row of spaces is saved as a blank line, but so is mere spacing. Blank lines are spacing if the
 * grid has all its rows without them, and rows if they fit and the level's own grid has none.
 */
static bool read_grid(MapRows *grid, const MapText *text, GridLines lines, const MapRows *rows,
                      Faults *faults)
{
    const TextFile *file = text->file;
    const bool is_spaced = lines_between(file, text->grid_line + 1, text->grid_end).blank_count > 0;
    const int line_count = lines.end - lines.first;
    const bool skips_blanks = line_count - lines.blank_count >= rows->count;

    for (int line = lines.first; line < lines.end; line++) {
        if (is_blank(file, line) && skips_blanks)
            continue;
        if (is_blank(file, line) && (is_spaced || line_count > rows->count))
            return faults_add_at(faults, (FileLocation){file->path, line + 1, 1},
                                 "this blank line may or may not be a row of heights; remove it, "
                                 "or write a . for a row of usual ones");
        if (grid->count == rows->count)
            return faults_add_at(faults, (FileLocation){file->path, line + 1, 1},
                                 "there are more rows of heights than the %d of the grid",
                                 rows->count);
        if (!map_text_read_row(grid, file, line, faults))
            return false;
    }
    return true;
}

/* A row may run past the grid only with symbols that say nothing. */
static bool check_width(const MapRows *grid, int width, Faults *faults)
{
    for (int y = 0; y < grid->count; y++) {
        for (TileCoord at = {width, y}; at.x < grid->rows[y].length; at.x++) {
            const wchar_t symbol = map_rows_symbol(grid, at);

            if (symbol != L' ' && symbol != MAP_USUAL_HEIGHT)
                return faults_add_at(faults, map_rows_location(grid, at),
                                     "this height lies beyond the %d columns of the grid", width);
        }
    }
    return true;
}

/* In an older map the heading is a row of the grid, which is seldom what was meant. */
static void advise_on_version(const MapText *text, Faults *faults)
{
    const TextFile *file = text->file;

    for (int line = text->grid_line + 1; line < text->grid_end; line++) {
        if (map_text_find_heading(file->lines[line]) >= 0 && warnings_want_advice(faults->warnings))
            warnings_add(faults->warnings, WARNING_ADVICE, (FileLocation){file->path, line + 1, 1},
                         "this is read as a row of the grid; heights need '%s %d'", MAP_SIGNATURE,
                         MAP_VERSION);
    }
}

bool map_heights_read(MapHeights *heights, const MapText *text, const MapRows *rows, Faults *faults)
{
    const TextFile *file = text->file;

    advise_on_version(text, faults);
    for (int heading = text->grid_end, end = heading; heading < file->line_count; heading = end) {
        const int kind = map_text_find_heading(file->lines[heading]);
        MapRows *grid = &heights->grids[kind];

        do
            end++;
        while (end < file->line_count && map_text_find_heading(file->lines[end]) < 0);
        if (grid->path != NULL) {
            faults_add_at(faults, (FileLocation){file->path, heading + 1, 1}, "'%s' is given twice",
                          map_height_grid_names[kind]);
            return false;
        }
        grid->path = file->path;
        if (!read_grid(grid, text, lines_between(file, heading + 1, end), rows, faults) ||
            !check_width(grid, rows->width, faults))
            return false;
    }
    return true;
}

wchar_t map_heights_symbol(const MapHeights *heights, HeightGrid grid, TileCoord coord)
{
    const MapRows *rows = &heights->grids[grid];
    const wchar_t symbol = coord.y < rows->count ? map_rows_symbol(rows, coord) : L' ';

    return symbol == L' ' ? MAP_USUAL_HEIGHT : symbol;
}

/* By height, up to CEILING_SKY. */
static const wchar_t digits[] = L"0123456789abcdefghijklmnopqrstuvwxyz*";

int map_heights_value(wchar_t symbol, HeightGrid grid)
{
    const wchar_t *found = symbol > 0 && symbol < ASCII_COUNT
                               ? wcschr(digits, (wchar_t)towlower((wint_t)symbol))
                               : NULL;

    return found != NULL && (*found != L'*' || grid == MAP_CEILINGS) ? (int)(found - digits) : -1;
}

wchar_t map_heights_spell(int height)
{
    return digits[height];
}

/* Returns whether to go on. A tile with a fault keeps the usual height. */
static bool apply_symbol(const MapHeights *heights, HeightGrid grid, TileCoord coord, Tile *tile,
                         Faults *faults)
{
    const wchar_t symbol = map_heights_symbol(heights, grid, coord);
    const int digit = map_heights_value(symbol, grid);
    char shown[UTF8_MAX_BYTES + 1];

    if (symbol == MAP_USUAL_HEIGHT)
        return true;
    if (digit >= 0 && (grid == MAP_FLOORS || digit > tile->floor_height)) {
        *(grid == MAP_FLOORS ? &tile->floor_height : &tile->ceiling_height) = (uint8_t)digit;
        return true;
    }

    const FileLocation location = map_rows_location(&heights->grids[grid], coord);
    faults->has_stand_ins = true;
    if (digit >= 0)
        return faults_add_at(faults, location,
                             "cell %d,%d: the ceiling, at %d, is not above the floor, at %d",
                             coord.x, coord.y, digit, tile->floor_height);
    utf8_encode((const wchar_t[]){symbol, L'\0'}, shown, sizeof shown);
    return faults_add_at(faults, location, "'%s' is not a height; write 0 to 9, a to z%s", shown,
                         grid == MAP_CEILINGS ? ", * for sky, or ." : ", or .");
}

bool map_heights_apply(const MapHeights *heights, Level *level, Faults *faults)
{
    for (HeightGrid grid = 0; grid < MAP_HEIGHT_GRIDS; grid++) {
        for (int i = 0; i < heights->grids[grid].count * level->width; i++) {
            if (!apply_symbol(heights, grid, level_coord(level, i), &level->tiles[i], faults))
                return false;
        }
    }
    return true;
}

void map_heights_free(MapHeights *heights)
{
    for (HeightGrid grid = 0; grid < MAP_HEIGHT_GRIDS; grid++)
        map_rows_free(&heights->grids[grid]);
}
