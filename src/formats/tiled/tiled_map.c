#include "formats/tiled/tiled_map.h"

#include "base/base64.h"
#include "base/byte_reader.h"
#include "base/memory.h"
#include "base/string_append.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#ifdef HAVE_ZLIB
#include <zlib.h>
#endif

enum { TILE_BYTES = 4, TILE_NUMBER_MASK = 0x0FFFFFFF, MAX_OFFSET = 16384 };

bool tiled_map_set_orientation(TiledMap *map, const char *orientation)
{
    map->is_isometric = orientation != NULL && strcmp(orientation, "isometric") == 0;
    return orientation == NULL || map->is_isometric || strcmp(orientation, "orthogonal") == 0 ||
           error_at(map->error, map->location, "the map is %s, so it is no grid of squares",
                    orientation);
}

bool tiled_map_add_layer(TiledMap *map, const char *name, bool is_solid)
{
    TiledLayer layer = {.line = map->location.line, .is_solid = is_solid};

    if (map->layer_count == TILED_MAX_LAYERS)
        return error_at(map->error, map->location, "too many layers: the limit is %d",
                        TILED_MAX_LAYERS);
    string_append(layer.name, sizeof layer.name, "%s", name != NULL ? name : "");
    APPEND(map->layers, map->layer_count, layer);
    return true;
}

bool tiled_map_add_chunk(TiledMap *map, int64_t x, int64_t y, int64_t width, int64_t height)
{
    TiledLayer *layer = &map->layers[map->layer_count - 1];

    if (width < 1 || height < 1)
        return error_at(map->error, map->location, "the layer has no width or no height");
    if (width > LEVEL_MAX_SIDE || height > LEVEL_MAX_SIDE || x < -MAX_OFFSET || x > MAX_OFFSET ||
        y < -MAX_OFFSET || y > MAX_OFFSET)
        return error_at(map->error, map->location, "the grid is too large: the limit is %dx%d",
                        LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    map->tile_count += width * height;
    if (map->tile_count > TILED_MAX_TILES)
        return error_at(map->error, map->location, "too many tiles: the limit is %d in all layers",
                        TILED_MAX_TILES);
    APPEND(
        layer->chunks, layer->chunk_count,
        ((TiledChunk){(int)x, (int)y, (int)width, (int)height, NEW(uint32_t, width * height), 0}));
    return true;
}

static TiledChunk *last_chunk(const TiledMap *map)
{
    const TiledLayer *layer = &map->layers[map->layer_count - 1];

    return &layer->chunks[layer->chunk_count - 1];
}

static bool refuse_count(const TiledMap *map)
{
    return error_at(map->error, map->location, "the layer's data is not of %dx%d tiles",
                    last_chunk(map)->width, last_chunk(map)->height);
}

bool tiled_map_add_tile(TiledMap *map, int64_t number)
{
    TiledChunk *chunk = last_chunk(map);

    if (chunk->count == chunk->width * chunk->height)
        return refuse_count(map);
    chunk->tiles[chunk->count++] = (uint32_t)number & TILE_NUMBER_MASK;
    return true;
}

static bool decode_csv(TiledMap *map, const char *text)
{
    enum { DECIMAL = 10 };
    static const char gaps[] = ", \t\r\n";

    for (char *end = NULL; *(text += strspn(text, gaps)) != '\0'; text = end) {
        const int64_t number = strtoll(text, &end, DECIMAL);

        if (end == text)
            return error_at(map->error, map->location,
                            "the layer's data has more than numbers in it");
        if (!tiled_map_add_tile(map, number))
            return false;
    }
    return true;
}

/* Nothing is unpacked past the size that the chunk should have. */
static bool decompress(const TiledMap *map, FileData *data)
{
#ifdef HAVE_ZLIB
    enum { EITHER_HEADER = 32 };
    const uInt size = (uInt)(last_chunk(map)->width * last_chunk(map)->height * TILE_BYTES);
    Bytef *bytes = NEW(Bytef, size);
    z_stream stream = {.next_in = (Bytef *)data->bytes,
                       .avail_in = (uInt)data->size,
                       .next_out = bytes,
                       .avail_out = size};
    const bool is_whole = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) == Z_OK &&
                          inflate(&stream, Z_FINISH) == Z_STREAM_END;

    inflateEnd(&stream);
    free(data->bytes);
    *data = (FileData){(char *)bytes, size - stream.avail_out};
    return is_whole ||
           error_at(map->error, map->location, "the layer's compressed data is damaged");
#else
    (void)data;
    return error_at(map->error, map->location,
                    "the layer is compressed, and this dimhall was built without zlib");
#endif
}

