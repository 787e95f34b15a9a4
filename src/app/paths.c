#include "app/paths.h"

#include "level/map.h"

#include <stdlib.h>
#include <string.h>

static const char *variable(const char *name)
{
    const char *value = getenv(name);

    return value != NULL && value[0] != '\0' ? value : NULL;
}

static bool try_maps(Paths *paths, const char *directory)
{
    path_format(paths->maps, "%s", directory);
    path_format(paths->art, "%s/art", directory);
    return file_exists(paths->art);
}

/* In a build tree, or in an installed tree that has been moved. */
static bool try_maps_by_program(Paths *paths, const char *program)
{
    static const char *const relative[] = {"maps", "../share/dimhall/maps"};
    char *real = realpath(file_exists("/proc/self/exe") ? "/proc/self/exe" : program, NULL);
    char directory[PATH_CAPACITY];
    bool found = false;

    for (int i = 0; i < COUNT_OF(relative) && real != NULL && !found; i++) {
        path_beside(directory, real, relative[i]);
        found = try_maps(paths, directory);
    }
    free(real);
    return found;
}

void paths_find(Paths *paths, const char *program)
{
    const char *maps = variable("DIMHALL_MAPS");
    const char *config = variable("XDG_CONFIG_HOME");
    const char *home = variable("HOME");

    if (maps != NULL || !try_maps_by_program(paths, program))
        try_maps(paths, maps != NULL ? maps : MAPS_DIRECTORY);

    paths->settings[0] = '\0';
    if (config != NULL)
        path_format(paths->settings, "%s/dimhall/config", config);
    else if (home != NULL)
        path_format(paths->settings, "%s/.config/dimhall/config", home);
}

bool paths_read_level(const Paths *paths, const char *name, Level *level, Error *error)
{
    static const char *const suffixes[] = {".map", ""};
    const bool bare = name[0] != '\0' && strchr(name, '/') == NULL && !file_exists(name);
    char path[PATH_CAPACITY];

    for (int i = 0; i < COUNT_OF(suffixes) && bare; i++) {
        path_format(path, "%s/%s%s", paths->maps, name, suffixes[i]);
        if (file_exists(path))
            return map_read(level, path, paths->art, error);
    }
    if (bare)
        return error_at(error, place_start(name), "no such file, and no such level in %s",
                        paths->maps);
    return map_read(level, name, paths->art, error);
}
