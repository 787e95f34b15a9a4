#include "formats/map/map_reader.h"

#include "formats/map/map_builder.h"
#include "formats/map/map_check.h"
#include "formats/map/map_header.h"

bool map_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    const ArtSource art = {
        .level = level, .level_path = file->path, .stock_directory = options.stock_directory};
    Faults faults = {.first = error, .warnings = options.warnings};
    Legend legend = {0};
    MapRows rows = {.path = file->path};
    MapText text = map_text_parse(file->text);

    const bool built = map_header_read(&text, &art, &legend, &faults) &&
                       map_text_read_rows(&text, &rows, &faults) &&
                       map_build_level(&art, &rows, &legend, &faults);
    if (built)
        map_check_level(level, &rows, options, &faults);
    map_rows_free(&rows);
    map_text_free(&text);
    return faults.count == 0;
}
