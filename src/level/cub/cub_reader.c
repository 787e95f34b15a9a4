#include "level/cub/cub_reader.h"

#include "base/memory.h"
#include "level/actor_art.h"
#include "level/cub/cub_art.h"
#include "level/cub/cub_scene.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_MIB = 8 };

typedef struct {
    Level *level;
    Warnings *warnings;
    Error *error;
    ArtSource art;
    CubScene scene;
    ArtId pictures[CUB_KEY_COUNT];
    bool noted[UINT8_MAX + 1]; /* each character gets one message */
} Builder;

/* In the order of Compass. */
static const char capital_starts[] = "ESWN";
static const char small_starts[] = "eswn";

static bool has_suffix(const char *path)
{
    return strcasecmp(path_suffix(path), ".cub") == 0;
}

bool cub_is_scene(const char *path)
{
    TextFile text;
    Error ignored;
    int signs = 0;

    if (has_suffix(path) || !text_read(&text, path, MAX_MIB, &ignored))
        return has_suffix(path);
    for (int i = 0; i < text.line_count; i++)
        signs += cub_scene_has_sign(text.lines[i]);
    text_free(&text);
    return signs > COMPASS_COUNT / 2;
}

static bool load_texture(const Builder *builder, CubKey key, ArtId *id)
{
    const CubElement *element = &builder->scene.elements[key];
    const bool is_sprite = key == CUB_SPRITE || key >= CUB_DIGIT_SPRITE;
    char name[LEVEL_NAME_CAPACITY];
    Error cause = {"the path is too long"};

    if (element->value == NULL || element->value[0] == '\0' || element->is_colour)
        return false;
    if (cub_art_name(name, element->value, is_sprite) &&
        art_supply(&builder->art, name, id, &cause))
        return true;
    warnings_add(builder->warnings, WARNING_IN_IMAGE, element->location,
                 "cannot read the texture '%s': %s", element->value, cause.text);
    return false;
}

/* Each picture is the scene's, or else that of an earlier element, or else one of ours. */
static bool load_picture(Builder *builder, CubKey key)
{
    static const char *const stand_ins[CUB_KEY_COUNT] = {
        [CUB_EAST] = "stone",    [CUB_SOUTH] = "wood",        [CUB_WEST] = "moss",
        [CUB_NORTH] = "brick",   [CUB_FLOOR] = "floor-flags", [CUB_CEILING] = "ceiling-rock",
        [CUB_SPRITE] = "barrel", [CUB_DOOR] = "door-oak"};
    static const CubKey earlier[CUB_KEY_COUNT] = {
        [CUB_FLOOR_TEXTURE] = CUB_FLOOR, [CUB_CEILING_TEXTURE] = CUB_CEILING};
    const CubElement *element = &builder->scene.elements[key];
    ArtId *id = &builder->pictures[key];

    if (key == CUB_RESOLUTION || load_texture(builder, key, id))
        return true;
    if (element->is_colour)
        return art_load_colour(&builder->art, element->colour, id, builder->error);
    if (stand_ins[key] != NULL)
        return art_load(&builder->art, stand_ins[key], location_start(builder->art.map_path), id,
                        builder->error);
    *id = builder->pictures[key >= CUB_DIGIT_SPRITE ? CUB_SPRITE : earlier[key]];
    return true;
}

static bool dress(Builder *builder)
{
    enum { AMBIENT = 0x909090 };
    Level *level = builder->level;
    const ArtId *pictures = builder->pictures;

    for (CubKey key = 0; key < CUB_KEY_COUNT; key++) {
        if (!load_picture(builder, key))
            return false;
    }
    level->ambient = AMBIENT;
    level->door_frame = pictures[CUB_NORTH];
    level->outside =
        (Tile){TILE_WALL, .wall = pictures[CUB_NORTH], .floor = pictures[CUB_FLOOR_TEXTURE],
               .ceiling = pictures[CUB_CEILING_TEXTURE]};
    memcpy(level->art[level->outside.wall].faces, pictures, COMPASS_COUNT * sizeof(ArtId));
    return true;
}

/* A tab's width is unknown, so it counts as one cell of nothing. */
static bool is_nothing(char symbol)
{
    return symbol == ' ' || symbol == '\t';
}

static void note_symbol(Builder *builder, TileCoord coord, char symbol)
{
    const bool is_extension =
        isdigit((unsigned char)symbol) || toupper((unsigned char)symbol) == 'D';
    const FileLocation location = cub_scene_location(&builder->scene, coord);

    if (strchr(" 01NSEW", symbol) != NULL || builder->noted[(unsigned char)symbol] ||
        (symbol == '2' && cub_scene_is_older_edition(&builder->scene)))
        return;
    builder->noted[(unsigned char)symbol] = true;
    if (symbol == '\t')
        warnings_add(builder->warnings, WARNING_IN_TEXT, location, "a tab in the map; use spaces");
    else
        warnings_add(builder->warnings, WARNING_IN_TEXT, location, "'%c' in the map is %s", symbol,
                     is_extension ? "an extension to the exercise"
                                  : "not one of 0, 1, N, S, E and W");
}

