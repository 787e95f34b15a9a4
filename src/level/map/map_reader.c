#include "level/map/map_reader.h"

#include "level/map/map_builder.h"
#include "level/map/map_header.h"

bool map_detect(const LevelFile *file)
{
    return file->text != NULL && map_header_is_present(file->text);
}

/* Every line after the header is a row, with one character to a tile, unless it is blank. */
static bool read_rows(MapRows *rows, const TextFile *text, int first_line, Error *error)
{
    for (int line = first_line; line < text->line_count; line++) {
        if (text->lines[line][0] == '\0')
            continue;
        if (!map_rows_add(rows, text, line, map_row_split_characters, error))
            return false;
    }
    return map_rows_require_any(
        rows, (FileLocation){.path = text->path, .line = first_line, .column = 1}, error);
}

bool map_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    const ArtSource art = {
        .level = level, .level_path = file->path, .stock_directory = options.stock_directory};
    Legend legend = {0};
    MapRows rows = {0};
    int first_line = 0;

    const bool read = map_header_read(file->text, &art, &legend, &first_line, error) &&
                      read_rows(&rows, file->text, first_line, error) &&
                      map_build_level(&art, &rows, &legend, options, error);
    map_rows_free(&rows);
    return read;
}