static bool decode_binary(TiledMap *map, const char *text, const char *compression)
{
    const bool is_compressed = compression != NULL && compression[0] != '\0';

    if (is_compressed && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        return error_at(map->error, map->location,
                        "the layer is compressed with %s; in the map's properties, set Tile Layer "
                        "Format to CSV, or to Base64 with zlib",
                        compression);

    FileData data = base64_decode(text);
    bool is_read = !is_compressed || decompress(map, &data);
    ByteReader reader = {.bytes = (const uint8_t *)data.bytes, .size = data.size};
    while (is_read && reader.at + TILE_BYTES <= reader.size)
        is_read = tiled_map_add_tile(map, byte_reader_u32(&reader));
    free(data.bytes);
    return is_read;
}

bool tiled_map_decode(TiledMap *map, const char *text, const char *encoding,
                      const char *compression)
{
    const bool is_binary = encoding != NULL && strcmp(encoding, "base64") == 0;

    if (!(is_binary ? decode_binary(map, text, compression) : decode_csv(map, text)))
        return false;
    return last_chunk(map)->count == last_chunk(map)->width * last_chunk(map)->height ||
           refuse_count(map);
}

/* "PlayerStart" and "level_exit" are two words each, and "enemy spawn" is no start. */
static MarkRole role_of_name(const char *name)
{
    static const char *const fillers[] = {"point", "pos",   "position", "level",
                                          "the",   "spawn", NULL};
    MarkRole found = MARK_UNKNOWN;
    bool spawns = false;

    for (int length = 0; *name != '\0'; name += int_max(length, 1)) {
        length = 0;
        while (isalpha((unsigned char)name[length]) &&
               !(length > 0 && isupper((unsigned char)name[length]) &&
                 islower((unsigned char)name[length - 1])))
            length++;

        const FilePath word = path_of("%.*s", length, name);
        const MarkRole role = mark_role_of_word(word.text);
        spawns |= strcasecmp(word.text, "spawn") == 0;
        if (role == MARK_START || role == MARK_EXIT)
            found = found == MARK_EXIT ? found : role;
        else if (length > 0 && role != MARK_DOOR && text_find_word(word.text, fillers) < 0)
            return MARK_UNKNOWN;
    }
    return found == MARK_UNKNOWN && spawns ? MARK_START : found;
}

void tiled_map_add_object(TiledMap *map, const char *const names[], int count, TiledShape shape)
{
    for (int i = 0; i < count; i++) {
        const MarkRole role = names[i] != NULL ? role_of_name(names[i]) : MARK_UNKNOWN;

        if (role != MARK_UNKNOWN && !map->has_ends[role == MARK_EXIT]) {
            map->has_ends[role == MARK_EXIT] = true;
            map->ends[role == MARK_EXIT] = shape;
        }
        if (role != MARK_UNKNOWN)
            return;
    }
}

bool tiled_map_name_is_solid(const char *name)
{
    static const char *const stems[] = {"wall",  "colli",    "solid",
                                        "block", "obstacle", "impassable"};
    static const char *const denials[] = {"no", "un", "back", "wallpaper"};

    for (int i = 0; i < COUNT_OF(denials) && name != NULL; i++) {
        if (strncasecmp(name, denials[i], strlen(denials[i])) == 0)
            return false;
    }
    for (; name != NULL && *name != '\0'; name++) {
        for (int i = 0; i < COUNT_OF(stems); i++) {
            if (strncasecmp(name, stems[i], strlen(stems[i])) == 0)
                return true;
        }
    }
    return false;
}

void tiled_map_free(TiledMap *map)
{
    for (int i = 0; i < map->layer_count; i++) {
        for (int k = 0; k < map->layers[i].chunk_count; k++)
            free(map->layers[i].chunks[k].tiles);
        free(map->layers[i].chunks);
    }
    free(map->layers);
    free(map->solid_tiles);
}
