#include "level/art_loader.h"

#include "base/memory.h"
#include "base/text_file.h"
#include "level/image/png.h"
#include "level/image/xpm.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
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
    return vfs_exists(path);
}

/* The stock art is all XPM, and its names are in lower case. */
static bool find_in_stock(const ArtSource *source, char *file, char path[PATH_CAPACITY])
{
    for (char *letter = file; *letter != '\0'; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    path_format(path, "%s/%s", source->stock_directory, file);
    return vfs_exists(path);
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

static int64_t content_of(const Image *image)
{
    Hash hash = hash_add(HASH_START, image->width);

    for (int i = 0; i < image->width * image->height; i++)
        hash = hash_add(hash, image_at(image, i));
    return (int64_t)(hash / 2 | 1);
}

static bool read_own_file(Art *art, const char *path, Error *error)
{
    if (!(strcasecmp(path_suffix(path), ".png") == 0 ? png_read : xpm_read)(&art->image, path,
                                                                            error))
        return false;
    art->content = content_of(&art->image);
    return true;
}

/* Fills in the image, and its content. */
static bool load_image(const ArtSource *source, const char *name, FileLocation location, Art *art,
                       Error *error)
{
    char file[PATH_CAPACITY];
    char path[PATH_CAPACITY];
    Rgb colour = RGB_BLACK;

    if (supply_image(source, name, &art->image, error))
        return true;
    if (name[0] == '#' || source->stock_directory == NULL) {
        if (name[0] == '#' && !rgb_parse(name, &colour))
            return error_at(error, location, "'%s' is not a colour; write #RRGGBB", name);
        art->image = image_solid(colour);
        return true;
    }
    if (find_beside_level(source, name, ".xpm", file, path))
        return read_own_file(art, path, error);
    if (find_in_stock(source, file, path))
        return xpm_read(&art->image, path, error);
    if (find_beside_level(source, name, ".png", file, path))
        return read_own_file(art, path, error);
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

/* Takes over the art's image. */
static ArtId append_art(Level *level, const char *name, Art art)
{
    const ArtId id = (ArtId)level->art_count;

    assert(level->art_count < LEVEL_MAX_ART);
    image_pack(&art.image);
    snprintf(art.name, sizeof art.name, "%s", name);
    for (Compass side = EAST; side < COMPASS_COUNT; side++)
        art.faces[side] = id;
    level->has_own_art |= art.content != 0;
    APPEND(level->art, level->art_count, art);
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
    Art art = {0};
    Error cause;

    if (find_loaded(source->level, name, id))
        return true;
    if (!check_limits(source->level, name, &cause))
        return error_at(error, location, "%s", cause.text);
    if (!load_image(source, name, location, &art, error))
        return false;
    *id = append_art(source->level, name, art);
    return true;
}

bool art_load_supplied(const ArtSource *source, const char *name, ArtId *id, Error *error)
{
    Image image = {0};

    if (find_loaded(source->level, name, id))
        return true;
    if (!check_limits(source->level, name, error) || !supply_image(source, name, &image, error))
        return false;
    *id = append_art(source->level, name, (Art){.image = image});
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

bool art_exists(const ArtSource *source, const char *name)
{
    char file[PATH_CAPACITY];
    char path[PATH_CAPACITY];
    ArtId id = 0;
    Error ignored;

    if (art_load_supplied(source, name, &id, &ignored))
        return !source->level->art[id].is_missing;
    return source->stock_directory != NULL &&
           (find_beside_level(source, name, ".xpm", file, path) ||
            find_in_stock(source, file, path) ||
            find_beside_level(source, name, ".png", file, path));
}

static const char *find_by_content(const ArtIndex *index, const StoredArt *stored)
{
    for (int i = 0; index != NULL && stored->content != 0 && i < index->names.count; i++) {
        if (index->contents[i] == stored->content)
            return index->names.names[i];
    }
    return stored->name;
}

void art_restore(const ArtSource *source, const StoredArt *stored)
{
    const FileLocation location = file_location_start(source->level_path);
    const char *fallback =
        source->supplier.fallback != NULL ? source->supplier.fallback(stored->name) : NULL;
    const bool has_room = count_pixels(source->level) < MAX_PIXELS;
    Art art = {0};
    Error ignored;

    art.is_missing = !has_room || !load_image(source, find_by_content(source->index, stored),
                                              location, &art, &ignored);
    if (art.is_missing &&
        !(has_room && fallback != NULL && load_image(source, fallback, location, &art, &ignored)))
        art.image = image_solid(stored->colour);
    if (art.is_missing)
        art.content = stored->content;
    append_art(source->level, stored->name, art);
}

NameList art_list_beside(const char *level_path)
{
    static const char *const suffixes[] = {".xpm", ".png", NULL};
    char directory[PATH_CAPACITY];
    NameList pictures = {0};
    NameList all;
    Error ignored;

    path_beside(directory, level_path, ".");
    vfs_list(&all, directory, &ignored);
    for (int i = 0; i < all.count; i++) {
        if (text_find_word(path_suffix(all.names[i]), suffixes) >= 0)
            name_list_add(&pictures, all.names[i]);
    }
    name_list_free(&all);
    return pictures;
}

ArtIndex art_index_beside(const char *level_path)
{
    ArtIndex index = {.names = art_list_beside(level_path)};
    char path[PATH_CAPACITY];
    Error ignored;

    index.contents = NEW(int64_t, index.names.count);
    for (int i = 0; i < index.names.count; i++) {
        Art art = {0};

        path_beside(path, level_path, index.names.names[i]);
        if (read_own_file(&art, path, &ignored))
            image_free(&art.image);
        index.contents[i] = art.content;
    }
    return index;
}

void art_index_free(ArtIndex *index)
{
    name_list_free(&index->names);
    free(index->contents);
}
