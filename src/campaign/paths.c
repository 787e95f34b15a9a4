#include "campaign/paths.h"

#include <stdlib.h>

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

static void find_in_home(char path[PATH_CAPACITY], const char *xdg_name, const char *default_value,
                         const char *name)
{
    path[0] = '\0';
    if (variable(xdg_name) != NULL)
        path_format(path, "%s/%s", variable(xdg_name), name);
    else if (variable("HOME") != NULL)
        path_format(path, "%s/%s/%s", variable("HOME"), default_value, name);
}

void paths_find(Paths *paths, const char *program)
{
    const char *maps = variable("DIMHALL_MAPS");

    *paths = (Paths){0};
    if (maps != NULL || !try_maps_by_program(paths, program))
        try_maps(paths, maps != NULL ? maps : MAPS_DIRECTORY);
    find_in_home(paths->settings, "XDG_CONFIG_HOME", ".config", "dimhall/config");
    find_in_home(paths->state, "XDG_STATE_HOME", ".local/state", "dimhall");
    if (paths->state[0] != '\0') {
        path_join(paths->scores, paths->state, "scores");
        path_join(paths->room_directory.directory, paths->state, "rooms");
    }
}
