#include "campaign/paths.h"

#include "base/text_file.h"

#include <stdlib.h>

/* NULL if the environment variable is unset or empty. */
static const char *get_variable(const char *name)
{
    const char *value = getenv(name);

    return value != NULL && value[0] != '\0' ? value : NULL;
}

static void set_maps(Paths *paths, const char *directory)
{
    path_format(paths->maps, "%s", directory);
    path_format(paths->art, "%s/art", directory);
}

/* Finds the maps of a build tree, or of an installed tree that has been moved. */
static bool find_maps_near_program(Paths *paths, const char *program)
{
    static const char *const relative[] = {"maps", "../share/dimhall/maps"};
    char *real = realpath(file_exists("/proc/self/exe") ? "/proc/self/exe" : program, NULL);
    char directory[PATH_CAPACITY];
    bool found = false;

    for (int i = 0; i < COUNT_OF(relative) && real != NULL && !found; i++) {
        path_beside(directory, real, relative[i]);
        set_maps(paths, directory);
        found = file_exists(paths->art);
    }
    free(real);
    return found;
}

/*
 * `name` in the directory $xdg_name, or else in $HOME/default_directory; empty without either. The
 * XDG specification says to ignore a relative path.
 */
static void find_in_home(char path[PATH_CAPACITY], const char *xdg_name,
                         const char *default_directory, const char *name)
{
    const char *xdg_directory = get_variable(xdg_name);

    path[0] = '\0';
    if (xdg_directory != NULL && xdg_directory[0] == '/')
        path_format(path, "%s/%s", xdg_directory, name);
    else if (get_variable("HOME") != NULL)
        path_format(path, "%s/%s/%s", get_variable("HOME"), default_directory, name);
}

void paths_find(Paths *paths, const char *program)
{
    const char *maps = get_variable("DIMHALL_MAPS");

    *paths = (Paths){0};
    if (maps != NULL)
        set_maps(paths, maps);
    else if (!find_maps_near_program(paths, program))
        set_maps(paths, MAPS_DIRECTORY);
    if (get_variable("HOME") != NULL)
        path_format(paths->home, "%s", get_variable("HOME"));
    find_in_home(paths->settings, "XDG_CONFIG_HOME", ".config", "dimhall/config");
    find_in_home(paths->state, "XDG_STATE_HOME", ".local/state", "dimhall");
    if (paths->state[0] != '\0') {
        path_format(paths->shared, "%s", paths->state);
        path_join(paths->room_directory.directory, paths->state, "rooms");
    }
}

void paths_terminals_file(const Paths *paths, char path[PATH_CAPACITY])
{
    path[0] = '\0';
    if (paths->settings[0] != '\0')
        path_beside(path, paths->settings, "terminals");
}

FilePath paths_in_shared(const Paths *paths, const char *name)
{
    FilePath path = {""};

    if (paths->shared[0] != '\0')
        path_join(path.text, paths->shared, name);
    return path;
}

/* The first that holds a path names it, and a home may hold the others. */
static const struct {
    const char *name;
    size_t offset; /* of its directory in Paths */
} roots[] = {{"$shared/", offsetof(Paths, shared)},
             {"$maps/", offsetof(Paths, maps)},
             {"$home/", offsetof(Paths, home)}};

static const char *root_directory(const Paths *paths, int root)
{
    return (const char *)paths + roots[root].offset;
}

FilePath paths_abbreviate(const Paths *paths, const char *path)
{
    for (int root = 0; root < COUNT_OF(roots); root++) {
        const char *rest = path_below(path, root_directory(paths, root));

        if (rest != NULL)
            return path_of("%s%s", roots[root].name, rest);
    }
    return path_of("%s", path);
}

void paths_expand(const Paths *paths, const char *stored, char absolute[PATH_CAPACITY])
{
    char path[PATH_CAPACITY];

    path_format(absolute, "%s", stored);
    for (int root = 0; root < COUNT_OF(roots); root++) {
        if (text_has_prefix(stored, roots[root].name)) {
            path_join(path, root_directory(paths, root), stored + strlen(roots[root].name));
            path_make_absolute(absolute, path);
        }
    }
}

FilePath paths_home_of_key(const Paths *paths, const char *key)
{
    return path_of("%s/players/%s", paths->shared, key);
}

const char *paths_key_id(const Paths *paths)
{
    return paths->is_hosted ? path_base_name(paths->state) : "";
}
