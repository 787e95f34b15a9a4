#include "level/art.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/xpm.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* A level may need 128 MiB for its pictures: two of the largest. */
enum { MOST_PIXELS = 2 * IMAGE_MOST_SIDE * IMAGE_MOST_SIDE };

static bool find_file(const ArtSource *source, const char *name, char path[PATH_CAPACITY])
{
    const char *dot = strrchr(name, '.');
    const bool has_suffix = dot != NULL && strcasecmp(dot, ".xpm") == 0;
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

static bool load_image(const ArtSource *source, const char *name, Place place, Image *image,
                       Error *error)
{
    char path[PATH_CAPACITY];
    Rgb colour = RGB_BLACK;

    if (name[0] == '#') {
        if (!rgb_parse(name, &colour))
            return error_at(error, place, "'%s' is not a colour; write #RRGGBB", name);
        *image = image_plain(colour);
        return true;
    }
    if (!find_file(source, name, path))
        return error_at(error, place, "no XPM picture '%s' beside the map or in %s", name,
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

static void append(Level *level, const Art *art)
{
    level->art = memory_grow(level->art, level->art_count, sizeof *art);
    level->art[level->art_count] = *art;
    image_pack(&level->art[level->art_count++].image);
}

bool art_load(const ArtSource *source, const char *name, Place place, ArtId *id, Error *error)
{
    Level *level = source->level;
    Art art = {0};

    for (int i = 0; i < level->art_count; i++) {
        if (strcmp(level->art[i].name, name) == 0) {
            *id = (ArtId)i;
            return true;
        }
    }
    if (level->art_count == LEVEL_MOST_ART || count_pixels(level) >= MOST_PIXELS)
        return error_at(error, place, "too much art: the limit is %d pictures or %d pixels",
                        LEVEL_MOST_ART, MOST_PIXELS);
    if (snprintf(art.name, sizeof art.name, "%s", name) >= (int)sizeof art.name)
        return error_at(error, place, "the name is longer than %d bytes", LEVEL_NAME_CAPACITY - 1);
    if (!load_image(source, name, place, &art.image, error))
        return false;

    *id = (ArtId)level->art_count;
    append(level, &art);
    return true;
}

void art_add_or_stand_in(const ArtSource *source, const char *name, Rgb colour)
{
    Art art = {0};
    Error ignored;

    snprintf(art.name, sizeof art.name, "%s", name);
    if (count_pixels(source->level) >= MOST_PIXELS ||
        !load_image(source, name, place_start(source->map_path), &art.image, &ignored))
        art.image = image_plain(colour);
    append(source->level, &art);
}
