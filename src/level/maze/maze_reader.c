#include "level/maze/maze_reader.h"

#include "level/map/map_builder.h"
#include "level/map/map_header.h"
#include "level/maze/grid_finder.h"
#include "level/maze/grid_notation.h"

bool maze_detect(const LevelFile *file)
{
    return file->text != NULL;
}

static bool is_blank(const TextFile *text)
{
    for (int i = 0; i < text->line_count; i++) {
        if (text->lines[i][0] != '\0')
            return false;
    }
    return true;
}

static bool read_rows(MapRows *rows, const TextFile *text, Error *error)
{
    const FileLocation start = file_location_start(text->path);

    if (is_blank(text))
        return error_at(error, start, "the file is empty");
    if (!grid_notation_read_rows(rows, text, grid_finder_find_lines(text), error))
        return false;
    return map_rows_require_any(rows, start, error);
}

bool maze_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    const ArtSource art = {
        .level = level, .level_path = file->path, .stock_directory = options.stock_directory};
    Legend legend = {0};
    MapRows rows = {0};

    const bool read = map_header_apply_defaults(&art, error) &&
                      read_rows(&rows, file->text, error) &&
                      map_build_level(&art, &rows, &legend, options, error);
    map_rows_free(&rows);
    return read;
}
