#include "level/image/xpm.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/string_append.h"
#include "base/text_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_FILE_MIB = 80, MAX_COLOURS = 1 << 20, MAX_KEY_BYTES = 4, NAME_CAPACITY = 64 };

/* One line of the colour table. */
typedef struct {
    uint32_t key; /* its characters, packed */
    Rgb pixel;
} ColourEntry;

typedef struct {
    char *at;
    char *line_start;
    FileLocation location; /* of the last string taken */
    Error *error;
    int key_bytes;
    int colour_count;
    ColourEntry *colours; /* sorted by key */
} Reader;

/* The X11 colour names that image editors write into XPM files. */
static const struct {
    const char *name;
    Rgb colour;
} named_colours[] = {
    {.name = "beige", .colour = 0xF5F5DC},         {.name = "black", .colour = 0x000000},
    {.name = "blue", .colour = 0x0000FF},          {.name = "brown", .colour = 0xA52A2A},
    {.name = "chocolate", .colour = 0xD2691E},     {.name = "cyan", .colour = 0x00FFFF},
    {.name = "darkblue", .colour = 0x00008B},      {.name = "darkcyan", .colour = 0x008B8B},
    {.name = "darkgray", .colour = 0xA9A9A9},      {.name = "darkgreen", .colour = 0x006400},
    {.name = "darkgrey", .colour = 0xA9A9A9},      {.name = "darkred", .colour = 0x8B0000},
    {.name = "darkslategray", .colour = 0x2F4F4F}, {.name = "dimgray", .colour = 0x696969},
    {.name = "dimgrey", .colour = 0x696969},       {.name = "firebrick", .colour = 0xB22222},
    {.name = "forestgreen", .colour = 0x228B22},   {.name = "gainsboro", .colour = 0xDCDCDC},
    {.name = "gold", .colour = 0xFFD700},          {.name = "goldenrod", .colour = 0xDAA520},
    {.name = "gray", .colour = 0xBEBEBE},          {.name = "green", .colour = 0x00FF00},
    {.name = "grey", .colour = 0xBEBEBE},          {.name = "ivory", .colour = 0xFFFFF0},
    {.name = "khaki", .colour = 0xF0E68C},         {.name = "lightgray", .colour = 0xD3D3D3},
    {.name = "lightgrey", .colour = 0xD3D3D3},     {.name = "limegreen", .colour = 0x32CD32},
    {.name = "magenta", .colour = 0xFF00FF},       {.name = "maroon", .colour = 0xB03060},
    {.name = "mediumblue", .colour = 0x0000CD},    {.name = "navy", .colour = 0x000080},
    {.name = "orange", .colour = 0xFFA500},        {.name = "peru", .colour = 0xCD853F},
    {.name = "pink", .colour = 0xFFC0CB},          {.name = "purple", .colour = 0xA020F0},
    {.name = "red", .colour = 0xFF0000},           {.name = "royalblue", .colour = 0x4169E1},
    {.name = "saddlebrown", .colour = 0x8B4513},   {.name = "salmon", .colour = 0xFA8072},
    {.name = "seagreen", .colour = 0x2E8B57},      {.name = "sienna", .colour = 0xA0522D},
    {.name = "skyblue", .colour = 0x87CEEB},       {.name = "slategray", .colour = 0x708090},
    {.name = "snow", .colour = 0xFFFAFA},          {.name = "steelblue", .colour = 0x4682B4},
    {.name = "tan", .colour = 0xD2B48C},           {.name = "tomato", .colour = 0xFF6347},
    {.name = "turquoise", .colour = 0x40E0D0},     {.name = "violet", .colour = 0xEE82EE},
    {.name = "wheat", .colour = 0xF5DEB3},         {.name = "white", .colour = 0xFFFFFF},
    {.name = "whitesmoke", .colour = 0xF5F5F5},    {.name = "yellow", .colour = 0xFFFF00},
};

