#include "formats/cub/cub_reader.h"

#include "base/memory.h"
#include "formats/cub/cub_art.h"
#include "formats/cub/cub_scene.h"
#include "level/actor_art.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Level *level;
    Warnings *warnings;
    Error *error;
    ArtSource art;
    CubScene scene;
    ArtId element_art[CUB_KEY_COUNT];
    bool warned[UINT8_MAX + 1]; /* by character, so that each gets one warning */
} Builder;

/* The letters that mark a start, in the order of Compass. */
static const char capital_starts[] = "ESWN";
static const char small_starts[] = "eswn";

bool cub_detect(const LevelFile *file)
{
    int wall_elements = 0;

    if (strcasecmp(path_suffix(file->path), ".cub") == 0)
        return true;
    for (int i = 0; i < file->text->line_count; i++)
        wall_elements += cub_scene_is_wall_element(file->text->lines[i]);
    return wall_elements > COMPASS_COUNT / 2;
}

/* False if the element names no image, or one that cannot be read, which gets a warning. */
static bool load_element_image(const Builder *builder, CubKey key, ArtId *id)
{
    const CubElement *element = &builder->scene.elements[key];
    const bool is_sprite = key == CUB_SPRITE || key >= CUB_DIGIT_SPRITE;
    char name[LEVEL_NAME_CAPACITY];
    Error cause;

    if (element->value == NULL || element->value[0] == '\0' || element->is_colour)
        return false;
    if (!cub_art_name(name, element->value, is_sprite))
        error_set(&cause, "the path is too long");
    else if (art_load_supplied(&builder->art, name, id, &cause))
        return true;
    warnings_add(builder->warnings, WARNING_IN_IMAGE, element->location,
                 "cannot read the texture '%s': %s", element->value, cause.text);
    return false;
}

/* An element's art is what the scene gives, or else stock art, or else an earlier element's. */
static bool load_element_art(Builder *builder, CubKey key)
{
    static const char *const stock_art[CUB_KEY_COUNT] = {
        [CUB_EAST] = "stone",    [CUB_SOUTH] = "wood",        [CUB_WEST] = "moss",
        [CUB_NORTH] = "brick",   [CUB_FLOOR] = "floor-flags", [CUB_CEILING] = "ceiling-rock",
        [CUB_SPRITE] = "barrel", [CUB_DOOR] = "door-oak"};
    static const CubKey earlier[CUB_KEY_COUNT] = {
        [CUB_FLOOR_TEXTURE] = CUB_FLOOR, [CUB_CEILING_TEXTURE] = CUB_CEILING};
    const CubElement *element = &builder->scene.elements[key];
    ArtId *id = &builder->element_art[key];

    if (key == CUB_RESOLUTION || load_element_image(builder, key, id))
        return true;
    if (element->is_colour)
        return art_load_colour(&builder->art, element->colour, id, builder->error);
    if (stock_art[key] != NULL)
        return art_load(&builder->art, stock_art[key], file_location_start(builder->art.level_path),
                        id, builder->error);
    *id = builder->element_art[key >= CUB_DIGIT_SPRITE ? CUB_SPRITE : earlier[key]];
    return true;
}

static bool load_scene_art(Builder *builder)
{
    enum { AMBIENT = 0x909090 };
    Level *level = builder->level;
    const ArtId *element_art = builder->element_art;

    for (CubKey key = 0; key < CUB_KEY_COUNT; key++) {
        if (!load_element_art(builder, key))
            return false;
    }
    level->ambient = AMBIENT;
    level->door_frame = element_art[CUB_NORTH];
    level->outside = (Tile){.kind = TILE_WALL,
                            .wall = element_art[CUB_NORTH],
                            .floor = element_art[CUB_FLOOR_TEXTURE],
                            .ceiling = element_art[CUB_CEILING_TEXTURE]};
    for (Compass face = EAST; face < COMPASS_COUNT; face++)
        level->art[level->outside.wall].faces[face] = element_art[CUB_EAST + (int)face];
    return true;
}

/* A tab's width is unknown, so it counts as one tile outside the map. */
static bool is_outside(char symbol)
{
    return symbol == ' ' || symbol == '\t';
}

static void warn_of_symbol(Builder *builder, TileCoord coord, char symbol)
{
    const bool is_extension =
        isdigit((unsigned char)symbol) || toupper((unsigned char)symbol) == 'D';
    const FileLocation location = cub_scene_location(&builder->scene, coord);
    const bool is_allowed = strchr(" 01NSEW", symbol) != NULL ||
                            (symbol == '2' && cub_scene_is_older_edition(&builder->scene));

    if (is_allowed || builder->warned[(unsigned char)symbol])
        return;
    builder->warned[(unsigned char)symbol] = true;
    if (symbol == '\t')
        warnings_add(builder->warnings, WARNING_IN_TEXT, location, "a tab in the map; use spaces");
    else
        warnings_add(builder->warnings, WARNING_IN_TEXT, location, "'%c' in the map is %s", symbol,
                     is_extension ? "an extension to the exercise"
                                  : "not one of 0, 1, N, S, E and W");
}