static void note_hole(const Builder *builder, TileCoord coord)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        if (is_nothing(cub_scene_cell(&builder->scene, coord_step(coord, way)))) {
            warnings_add(builder->warnings, WARNING_IN_TEXT,
                         cub_scene_location(&builder->scene, coord),
                         "the map is open at cell %d,%d: there is no wall to the %s", coord.x,
                         coord.y, compass_names[way]);
            return;
        }
    }
}

static bool is_flanked(const CubScene *scene, TileCoord coord, Compass side)
{
    return cub_scene_cell(scene, coord_step(coord, side)) == '1' &&
           cub_scene_cell(scene, coord_step(coord, compass_opposite(side))) == '1';
}

/* In some projects it is a door, and in others a column. */
static bool build_door(const Builder *builder, TileCoord coord, Tile *tile)
{
    const CubScene *scene = &builder->scene;
    const FileLocation location = cub_scene_location(scene, coord);
    Prop column = {coord, .blocks = true};

    if (scene->elements[CUB_DOOR].value != NULL || is_flanked(scene, coord, EAST) ||
        is_flanked(scene, coord, NORTH)) {
        tile->kind = TILE_DOOR;
        tile->wall = builder->pictures[CUB_DOOR];
        return true;
    }
    return art_load(&builder->art, "pillar", location, &column.art, builder->error) &&
           level_add_prop(builder->level, column, location, builder->error);
}

static bool build_cell(Builder *builder, TileCoord coord, Tile *tile)
{
    const char symbol = cub_scene_cell(&builder->scene, coord);
    const int sprite = symbol - '0' - FIRST_SPRITE_DIGIT;

    *tile = builder->level->outside;
    note_symbol(builder, coord, symbol);
    if (symbol == '1' || is_nothing(symbol))
        return true;
    tile->kind = TILE_FLOOR;
    note_hole(builder, coord);
    if (symbol == 'D' || symbol == 'd')
        return build_door(builder, coord, tile);
    return sprite < 0 || sprite >= SPRITE_DIGITS ||
           level_add_prop(builder->level,
                          (Prop){coord, builder->pictures[CUB_DIGIT_SPRITE + sprite]},
                          cub_scene_location(&builder->scene, coord), builder->error);
}

/* Fails at a second start, and leaves `first` as it is if there is none. */
static bool find_start(const Builder *builder, const char *letters, FileLocation *first)
{
    Level *level = builder->level;

    for (int i = 0; i < level->width * level->height; i++) {
        const TileCoord coord = level_coord(level, i);
        const char *letter = strchr(letters, cub_scene_cell(&builder->scene, coord));

        if (letter == NULL)
            continue;
        if (first->line > 0)
            return error_at(builder->error, cub_scene_location(&builder->scene, coord),
                            "a second start; the first is at line %d, column %d", first->line,
                            first->column);
        *first = cub_scene_location(&builder->scene, coord);
        level->start = coord;
        level->facing = (Compass)(letter - letters);
    }
    return true;
}

static bool build_level(Builder *builder)
{
    Level *level = builder->level;
    const FileLocation corner = cub_scene_location(&builder->scene, (TileCoord){0, 0});
    FileLocation start = {0};

    level->width = builder->scene.width;
    level->height = builder->scene.height;
    level->tiles = NEW(Tile, level->width * level->height);
    level_name_after_file(level, corner.path);
    if (!dress(builder))
        return false;
    for (int i = 0; i < level->width * level->height; i++) {
        if (!build_cell(builder, level_coord(level, i), &level->tiles[i]))
            return false;
    }
    if (!find_start(builder, capital_starts, &start) ||
        (start.line == 0 && !find_start(builder, small_starts, &start)))
        return false;
    if (start.line == 0)
        return error_at(builder->error, corner, "the map has no start: one of N, S, E and W");
    return level_check_doors(level, corner, builder->error) &&
           actor_art_load(&builder->art, builder->error);
}

bool cub_read(Level *level, const char *path, ReadOptions options, Error *error)
{
    Builder builder = {.level = level,
                       .warnings = options.warnings,
                       .error = error,
                       .art = {level, path, options.stock_directory, cub_art_supplier(path)}};
    TextFile text;

    if (!text_read(&text, path, MAX_MIB, error))
        return false;
    if (strcmp(path_suffix(path), ".cub") != 0)
        warnings_add(options.warnings, WARNING_IN_TEXT, location_start(path),
                     "the name of a scene must end in .cub");

    const bool read =
        cub_scene_read(&builder.scene, &text, options.warnings, error) && build_level(&builder);
    cub_scene_free(&builder.scene);
    text_free(&text);
    return read;
}
