/* Tiled's maps in JSON. */
#include "formats/tiled/tiled_map.h"

#ifdef HAVE_JANSSON

#include "base/memory.h"

#include <jansson.h>

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static int64_t whole_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static double number_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static bool says_solid(const char *name, const json_t *value)
{
    static const char *const yes[] = {"true", "1", "yes", NULL};

    return tiled_map_name_is_solid(name) &&
           (json_is_true(value) || json_integer_value(value) == 1 ||
            (json_is_string(value) && text_find_word(json_string_value(value), yes) >= 0));
}

/* Properties are a list since Tiled 1.2, and were an object before. */
static bool has_solid_property(json_t *properties)
{
    const char *name = NULL;
    json_t *value = NULL;
    bool is_solid = false;

    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);

        is_solid |= says_solid(text_at(property, "name"), json_object_get(property, "value"));
    }
    json_object_foreach(properties, name, value)
    {
        is_solid |= says_solid(name, value);
    }
    return is_solid;
}

static void read_tileset(TiledMap *map, const json_t *tileset)
{
    const json_t *tiles = json_object_get(tileset, "tiles");
    const uint32_t first = (uint32_t)whole_at(tileset, "firstgid");
    const char *id = NULL;
    json_t *properties = NULL;
    int number = 0;

    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);

        if (has_solid_property(json_object_get(tile, "properties")))
            APPEND(map->solid_tiles, map->solid_tile_count, first + (uint32_t)whole_at(tile, "id"));
    }
    json_object_foreach(json_object_get(tileset, "tileproperties"), id, properties)
    {
        if (has_solid_property(properties) && text_to_int(id, 0, INT32_MAX, &number))
            APPEND(map->solid_tiles, map->solid_tile_count, first + (uint32_t)number);
    }
}

static bool read_chunk(TiledMap *map, const json_t *layer, const json_t *chunk)
{
    const json_t *data = json_object_get(chunk, "data");
    bool is_read = tiled_map_add_chunk(map, whole_at(chunk, "x"), whole_at(chunk, "y"),
                                       whole_at(chunk, "width"), whole_at(chunk, "height"));

    for (size_t i = 0; i < json_array_size(data) && is_read; i++)
        is_read = tiled_map_add_tile(map, json_integer_value(json_array_get(data, i)));
    return is_read && tiled_map_decode(map, json_is_string(data) ? json_string_value(data) : "",
                                       json_is_string(data) ? text_at(layer, "encoding") : NULL,
                                       text_at(layer, "compression"));
}

static bool read_tile_layer(TiledMap *map, const json_t *layer, bool is_solid)
{
    const json_t *chunks = json_object_get(layer, "chunks");
    bool is_read = tiled_map_add_layer(map, text_at(layer, "name"), is_solid) &&
                   (chunks != NULL || read_chunk(map, layer, layer));

    for (size_t i = 0; i < json_array_size(chunks) && is_read; i++)
        is_read = read_chunk(map, layer, json_array_get(chunks, i));
    return is_read;
}

static void read_objects(TiledMap *map, const json_t *layer)
{
    const json_t *objects = json_object_get(layer, "objects");

    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        const char *const names[] = {text_at(object, "name"), text_at(object, "type"),
                                     text_at(object, "class"), text_at(layer, "name")};

        tiled_map_add_object(map, names, COUNT_OF(names),
                             (TiledShape){number_at(object, "x"), number_at(object, "y"),
                                          number_at(object, "width"), number_at(object, "height"),
                                          json_object_get(object, "gid") != NULL});
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): jansson limits the depth of what it parses */
static bool read_layers(TiledMap *map, const json_t *group, bool is_group_solid)
{
    const json_t *layers = json_object_get(group, "layers");
    bool is_read = true;

    for (size_t i = 0; i < json_array_size(layers) && is_read; i++) {
        const json_t *layer = json_array_get(layers, i);
        const bool is_solid =
            is_group_solid || has_solid_property(json_object_get(layer, "properties"));

        read_objects(map, layer);
        if (json_object_get(layer, "data") != NULL || json_object_get(layer, "chunks") != NULL)
            is_read = read_tile_layer(map, layer, is_solid);
        else
            is_read = read_layers(map, layer, is_solid);
    }
    return is_read;
}

/* What stands round the outer braces is left out, such as a byte order mark or a title. */
bool tmj_read(TiledMap *map, const LevelFile *file)
{
    const char *start = memchr(file->bytes, '{', file->size);
    json_error_t fault;
    json_t *root = json_loadb(start, file->size - (size_t)(start - file->bytes),
                              JSON_DISABLE_EOF_CHECK, &fault);

    if (root == NULL)
        return error_at(
            map->error,
            (FileLocation){file->path, int_max(fault.line, 1), int_max(fault.column, 1)},
            "the JSON is faulty: %s", fault.text);

    const json_t *tilesets = json_object_get(root, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++)
        read_tileset(map, json_array_get(tilesets, i));
    map->is_infinite = json_is_true(json_object_get(root, "infinite"));
    map->tile_width = (int)(whole_at(root, "tilewidth") % INT16_MAX);
    map->tile_height = (int)(whole_at(root, "tileheight") % INT16_MAX);

    const bool is_read = tiled_map_set_orientation(map, text_at(root, "orientation")) &&
                         read_layers(map, root, false);
    json_decref(root);
    return is_read;
}

#else

bool tmj_read(TiledMap *map, const LevelFile *file)
{
    (void)file;
    return error_at(map->error, map->location,
                    "is a map from Tiled, and this dimhall was built without jansson");
}

#endif