/* "gray0" to "gray100", also spelled with an e. */
static bool grey_from_name(const char *name, Rgb *colour)
{
    enum { PREFIX_BYTES = 4, MAX_PERCENT = 100 };
    int percent = 0;

    if (strncasecmp(name, "gray", PREFIX_BYTES) != 0 &&
        strncasecmp(name, "grey", PREFIX_BYTES) != 0)
        return false;
    if (!text_to_int(name + PREFIX_BYTES, 0, MAX_PERCENT, &percent))
        return false;

    /* X11's table rounds the halves at 50% and 90% down, and the other halves up. */
    const bool rounds_down = percent == 50 || percent == 90;
    const int level = (percent * CHANNEL_MAX + MAX_PERCENT / 2 - rounds_down) / MAX_PERCENT;
    *colour = rgb_grey(level);
    return true;
}

/* Looks up a name written without spaces, in any letter case. False if it is unknown. */
static bool colour_from_name(const char *name, Rgb *colour)
{
    for (int i = 0; i < COUNT_OF(named_colours); i++) {
        if (strcasecmp(name, named_colours[i].name) == 0) {
            *colour = named_colours[i].colour;
            return true;
        }
    }
    return grey_from_name(name, colour);
}

static void advance_to(Reader *reader, const char *target)
{
    for (; reader->at < target; reader->at++) {
        const char *at = reader->at;

        if (at[0] == '\n' || (at[0] == '\r' && at[1] != '\n')) {
            reader->location.line++;
            reader->line_start = reader->at + 1;
        }
    }
}

/* The position past the comment that starts at `at`, or else past one character. */
static const char *skip_token(const char *at)
{
    if (strncmp(at, "//", 2) == 0)
        return at + strcspn(at, "\r\n");
    if (strncmp(at, "/*", 2) != 0)
        return at + 1;

    const char *close = strstr(at + 2, "*/");
    return close != NULL ? close + 2 : strchr(at, '\0');
}

/* Cuts out the next quoted string. NULL, with an error that names `wanted`, if there is none. */
static char *next_string(Reader *reader, const char *wanted)
{
    while (*reader->at != '\0' && *reader->at != '"')
        advance_to(reader, skip_token(reader->at));
    reader->location.column = (int)(reader->at - reader->line_start) + 1;
    if (*reader->at == '\0') {
        error_at(reader->error, reader->location, "the file ends before %s", wanted);
        return NULL;
    }

    char *string = reader->at + 1;
    char *end = string + strcspn(string, "\"\r\n");
    if (*end != '"') {
        error_at(reader->error, reader->location, "the string has no closing quote");
        return NULL;
    }
    *end = '\0';
    reader->at = end + 1;
    return string;
}

static bool read_header(Reader *reader, Image *image)
{
    char *cursor = next_string(reader, "an XPM header");
    int *const fields[] = {&image->width, &image->height, &reader->colour_count,
                           &reader->key_bytes};

    if (cursor == NULL)
        return false;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        const char *word = text_next_word(&cursor);

        if (word == NULL || !text_to_int(word, 1, INT32_MAX, fields[i]))
            return error_at(reader->error, reader->location,
                            "expected an XPM header: width, height, colours and key length");
    }
    if (image->width > IMAGE_MAX_SIDE || image->height > IMAGE_MAX_SIDE)
        return error_at(reader->error, reader->location, "%dx%d is too large: the limit is %dx%d",
                        image->width, image->height, IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
    if (reader->colour_count > MAX_COLOURS || reader->key_bytes > MAX_KEY_BYTES)
        return error_at(reader->error, reader->location,
                        "the limit is %d colours with keys of %d characters", MAX_COLOURS,
                        MAX_KEY_BYTES);
    return true;
}

static uint32_t key_at(const Reader *reader, const char *characters)
{
    uint32_t key = 0;

    for (int i = 0; i < reader->key_bytes; i++)
        key = key << CHAR_BIT | (unsigned char)characters[i];
    return key;
}

