#include "formats/map/map_reader.h"

#include "formats/map/map_builder.h"
#include "formats/map/map_check.h"
#include "formats/map/map_header.h"
#include "formats/map/map_heights.h"
#include "level/heights.h"
#include "level/mechanisms.h"

/* A plain wall whose art has transparent pixels is a grate, and such a door can be seen through. */
static void see_through_holes(Level *level)
{
    bool has_holes[LEVEL_MAX_ART];

    for (int i = 0; i < level->art_count; i++)
        has_holes[i] = image_has_holes(&level->art[i].image);
    for (int i = 0; i < level->width * level->height; i++) {
        Tile *tile = &level->tiles[i];

        if (has_holes[tile->side])
            tile->side = level->outside.wall;
        if (!has_holes[tile->wall])
            continue;
        if (tile->kind == TILE_WALL && tile->exit == EXIT_NONE && tile->mechanism == 0)
            tile->kind = TILE_GRATE;
        tile->is_see_through = tile->kind == TILE_GRATE || tile->kind == TILE_DOOR;
    }
}

/* The builder puts each on a tile of its kind, so only a lift can fail to fit. */
static bool fit_mechanisms(Level *level, const MapRows *rows, Faults *faults)
{
    const Mechanism *lift = mechanisms_derive(level);

    if (lift != NULL)
        faults_add_at(faults, map_rows_location(rows, lift->coord),
                      "cell %d,%d: the lift needs a ceiling 3 above both of its ends",
                      lift->coord.x, lift->coord.y);
    return lift == NULL;
}

bool map_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    const ArtSource art = {
        .level = level, .level_path = file->path, .stock_directory = options.stock_directory};
    Faults faults = {.first = error, .warnings = options.warnings};
    Legend legend = {.floors = options.floors};
    MapRows rows = {.path = file->path};
    MapHeights heights = {0};
    MapText text = map_text_parse(file->text);

    const bool built = map_header_read(&text, &art, &legend, &faults) &&
                       map_text_read_rows(&text, &rows, &faults) &&
                       map_header_add_shared(file->episode, &rows, &art, &legend, &faults) &&
                       map_heights_read(&heights, &text, &rows, &faults) &&
                       map_build_level(&art, &rows, &legend, &faults) &&
                       map_heights_apply(&heights, level, &faults) &&
                       fit_mechanisms(level, &rows, &faults);
    if (built) {
        if (!text.is_old)
            see_through_holes(level);
        heights_derive(level);
        map_check_level(level, &rows, &legend, options, &faults);
    }
    map_heights_free(&heights);
    map_rows_free(&rows);
    map_text_free(&text);
    return faults.count == 0;
}
