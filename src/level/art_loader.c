#include "level/art_loader.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/image/xpm.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* A level may need 128 MiB for its pictures: two of the largest. */
enum { MAX_PIXELS = 2 * IMAGE_MAX_SIDE * IMAGE_MAX_SIDE };

static bool find_file(const ArtSource *source, const char *name, char path[PATH_CAPACITY])
{
    const bool has_suffix = strcasecmp(path_suffix(name), ".xpm") == 0;
    char file[PATH_CAPACITY];

    path_format(file, "%s%s", name, has_suffix ? "" : ".xpm");
    path_beside(path, source->map_path, file);
    if (file_exists(path))
        return true;

    for (char *letter = file; *letter != '\0'; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    path_format(path, "%s/%s", source->stock_directory, file);
    return file_exists(path);
}

static bool supply_image(const ArtSource *source, const char *name, Image *image, Error *error)
{
    const ArtSupplier *supplier = &source->supplier;

    if (supplier->supply == NULL)
        return error_set(error, "no picture '%s'", name);
    return supplier->supply(supplier->context, name, image, error);
}

static bool load_image(const ArtSource *source, const char *name, FileLocation location,
                       Image *image, Error *error)
{
    char path[PATH_CAPACITY];
    Rgb colour = RGB_BLACK;

    if (supply_image(source, name, image, error))
        return true;
    if (name[0] == '#') {
        if (!rgb_parse(name, &colour))
            return error_at(error, location, "'%s' is not a colour; write #RRGGBB", name);
        *image = image_plain(colour);
        return true;
    }
    if (!find_file(source, name, path))
        return error_at(error, location, "no XPM picture '%s' beside the map or in %s", name,
                        source->stock_directory);
    return xpm_read(image, path, error);
}

static int count_pixels(const Level *level)
{
    int pixels = 0;

    for (int i = 0; i < level->art_count; i++)
        pixels += level->art[i].image.width * level->art[i].image.height;
    return pixels;
}

/* Takes over the image. */
static ArtId append(Level *level, const char *name, Image image)
{
    const ArtId id = (ArtId)level->art_count;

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

static bool has_room_for(const Level *level, const char *name, Error *error)
{
    if (level->art_count == LEVEL_MAX_ART || count_pixels(level) >= MAX_PIXELS)
        return error_set(error, "too much art: the limit is %d pictures or %d pixels",
                         LEVEL_MAX_ART, MAX_PIXELS);
    return strlen(name) < LEVEL_NAME_CAPACITY ||
           error_set(error, "the name is longer than %d bytes", LEVEL_NAME_CAPACITY - 1);
}

bool art_load(const ArtSource *source, const char *name, FileLocation location, ArtId *id,
              Error *error)
{
    Image image = {0};

    if (find_loaded(source->level, name, id))
        return true;
    if (!has_room_for(source->level, name, error))
        return error_at(error, location, "%s", error->text);
    if (!load_image(source, name, location, &image, error))
        return false;
    *id = append(source->level, name, image);
    return true;
}

bool art_supply(const ArtSource *source, const char *name, ArtId *id, Error *error)
{
    Image image = {0};

    if (find_loaded(source->level, name, id))
        return true;
    if (!has_room_for(source->level, name, error) || !supply_image(source, name, &image, error))
        return false;
    *id = append(source->level, name, image);
    return true;
}

bool art_load_colour(const ArtSource *source, Rgb colour, ArtId *id, Error *error)
{
    char name[LEVEL_NAME_CAPACITY];

    snprintf(name, sizeof name, "#%06X", (unsigned)(image_unlit(colour) & RGB_WHITE));
    if (!art_load(source, name, location_start(source->map_path), id, error))
        return false;
    source->level->art[*id].is_shaded = true;
    return true;
}

void art_add_with_fallback(const ArtSource *source, const char *name, Rgb colour)
{
    const FileLocation location = location_start(source->map_path);
    const char *fallback =
        source->supplier.fallback != NULL ? source->supplier.fallback(name) : NULL;
    Image image = {0};
    Error ignored;
    const bool loaded =
        count_pixels(source->level) < MAX_PIXELS &&
        (load_image(source, name, location, &image, &ignored) ||
         (fallback != NULL && load_image(source, fallback, location, &image, &ignored)));

    if (!loaded)
        image = image_plain(colour);
    append(source->level, name, image);
}
