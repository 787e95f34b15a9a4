#include "formats/cub/cub_art.h"

#include "base/vfs.h"
#include "level/image/png.h"
#include "level/image/xpm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* An art name is a prefix and then a path. Saves store the names, so the prefixes cannot change. */
static const char texture_prefix[] = "cub:";
static const char sprite_prefix[] = "cub2:";

bool cub_art_name(char name[LEVEL_NAME_CAPACITY], const char *path, bool is_sprite)
{
    return snprintf(name, LEVEL_NAME_CAPACITY, "%s%s", is_sprite ? sprite_prefix : texture_prefix,
                    path) < LEVEL_NAME_CAPACITY;
}

/* Looks for `wanted` in the scene's directory, then in each above it, and last as it stands. */
static bool find_upwards(const char *scene, const char *wanted, char path[PATH_CAPACITY])
{
    for (int end = (int)strlen(scene); end-- > 0 && wanted[0] != '/';) {
        if (scene[end] != '/')
            continue;
        path_format(path, "%.*s/%s", end, scene, wanted);
        if (vfs_exists(path))
            return true;
    }
    path_format(path, "%s", wanted);
    return vfs_exists(path);
}

/* The scene's absolute path without links, or NULL. One read from memory may have no file. */
static char *resolve_scene(const char *scene_path)
{
    char *resolved = realpath(scene_path, NULL);
    char path[PATH_CAPACITY];

    if (resolved != NULL)
        return resolved;
    path_beside(path, scene_path, ".");
    resolved = realpath(path, NULL);
    if (resolved == NULL)
        return NULL;
    path_join(path, resolved, path_base_name(scene_path));
    free(resolved);
    return strdup(path);
}

/* Paths are written from wherever the program was run, so their leading directories may be gone. */
static bool find_file(const char *scene_path, const char *wanted, char path[PATH_CAPACITY])
{
    char *scene = resolve_scene(scene_path);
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

static bool read_image(Image *image, const char *path, Error *error)
{
    if (strcasecmp(path_suffix(path), ".png") == 0)
        return png_read(image, path, error);
    return xpm_read(image, path, error);
}

static bool supply(const void *context, const char *name, Image *image, Error *error)
{
    const bool is_sprite = names_sprite(name);
    char path[PATH_CAPACITY];

    if (!is_sprite && strncmp(name, texture_prefix, strlen(texture_prefix)) != 0)
        return error_set(error, "not a scene's texture");
    if (!find_file(context, strchr(name, ':') + 1, path))
        return error_set(error, "no such file");
    if (!read_image(image, path, error))
        return false;

    for (int i = 0; i < image->width * image->height; i++) {
        const Rgb pixel = image->pixels[i];
        const bool is_black = pixel == (IMAGE_OPAQUE | RGB_BLACK);
        const bool is_transparent = pixel == 0 || (is_sprite && is_black);

        image->pixels[i] = is_transparent ? 0 : image_without_glow(pixel);
    }
    return true;
}

static const char *fallback(const char *name)
{
    return names_sprite(name) ? "barrel" : NULL;
}

ArtSupplier cub_art_supplier(const char *scene_path)
{
    return (ArtSupplier){.supply = supply, .fallback = fallback, .context = scene_path};
}
