#include "level/cub/cub_art.h"

#include "base/file.h"
#include "level/image/png.h"
#include "level/image/xpm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Saves keep these names. Each is followed by a path. */
static const char texture_prefix[] = "cub:";
static const char sprite_prefix[] = "cub2:";

bool cub_art_name(char name[LEVEL_NAME_CAPACITY], const char *path, bool is_sprite)
{
    return snprintf(name, LEVEL_NAME_CAPACITY, "%s%s", is_sprite ? sprite_prefix : texture_prefix,
                    path) < LEVEL_NAME_CAPACITY;
}

/* In the scene's directory, in each above it, and last as it stands. */
static bool find_upwards(const char *scene, const char *wanted, char path[PATH_CAPACITY])
{
    for (int end = (int)strlen(scene); end-- > 0 && wanted[0] != '/';) {
        if (scene[end] != '/')
            continue;
        path_format(path, "%.*s/%s", end, scene, wanted);
        if (file_exists(path))
            return true;
    }
    path_format(path, "%s", wanted);
    return file_exists(path);
}

/* Paths are written from wherever the program was run, so their leading directories may be gone. */
static bool find_file(const char *scene_path, const char *wanted, char path[PATH_CAPACITY])
{
    char *scene = realpath(scene_path, NULL);
    bool found = false;

    while (!found && wanted[0] != '\0') {
        found = find_upwards(scene != NULL ? scene : scene_path, wanted, path);
        wanted += strcspn(wanted, "/");
        wanted += strspn(wanted, "/");
    }
    free(scene);
    return found;
}

static bool names_sprite(const char *name)
{
    return strncmp(name, sprite_prefix, strlen(sprite_prefix)) == 0;
}

static bool supply(const void *context, const char *name, Image *image, Error *error)
{
    const bool is_sprite = names_sprite(name);
    char path[PATH_CAPACITY];

    if (!is_sprite && strncmp(name, texture_prefix, strlen(texture_prefix)) != 0)
        return error_set(error, "not a scene's texture");
    if (!find_file(context, strchr(name, ':') + 1, path))
        return error_set(error, "no such file");
    if (!(strcasecmp(path_suffix(path), ".png") == 0 ? png_read : xpm_read)(image, path, error))
        return false;

    for (int i = 0; i < image->width * image->height; i++) {
        const Rgb pixel = image->pixels[i];

        image->pixels[i] =
            pixel == 0 || (is_sprite && pixel == IMAGE_OPAQUE) ? 0 : image_unlit(pixel);
    }
    return true;
}

static const char *fallback(const char *name)
{
    return names_sprite(name) ? "barrel" : NULL;
}

ArtSupplier cub_art_supplier(const char *scene_path)
{
    return (ArtSupplier){supply, scene_path, fallback};
}