static void warn_of_hole(const Builder *builder, TileCoord coord)
{
    for (Compass direction = EAST; direction < COMPASS_COUNT; direction++) {
        if (is_outside(cub_scene_symbol(&builder->scene, coord_step(coord, direction)))) {
            warnings_add(builder->warnings, WARNING_IN_TEXT,
                         cub_scene_location(&builder->scene, coord),
                         "the map is open at cell %d,%d: there is no wall to the %s", coord.x,
                         coord.y, compass_names[direction]);
            return;
        }
    }
}

static bool is_between_walls(const CubScene *scene, TileCoord coord, Compass side)
{
    return cub_scene_symbol(scene, coord_step(coord, side)) == '1' &&
           cub_scene_symbol(scene, coord_step(coord, compass_opposite(side))) == '1';
}

/*
 * In some projects a D is a door, and in others a column. It is taken for a door if the scene has
 * an image for doors, or it stands between two walls.
 */
static bool build_door_or_column(const Builder *builder, TileCoord coord, Tile *tile)
{
    const CubScene *scene = &builder->scene;
    const FileLocation location = cub_scene_location(scene, coord);
    Prop column = {.coord = coord, .blocks = true};

    if (scene->elements[CUB_DOOR].value != NULL || is_between_walls(scene, coord, EAST) ||
        is_between_walls(scene, coord, NORTH)) {
        tile->kind = TILE_DOOR;
        tile->wall = builder->element_art[CUB_DOOR];
        return true;
    }
    if (!art_load(&builder->art, "pillar", location, &column.art, builder->error))
        return false;
    return level_add_prop(builder->level, column, location, builder->error);
}

static bool build_tile(Builder *builder, TileCoord coord, Tile *tile)
{
    const char symbol = cub_scene_symbol(&builder->scene, coord);
    const int sprite = symbol - '0' - CUB_FIRST_SPRITE_DIGIT;

    *tile = builder->level->outside;
    warn_of_symbol(builder, coord, symbol);
    if (symbol == '1' || is_outside(symbol))
        return true;
    tile->kind = TILE_FLOOR;
    warn_of_hole(builder, coord);
    if (symbol == 'D' || symbol == 'd')
        return build_door_or_column(builder, coord, tile);
    if (sprite < 0 || sprite >= CUB_SPRITE_DIGITS)
        return true;

    const Prop prop = {.coord = coord, .art = builder->element_art[CUB_DIGIT_SPRITE + sprite]};
    return level_add_prop(builder->level, prop, cub_scene_location(&builder->scene, coord),
                          builder->error);
}

/* Fails at a second start, and leaves `first` as it is if there is none. */
static bool find_start(const Builder *builder, const char *letters, FileLocation *first)
{
    Level *level = builder->level;

    for (int i = 0; i < level->width * level->height; i++) {
        const TileCoord coord = level_coord(level, i);
        const char *letter = strchr(letters, cub_scene_symbol(&builder->scene, coord));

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

/* Small letters count only in a map with no capital start. */
static bool place_start(const Builder *builder, FileLocation corner)
{
    FileLocation start = {0};

    if (!find_start(builder, capital_starts, &start))
        return false;
    if (start.line == 0 && !find_start(builder, small_starts, &start))
        return false;
    if (start.line == 0)
        return error_at(builder->error, corner, "the map has no start: one of N, S, E and W");
    return true;
}

static bool build_level(Builder *builder)
{
    Level *level = builder->level;
    const FileLocation corner = cub_scene_location(&builder->scene, (TileCoord){0, 0});

    level->width = builder->scene.width;
    level->height = builder->scene.height;
    level->tiles = NEW(Tile, level->width * level->height);
    level_name_after_file(level, corner.path);
    if (!load_scene_art(builder))
        return false;
    for (int i = 0; i < level->width * level->height; i++) {
        if (!build_tile(builder, level_coord(level, i), &level->tiles[i]))
            return false;
    }
    if (!place_start(builder, corner) || !level_check_doors(level, corner, builder->error))
        return false;
    return actor_art_load(&builder->art, builder->error);
}

bool cub_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    Builder builder = {.level = level,
                       .warnings = options.warnings,
                       .error = error,
                       .art = {.level = level,
                               .level_path = file->path,
                               .stock_directory = options.stock_directory,
                               .supplier = cub_art_supplier(file->path)}};

    if (strcmp(path_suffix(file->path), ".cub") != 0)
        warnings_add(options.warnings, WARNING_IN_TEXT, file_location_start(file->path),
                     "the name of a scene must end in .cub");

    const bool read = cub_scene_read(&builder.scene, file->text, options.warnings, error) &&
                      build_level(&builder);
    cub_scene_free(&builder.scene);
    return read;
}
