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

static bool is_own_file(const ArtSource *source, const char *path)
{
    const bool exists = file_exists(path);

    source->level->has_own_art |= exists;
    return exists;
}

static bool find_xpm_file(const ArtSource *source, const char *name, char path[PATH_CAPACITY])
{
    const bool has_suffix = strcasecmp(path_suffix(name), ".xpm") == 0;
    char file[PATH_CAPACITY];

    path_format(file, "%s%s", name, has_suffix ? "" : ".xpm");
    path_beside(path, source->level_path, file);
    if (is_own_file(source, path))
        return true;

    for (char *letter = file; *letter != '\0'; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    path_format(path, "%s/%s", source->stock_directory, file);
    return file_exists(path);
}

static bool is_png_name(const char *name)
{
    return strcasecmp(path_suffix(name), ".png") == 0;
}

/* The stock art has none, so it is looked for only beside the level. */
static bool find_png_file(const ArtSource *source, const char *name, char path[PATH_CAPACITY])
{
    char file[PATH_CAPACITY];

    path_format(file, "%s%s", name, is_png_name(name) ? "" : ".png");
    path_beside(path, source->level_path, file);
    return is_own_file(source, path);
}

static bool supply_image(const ArtSource *source, const char *name, Image *image, Error *error)
{
    /* This stands only if there is no supplier to give a better reason. */
    error_set(error, "no picture '%s'", name);
    for (const ArtSupplier *supplier = &source->supplier; supplier != NULL;
         supplier = supplier->next) {
        if (supplier->supply != NULL && supplier->supply(supplier->context, name, image, error)) {
            source->level->has_own_art = true;
            return true;
        }
    }
    return false;
}

static bool load_image(const ArtSource *source, const char *name, FileLocation location,
                       Image *image, Error *error)
{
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
    if (find_xpm_file(source, name, path))
        return xpm_read(image, path, error);
    if (find_png_file(source, name, path))
        return png_read(image, path, error);
    if (is_png_name(name))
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

/* NULL if no supplier has a fallback for the name. */
static const char *find_fallback(const ArtSource *source, const char *name)
{
    for (const ArtSupplier *supplier = &source->supplier; supplier != NULL;
         supplier = supplier->next) {
        const char *fallback = supplier->fallback != NULL ? supplier->fallback(name) : NULL;

        if (fallback != NULL)
            return fallback;
    }
    return NULL;
}

static Image load_image_or_fallback(const ArtSource *source, const char *name, Rgb colour)
{
    const FileLocation location = file_location_start(source->level_path);
    const char *fallback = find_fallback(source, name);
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

void art_supplier_free(const ArtSupplier *supplier)
{
    if (supplier->free_owned != NULL)
        supplier->free_owned(supplier->owned);
}
