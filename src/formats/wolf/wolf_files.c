#include "formats/wolf/wolf_files.h"

#include "base/text_file.h"
#include "base/vfs.h"

#include <string.h>
#include <strings.h>

enum { NO_EDITION = -1, FIRST_SPEAR_EDITION = 3 };

/*
 * The suffix of each edition, from the one with most episodes to the one with fewest. Those of
 * Spear of Destiny, its mission packs and its demo follow, so that it can be refused by name.
 */
static const char *const editions[] = {".WL6", ".WL3", ".WL1", ".SOD", ".SD1",
                                       ".SD2", ".SD3", ".SDM", NULL};

static int edition_of(const char *name)
{
    return text_find_word(path_suffix(name), editions);
}

/* `prefix` is empty or ends in a slash. A NULL `stem` matches any. Leaves `path` empty if none. */
static bool find_file(const char *prefix, const char *stem, int edition, char path[PATH_CAPACITY])
{
    char wanted[PATH_CAPACITY];
    NameList list;
    Error ignored;

    path[0] = '\0';
    vfs_list(&list, prefix[0] != '\0' ? prefix : ".", &ignored);
    path_format(wanted, "%s%s", stem != NULL ? stem : "", editions[edition]);
    for (int i = 0; i < list.count; i++) {
        if (strcasecmp(stem != NULL ? list.names[i] : path_suffix(list.names[i]), wanted) == 0)
            path_format(path, "%s%s", prefix, list.names[i]);
    }
    name_list_free(&list);
    return path[0] != '\0';
}

/* An index into `editions`, or NO_EDITION. `prefix` gets the directory of the files. */
static int find_edition(const char *path, char prefix[PATH_CAPACITY])
{
    /* An edition with a MAPHEAD wins. Failing that any file will do, so that its lack is named. */
    static const char *const stems[] = {"MAPHEAD", "GAMEMAPS", "VSWAP", NULL};
    char found[PATH_CAPACITY];

    if (!vfs_is_directory(path)) {
        path_beside(prefix, path, "");
        return edition_of(path);
    }
    path_join(prefix, path, "");
    for (int i = 0; i < COUNT_OF(stems); i++) {
        for (int edition = 0; editions[edition] != NULL; edition++) {
            /* Other programs use some of Spear of Destiny's suffixes. */
            if (stems[i] == NULL && edition >= FIRST_SPEAR_EDITION)
                break;
            if (find_file(prefix, stems[i], edition, found))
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
    const FileLocation location = file_location_start(path);

    if (edition == NO_EDITION || !vfs_exists(path))
        return error_at(error, location, "no such file");
    if (edition >= FIRST_SPEAR_EDITION)
        return error_at(
            error, location,
            "is Spear of Destiny, which dimhall does not read; it plays only Wolfenstein 3D");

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