static int compare_entries(const void *left, const void *right)
{
    return int64_compare(((const ColourEntry *)left)->key, ((const ColourEntry *)right)->key);
}

/* An entry may give values for several kinds of display. Joins the words of the best one. */
static void pick_colour_name(char *cursor, char name[NAME_CAPACITY])
{
    /* Symbolic (never used), monochrome, four greys, greys and colour. */
    static const char *const worst_first[] = {"s", "m", "g4", "g", "c", NULL};
    int best = 0;
    int current = 0;
    const char *word = NULL;

    name[0] = '\0';
    while ((word = text_next_word(&cursor)) != NULL) {
        const int display = text_find_word(word, worst_first);

        if (display > best) {
            best = display;
            name[0] = '\0';
        }
        if (display >= 0)
            current = display;
        else if (current == best && best > 0)
            string_append(name, NAME_CAPACITY, "%s", word);
    }
}

static bool read_colour_entry(Reader *reader, ColourEntry *entry)
{
    char *string = next_string(reader, "the last colour");
    char name[NAME_CAPACITY];
    Rgb colour = RGB_BLACK;

    if (string == NULL)
        return false;
    if (strlen(string) <= (size_t)reader->key_bytes)
        return error_at(reader->error, reader->location, "expected a key, 'c' and a colour");

    entry->key = key_at(reader, string);
    pick_colour_name(string + reader->key_bytes, name);
    if (strcasecmp(name, "none") == 0)
        return true;
    if (!rgb_parse(name, &colour) && !colour_from_name(name, &colour))
        return error_at(reader->error, reader->location,
                        "unknown colour '%s'; write it as c #RRGGBB", name);
    entry->pixel = IMAGE_OPAQUE | colour;
    return true;
}

static bool read_row(Reader *reader, Rgb *pixels, int width)
{
    const char *string = next_string(reader, "the last row of pixels");
    const int wanted = width * reader->key_bytes;

    if (string == NULL)
        return false;
    if (strlen(string) != (size_t)wanted)
        return error_at(reader->error, reader->location,
                        "the row has %zu characters where the header calls for %d", strlen(string),
                        wanted);

    for (int at = 0; at < wanted; at += reader->key_bytes) {
        const ColourEntry sought = {.key = key_at(reader, string + at)};
        const ColourEntry *found = bsearch(&sought, reader->colours, (size_t)reader->colour_count,
                                           sizeof sought, compare_entries);

        if (found == NULL) {
            reader->location.column += 1 + at;
            return error_at(reader->error, reader->location, "'%.*s' is not among the colours",
                            reader->key_bytes, string + at);
        }
        *pixels++ = found->pixel;
    }
    return true;
}

static bool read_image(Reader *reader, Image *image)
{
    if (!read_header(reader, image))
        return false;

    reader->colours = NEW(ColourEntry, reader->colour_count);
    for (int i = 0; i < reader->colour_count; i++) {
        if (!read_colour_entry(reader, &reader->colours[i]))
            return false;
    }
    qsort(reader->colours, (size_t)reader->colour_count, sizeof(ColourEntry), compare_entries);

    image->pixels = NEW(Rgb, image->width * image->height);
    for (int y = 0; y < image->height; y++) {
        if (!read_row(reader, &image->pixels[y * image->width], image->width))
            return false;
    }
    return true;
}

bool xpm_read(Image *image, const char *path, Error *error)
{
    FileData data;

    *image = (Image){0};
    if (!file_read(&data, path, MAX_FILE_MIB, error))
        return false;

    Reader reader = {.at = data.bytes,
                     .line_start = data.bytes,
                     .location = file_location_start(path),
                     .error = error};
    bool read = false;
    if (strlen(data.bytes) == data.size)
        read = read_image(&reader, image);
    else
        error_at(error, reader.location, "not an XPM picture in plain text");
    if (!read)
        image_free(image);
    free(reader.colours);
    free(data.bytes);
    return read;
}
