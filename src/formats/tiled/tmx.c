/* Tiled's maps in XML. */
#include "formats/tiled/tiled_map.h"

#ifdef HAVE_EXPAT

#include "base/memory.h"

#include <expat.h>
#include <stdlib.h>
#include <strings.h>

enum { MAX_DEPTH = 64, DECIMAL = 10 };

typedef enum {
    TAG_MAP,
    TAG_TILESET,
    TAG_TILE,
    TAG_GROUP,
    TAG_LAYER,
    TAG_DATA,
    TAG_CHUNK,
    TAG_OBJECTGROUP,
    TAG_OBJECT,
    TAG_PROPERTY,
    TAG_OTHER,
} Tag;

static const char *const tag_names[] = {"map",    "tileset",  "tile",  "group",
                                        "layer",  "data",     "chunk", "objectgroup",
                                        "object", "property", NULL};

/* An element that is open. It begins as a copy of the one round it. */
typedef struct {
    Tag tag;
    bool is_solid, is_in_tileset;
    int64_t width, height; /* in tiles */
    int64_t tile;          /* the number of a tileset's first, or of this one */
    char name[MARK_CAPACITY], encoding[MARK_CAPACITY], compression[MARK_CAPACITY];
} Element;

typedef struct {
    TiledMap *map;
    XML_Parser parser;
    Element open[MAX_DEPTH + 1];
    int depth;
    FILE *stream; /* gathers `text` while a chunk is open; else NULL */
    FileData text;
    bool has_failed;
} Reader;

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes != NULL; attributes += 2) {
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    }
    return NULL;
}

static int64_t whole(const char **attributes, const char *name, int64_t otherwise)
{
    const char *value = attribute(attributes, name);

    return value != NULL ? strtoll(value, NULL, DECIMAL) % ((int64_t)UINT32_MAX + 1) : otherwise;
}

static void keep(char text[MARK_CAPACITY], const char **attributes, const char *name)
{
    const char *value = attribute(attributes, name);

    snprintf(text, MARK_CAPACITY, "%s", value != NULL ? value : "");
}

static bool begin_chunk(Reader *reader, const Element *element, const char **attributes)
{
    reader->stream = file_data_open(&reader->text);
    return tiled_map_add_chunk(reader->map, whole(attributes, "x", 0), whole(attributes, "y", 0),
                               element->width, element->height);
}

/* Fractions of a pixel do not matter. */
static void read_object(const Reader *reader, const Element *group, const char **attributes)
{
    const char *const names[] = {attribute(attributes, "name"), attribute(attributes, "type"),
                                 attribute(attributes, "class"), group->name};

    tiled_map_add_object(
        reader->map, names, COUNT_OF(names),
        (TiledShape){(double)whole(attributes, "x", 0), (double)whole(attributes, "y", 0),
                     (double)whole(attributes, "width", 0), (double)whole(attributes, "height", 0),
                     attribute(attributes, "gid") != NULL});
}

/* `owner` is the element round the list of properties. */
static void read_property(const Reader *reader, Element *owner, const char **attributes)
{
    static const char *const yes[] = {"true", "1", "yes", NULL};
    const char *value = attribute(attributes, "value");
    TiledMap *map = reader->map;

    if (!tiled_map_name_is_solid(attribute(attributes, "name")) || value == NULL ||
        text_find_word(value, yes) < 0)
        return;
    owner->is_solid |= owner->tag == TAG_GROUP;
    if (owner->tag == TAG_LAYER)
        map->layers[map->layer_count - 1].is_solid = true;
    if (owner->tag == TAG_TILE && owner->is_in_tileset)
        APPEND(map->solid_tiles, map->solid_tile_count, (uint32_t)owner->tile);
}

