#include "level/image/xpm.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "base/text_file.h"
#include "base/vfs.h"
#include "level/image/colour_names.h"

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
    if (!rgb_parse(name, &colour) && !colour_names_find(name, &colour))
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
    if (!vfs_read(&data, path, MAX_FILE_MIB, error))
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
