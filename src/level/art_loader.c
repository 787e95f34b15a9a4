#include "level/art_loader.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/image/png.h"
#include "level/image/xpm.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* No more images are loaded once a level has this many pixels: 128 MiB, or two of the largest. */
enum { MAX_PIXELS = 2 * IMAGE_MAX_SIDE * IMAGE_MAX_SIDE };

/* The name may have its suffix already. `file` gets it with the suffix, and `path` in full. */
static bool find_beside_level(const ArtSource *source, const char *name, const char *suffix,
                              char file[PATH_CAPACITY], char path[PATH_CAPACITY])
{
    path_format(file, "%s%s", name, strcasecmp(path_suffix(name), suffix) == 0 ? "" : suffix);
    path_beside(path, source->level_path, file);

    const bool exists = file_exists(path);
    source->level->has_own_art |= exists;
    return exists;
}

/* The stock art is all XPM, and its names are in lower case. */
static bool find_in_stock(const ArtSource *source, char *file, char path[PATH_CAPACITY])
{
    for (char *letter = file; *letter != '\0'; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    path_format(path, "%s/%s", source->stock_directory, file);
    return file_exists(path);
}

static bool supply_image(const ArtSource *source, const char *name, Image *image, Error *error)
{
    if (source->supplier.supply == NULL)
        return error_set(error, "no picture '%s'", name);
    if (!source->supplier.supply(source->supplier.context, name, image, error))
        return false;
    source->level->has_own_art = true;
    return true;
}

static bool load_image(const ArtSource *source, const char *name, FileLocation location,
                       Image *image, Error *error)
{
    char file[PATH_CAPACITY];
    char path[PATH_CAPACITY];
    Rgb colour = RGB_BLACK;

    if (supply_image(source, name, image, error))
        return true;
    if (name[0] == '#' || source->stock_directory == NULL) {
        if (name[0] == '#' && !rgb_parse(name, &colour))
            return error_at(error, location, "'%s' is not a colour; write #RRGGBB", name);
        *image = image_solid(colour);
        return true;
    }
    if (find_beside_level(source, name, ".xpm", file, path) || find_in_stock(source, file, path))
        return xpm_read(image, path, error);
    if (find_beside_level(source, name, ".png", file, path))
        return png_read(image, path, error);
    if (strcasecmp(path_suffix(name), ".png") == 0)
        return error_at(error, location, "no PNG picture '%s' beside the map", name);
    return error_at(error, location, "no XPM picture '%s' beside the map or in %s", name,
                    source->stock_directory);
}

static int count_pixels(const Level *level)
{
    int pixels = 0;

    for (int i = 0; i < level->art_count; i++)
        pixels += level->art[i].image.width * level->art[i].image.height;
    return pixels;
}

/* Takes over the image. */
static ArtId append_art(Level *level, const char *name, Image image)
{
    const ArtId id = (ArtId)level->art_count;

    assert(level->art_count < LEVEL_MAX_ART);
    image_pack(&image);
    level->art = memory_grow(level->art, level->art_count++, sizeof(Art));
    level->art[id] = (Art){.image = image, .faces = {id, id, id, id}};
    snprintf(level->art[id].name, LEVEL_NAME_CAPACITY, "%s", name);
    return id;
}

static bool find_loaded(const Level *level, const char *name, ArtId *id)
{
    for (int i = 0; i < level->art_count; i++) {
        if (strcmp(level->art[i].name, name) == 0) {
            *id = (ArtId)i;
            return true;
        }
    }
    return false;
}

static bool check_limits(const Level *level, const char *name, Error *error)
{
    if (level->art_count == LEVEL_MAX_ART || count_pixels(level) >= MAX_PIXELS)
        return error_set(error, "too much art: the limit is %d pictures or %d pixels",
                         LEVEL_MAX_ART, MAX_PIXELS);
    if (strlen(name) >= LEVEL_NAME_CAPACITY)
        return error_set(error, "the name is longer than %d bytes", LEVEL_NAME_CAPACITY - 1);
    return true;
}

bool art_load(const ArtSource *source, const char *name, FileLocation location, ArtId *id,
              Error *error)
{
    Image image = {0};
    Error cause;

    if (find_loaded(source->level, name, id))
        return true;
    if (!check_limits(source->level, name, &cause))
        return error_at(error, location, "%s", cause.text);
    if (!load_image(source, name, location, &image, error))
        return false;
    *id = append_art(source->level, name, image);
    return true;
}

bool art_load_supplied(const ArtSource *source, const char *name, ArtId *id, Error *error)
{
    Image image = {0};

    if (find_loaded(source->level, name, id))
        return true;
    if (!check_limits(source->level, name, error) || !supply_image(source, name, &image, error))
        return false;
    *id = append_art(source->level, name, image);
    return true;
}

bool art_load_colour(const ArtSource *source, Rgb colour, ArtId *id, Error *error)
{
    char name[LEVEL_NAME_CAPACITY];

    snprintf(name, sizeof name, "#%06X", (unsigned)(image_without_glow(colour) & RGB_WHITE));
    if (!art_load(source, name, file_location_start(source->level_path), id, error))
        return false;
    source->level->art[*id].is_shaded = true;
    return true;
}

static Image load_image_or_fallback(const ArtSource *source, const char *name, Rgb colour)
{
    const FileLocation location = file_location_start(source->level_path);
    const char *fallback =
        source->supplier.fallback != NULL ? source->supplier.fallback(name) : NULL;
    Image image = {0};
    Error ignored;

    if (count_pixels(source->level) >= MAX_PIXELS)
        return image_solid(colour);
    if (load_image(source, name, location, &image, &ignored))
        return image;
    if (fallback != NULL && load_image(source, fallback, location, &image, &ignored))
        return image;
    return image_solid(colour);
}

void art_add_with_fallback(const ArtSource *source, const char *name, Rgb colour)
{
    append_art(source->level, name, load_image_or_fallback(source, name, colour));
}
