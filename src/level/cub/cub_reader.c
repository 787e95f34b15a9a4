#include "level/cub/cub_reader.h"

#include "base/memory.h"
#include "level/cub/cub_art.h"
#include "level/cub/cub_scene.h"
#include "level/actor_art.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MOST_MIB = 8 };

typedef struct {
    Level *level;
    Findings *findings;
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
    Text text;
    Error ignored;
    int signs = 0;

    if (has_suffix(path) || !text_read(&text, path, MOST_MIB, &ignored))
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
    findings_add(builder->findings, FINDING_IN_PICTURE, element->place,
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
        return art_load(&builder->art, stand_ins[key], place_start(builder->art.map_path), id,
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

static void note_symbol(Builder *builder, Spot spot, char symbol)
{
    const bool is_extension =
        isdigit((unsigned char)symbol) || toupper((unsigned char)symbol) == 'D';
    const Place place = cub_scene_place(&builder->scene, spot);

    if (strchr(" 01NSEW", symbol) != NULL || builder->noted[(unsigned char)symbol] ||
        (symbol == '2' && cub_scene_is_older_edition(&builder->scene)))
        return;
    builder->noted[(unsigned char)symbol] = true;
    if (symbol == '\t')
        findings_add(builder->findings, FINDING_IN_TEXT, place, "a tab in the map; use spaces");
    else
        findings_add(builder->findings, FINDING_IN_TEXT, place, "'%c' in the map is %s", symbol,
                     is_extension ? "an extension to the exercise"
                                  : "not one of 0, 1, N, S, E and W");
}

static void note_hole(const Builder *builder, Spot spot)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        if (is_nothing(cub_scene_cell(&builder->scene, spot_step(spot, way)))) {
            findings_add(builder->findings, FINDING_IN_TEXT, cub_scene_place(&builder->scene, spot),
                         "the map is open at cell %d,%d: there is no wall to the %s", spot.x,
                         spot.y, compass_names[way]);
            return;
        }
    }
}

static bool is_flanked(const CubScene *scene, Spot spot, Compass side)
{
    return cub_scene_cell(scene, spot_step(spot, side)) == '1' &&
           cub_scene_cell(scene, spot_step(spot, compass_opposite(side))) == '1';
}

/* In some projects it is a door, and in others a column. */
static bool build_door(const Builder *builder, Spot spot, Tile *tile)
{
    const CubScene *scene = &builder->scene;
    const Place place = cub_scene_place(scene, spot);
    Thing column = {spot, .blocks = true};

    if (scene->elements[CUB_DOOR].value != NULL || is_flanked(scene, spot, EAST) ||
        is_flanked(scene, spot, NORTH)) {
        tile->kind = TILE_DOOR;
        tile->wall = builder->pictures[CUB_DOOR];
        return true;
    }
    return art_load(&builder->art, "pillar", place, &column.art, builder->error) &&
           level_add_thing(builder->level, column, place, builder->error);
}

static bool build_cell(Builder *builder, Spot spot, Tile *tile)
{
    const char symbol = cub_scene_cell(&builder->scene, spot);
    const int sprite = symbol - '0' - FIRST_SPRITE_DIGIT;

    *tile = builder->level->outside;
    note_symbol(builder, spot, symbol);
    if (symbol == '1' || is_nothing(symbol))
        return true;
    tile->kind = TILE_FLOOR;
    note_hole(builder, spot);
    if (symbol == 'D' || symbol == 'd')
        return build_door(builder, spot, tile);
    return sprite < 0 || sprite >= SPRITE_DIGITS ||
           level_add_thing(builder->level,
                           (Thing){spot, builder->pictures[CUB_DIGIT_SPRITE + sprite]},
                           cub_scene_place(&builder->scene, spot), builder->error);
}

/* Fails at a second start, and leaves `first` as it is if there is none. */
static bool find_start(const Builder *builder, const char *letters, Place *first)
{
    Level *level = builder->level;

    for (int i = 0; i < level->width * level->height; i++) {
        const Spot spot = level_spot(level, i);
        const char *letter = strchr(letters, cub_scene_cell(&builder->scene, spot));

        if (letter == NULL)
            continue;
        if (first->line > 0)
            return error_at(builder->error, cub_scene_place(&builder->scene, spot),
                            "a second start; the first is at line %d, column %d", first->line,
                            first->column);
        *first = cub_scene_place(&builder->scene, spot);
        level->start = spot;
        level->facing = (Compass)(letter - letters);
    }
    return true;
}

static bool build_level(Builder *builder)
{
    Level *level = builder->level;
    const Place corner = cub_scene_place(&builder->scene, (Spot){0, 0});
    Place start = {0};

    level->width = builder->scene.width;
    level->height = builder->scene.height;
    level->tiles = NEW(Tile, level->width * level->height);
    level_name_after_file(level, corner.path);
    if (!dress(builder))
        return false;
    for (int i = 0; i < level->width * level->height; i++) {
        if (!build_cell(builder, level_spot(level, i), &level->tiles[i]))
            return false;
    }
    if (!find_start(builder, capital_starts, &start) ||
        (start.line == 0 && !find_start(builder, small_starts, &start)))
        return false;
    if (start.line == 0)
        return error_at(builder->error, corner, "the map has no start: one of N, S, E and W");
    return level_check_doors(level, corner, builder->error) &&
           roster_load(&builder->art, builder->error);
}

bool cub_read(Level *level, const char *path, ReadOptions options, Error *error)
{
    Builder builder = {.level = level,
                       .findings = options.findings,
                       .error = error,
                       .art = {level, path, options.stock_directory, cub_art_supplier(path)}};
    Text text;

    if (!text_read(&text, path, MOST_MIB, error))
        return false;
    if (strcmp(path_suffix(path), ".cub") != 0)
        findings_add(options.findings, FINDING_IN_TEXT, place_start(path),
                     "the name of a scene must end in .cub");

    const bool read =
        cub_scene_read(&builder.scene, &text, options.findings, error) && build_level(&builder);
    cub_scene_free(&builder.scene);
    text_free(&text);
    return read;
}
