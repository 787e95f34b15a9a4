#include "level/wolf/wolf_files.h"

#include "base/text_file.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>

enum { NO_EDITION = -1 };

/* The fullest first. */
static const char *const editions[] = {".WL6", ".WL3", ".WL1", NULL};

static int edition_of(const char *name)
{
    return text_find_word(path_suffix(name), editions);
}

/* `prefix` is empty or ends in a slash. A NULL `stem` matches any. Leaves `path` empty if none. */
static bool find_file(const char *prefix, const char *stem, int edition, char path[PATH_CAPACITY])
{
    DIR *directory = opendir(prefix[0] != '\0' ? prefix : ".");
    char wanted[PATH_CAPACITY];

    path[0] = '\0';
    if (directory == NULL)
        return false;
    path_format(wanted, "%s%s", stem != NULL ? stem : "", editions[edition]);
    for (const struct dirent *entry = NULL; (entry = readdir(directory)) != NULL;) {
        if (strcasecmp(stem != NULL ? entry->d_name : path_suffix(entry->d_name), wanted) == 0)
            path_format(path, "%s%s", prefix, entry->d_name);
    }
    closedir(directory);
    return path[0] != '\0';
}

static int find_edition(const char *path, char prefix[PATH_CAPACITY])
{
    static const char *const signs[] = {"MAPHEAD", NULL};
    char found[PATH_CAPACITY];

    if (!file_is_directory(path)) {
        path_beside(prefix, path, "");
        return edition_of(path);
    }
    path_join(prefix, path, "");
    for (int sign = 0; sign < COUNT_OF(signs); sign++) {
        for (int edition = 0; editions[edition] != NULL; edition++) {
            if (find_file(prefix, signs[sign], edition, found))
                return edition;
        }
    }
    return NO_EDITION;
}

bool wolf_files_are_at(const char *path)
{
    char prefix[PATH_CAPACITY];

    return find_edition(path, prefix) != NO_EDITION;
}

bool wolf_files_find(WolfFiles *files, const char *path, Error *error)
{
    char prefix[PATH_CAPACITY];
    const int edition = find_edition(path, prefix);
    const FileLocation location = location_start(path);

    if (edition == NO_EDITION || !file_exists(path))
        return error_at(error, location, "no such file");

    const char *suffix = editions[edition];
    if (!find_file(prefix, "MAPHEAD", edition, files->head))
        return error_at(error, location, "MAPHEAD%s is missing, which lists the floors", suffix);
    files->is_carmacked = find_file(prefix, "GAMEMAPS", edition, files->maps);
    if (!files->is_carmacked && !find_file(prefix, "MAPTEMP", edition, files->maps))
        return error_at(error, location,
                        "GAMEMAPS%s or MAPTEMP%s is missing, which holds the floors", suffix,
                        suffix);
    find_file(prefix, "VSWAP", edition, files->vswap);
    return true;
}