/* An element that is out of its place becomes TAG_OTHER. */
static bool begin_element(Reader *reader, Element *element, const char **attributes)
{
    TiledMap *map = reader->map;
    const Tag outer = element[-1].tag;

    element->width = whole(attributes, "width", element->width);
    element->height = whole(attributes, "height", element->height);
    if (element->tag == TAG_MAP) {
        map->is_infinite = whole(attributes, "infinite", 0) != 0;
        map->tile_width = (int)(whole(attributes, "tilewidth", 1) % INT16_MAX);
        map->tile_height = (int)(whole(attributes, "tileheight", 1) % INT16_MAX);
        return tiled_map_set_orientation(map, attribute(attributes, "orientation"));
    }
    if (element->tag == TAG_TILESET || (element->tag == TAG_TILE && outer == TAG_TILESET)) {
        element->is_in_tileset = true;
        element->tile = whole(attributes, "firstgid", element->tile) + whole(attributes, "id", 0);
    } else if (element->tag == TAG_LAYER && reader->stream == NULL) {
        return tiled_map_add_layer(map, attribute(attributes, "name"), element->is_solid);
    } else if (element->tag == TAG_DATA && outer == TAG_LAYER) {
        keep(element->encoding, attributes, "encoding");
        keep(element->compression, attributes, "compression");
        return map->is_infinite || begin_chunk(reader, element, attributes);
    } else if (element->tag == TAG_CHUNK && outer == TAG_DATA && reader->stream == NULL) {
        return begin_chunk(reader, element, attributes);
    } else if (element->tag == TAG_TILE && reader->stream != NULL) {
        return tiled_map_add_tile(map, whole(attributes, "gid", 0));
    } else if (element->tag == TAG_OBJECTGROUP) {
        keep(element->name, attributes, "name");
    } else if (element->tag == TAG_OBJECT && !element->is_in_tileset) {
        read_object(reader, &element[-1], attributes);
    } else if (element->tag == TAG_PROPERTY && reader->depth > 2) {
        read_property(reader, &element[-2], attributes);
    } else if (element->tag != TAG_GROUP) {
        element->tag = TAG_OTHER;
    }
    return true;
}

static void stop_unless(Reader *reader, bool holds)
{
    reader->has_failed |= !holds;
    if (!holds)
        XML_StopParser(reader->parser, XML_FALSE);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    Reader *reader = context;
    const int tag = text_find_word(name, tag_names);

    reader->map->location.line = (int)XML_GetCurrentLineNumber(reader->parser);
    if (reader->depth == MAX_DEPTH) {
        stop_unless(reader,
                    error_at(reader->map->error, reader->map->location, "is nested too deeply"));
        return;
    }

    Element *element = &reader->open[++reader->depth];
    *element = element[-1];
    element->tag = tag > TAG_MAP || (tag == TAG_MAP && reader->depth == 1) ? (Tag)tag : TAG_OTHER;
    stop_unless(reader, begin_element(reader, element, attributes));
}

static void on_text(void *context, const char *text, int length)
{
    const Reader *reader = context;

    if (reader->stream != NULL)
        fwrite(text, 1, (size_t)length, reader->stream);
}

static void end_chunk(Reader *reader)
{
    const Element *element = &reader->open[reader->depth];

    file_data_close(reader->stream);
    reader->stream = NULL;
    if (!reader->has_failed)
        stop_unless(reader, tiled_map_decode(reader->map, reader->text.bytes, element->encoding,
                                             element->compression));
    free(reader->text.bytes);
}

static void on_end(void *context, const char *name)
{
    Reader *reader = context;
    const Tag tag = reader->open[reader->depth].tag;

    (void)name;
    if (reader->stream != NULL && (tag == TAG_DATA || tag == TAG_CHUNK))
        end_chunk(reader);
    reader->depth--;
}

bool tmx_read(TiledMap *map, const LevelFile *file)
{
    Reader reader = {.map = map, .parser = XML_ParserCreate(NULL), .open = {{.tag = TAG_OTHER}}};

    /* XML allows nothing before its declaration, but people leave blank lines and titles there. */
    const char *start = memchr(file->bytes, '<', file->size);
    const size_t skipped = start != NULL && file->text != NULL ? (size_t)(start - file->bytes) : 0;

    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    if (XML_Parse(reader.parser, file->bytes + skipped, (int)(file->size - skipped), XML_TRUE) !=
            XML_STATUS_OK &&
        !reader.has_failed)
        reader.has_failed =
            !error_at(map->error,
                      (FileLocation){file->path, (int)XML_GetCurrentLineNumber(reader.parser),
                                     (int)XML_GetCurrentColumnNumber(reader.parser) + 1},
                      "the XML is faulty: %s", XML_ErrorString(XML_GetErrorCode(reader.parser)));
    if (reader.stream != NULL)
        end_chunk(&reader);
    XML_ParserFree(reader.parser);
    return !reader.has_failed;
}

#else

bool tmx_read(TiledMap *map, const LevelFile *file)
{
    (void)file;
    return error_at(map->error, map->location,
                    "is a map from Tiled, and this dimhall was built without expat");
}

#endif
