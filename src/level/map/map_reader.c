#include "level/map/map_reader.h"

#include "base/utf8.h"
#include "level/map/map_builder.h"
#include "level/map/map_check.h"
#include "level/map/map_header.h"

bool map_detect(const LevelFile *file)
{
    return file->text != NULL && map_header_is_present(file->text);
}

/* One character to a tile. */
static bool read_row(MapRows *rows, const TextFile *text, int index, Faults *faults)
{
    MapCell cell = {.line = index + 1};
    Error fault;

    if (!map_rows_begin_row(rows, cell.line, &fault))
        return faults_add_last(faults, &fault);
    for (const char *at = text->lines[index]; *at != '\0';) {
        at += utf8_read(at, &cell.symbol);
        cell.column++;
        if (cell.symbol == L'\t') {
            map_rows_refuse_tab((FileLocation){text->path, cell.line, cell.column}, &fault);
            if (!faults_add(faults, &fault))
                return false;
            faults->has_stand_ins = true;
            cell.symbol = L' ';
        }
        if (!map_rows_add_cell(rows, cell, &fault))
            return faults_add_last(faults, &fault);
    }
    return true;
}

/* Every line after the header is a row, unless it is blank. */
static bool read_rows(MapRows *rows, const TextFile *text, int first_line, Faults *faults)
{
    Error fault;

    for (int line = first_line; line < text->line_count; line++) {
        if (text->lines[line][0] != '\0' && !read_row(rows, text, line, faults))
            return false;
    }
    if (!map_rows_require_any(rows, (FileLocation){text->path, first_line, 1}, &fault))
        return faults_add_last(faults, &fault);
    return true;
}

bool map_read_rows(MapRows *rows, const TextFile *text, int first_line, Error *error)
{
    Faults faults = {.first = error};

    return read_rows(rows, text, first_line, &faults) && faults.count == 0;
}

bool map_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    const ArtSource art = {
        .level = level, .level_path = file->path, .stock_directory = options.stock_directory};
    Faults faults = {.first = error, .warnings = options.warnings};
    Legend legend = {0};
    MapRows rows = {.path = file->path};
    int first_line = 0;

    const bool built = map_header_read(file->text, &art, &legend, &first_line, &faults) &&
                       read_rows(&rows, file->text, first_line, &faults) &&
                       map_build_level(&art, &rows, &legend, &faults);
    if (built)
        map_check_level(level, &rows, options, &faults);
    map_rows_free(&rows);
    return faults.count == 0;
}
