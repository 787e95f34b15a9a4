#include "formats/wolf/wolf_files.h"

#include "base/text_file.h"
#include "base/vfs.h"

#include <string.h>
#include <strings.h>

enum { OWN_EDITION = -1, FIRST_SPEAR_EDITION = 3 };

/* The suffix of each edition of each game, from the one with most floors to the one with fewest. */
static const char *const editions[] = {".WL6", ".WL3", ".WL1", ".SOD", ".SD1",
                                       ".SD2", ".SD3", ".SDM", NULL};

static WolfGame game_of(const char *suffix)
{
    return text_find_word(suffix, editions) >= FIRST_SPEAR_EDITION ? WOLF_SPEAR : WOLF_3D;
}

typedef struct {
    FilePath prefix; /* empty, or ending in a slash */
    NameList names;
} Directory;

/* The caller frees the names. One that cannot be read has none. */
static Directory list_directory(const char *prefix)
{
    Directory directory = {.prefix = path_of("%s", prefix)};
    Error ignored;

    vfs_list(&directory.names, prefix[0] != '\0' ? prefix : ".", &ignored);
    return directory;
}

/* A NULL `stem` matches any. Leaves `path` empty if there is none. */
static bool find_file(const Directory *directory, const char *stem, const char *suffix,
                      char path[PATH_CAPACITY])
{
    const FilePath wanted = path_of("%s%s", stem != NULL ? stem : "", suffix);

    path[0] = '\0';
    for (int i = 0; i < directory->names.count; i++) {
        const char *name = directory->names.names[i];

        if (strcasecmp(stem != NULL ? name : path_suffix(name), wanted.text) == 0)
            path_format(path, "%s%s", directory->prefix.text, name);
    }
    return path[0] != '\0';
}

static bool is_data_file(const char *name)
{
    static const char *const stems[] = {"MAPHEAD", "GAMEMAPS", "MAPTEMP", "VSWAP", NULL};
    const int length = (int)(strlen(name) - strlen(path_suffix(name)));

    return text_find_word(path_of("%.*s", length, name).text, stems) >= 0;
}

/* A mod may have any suffix, and so may the source of a program, so both of its files must be
 * there. */
static bool has_both_files(const Directory *directory, const char *suffix)
{
    char found[PATH_CAPACITY];

    return find_file(directory, "MAPHEAD", suffix, found) &&
           (find_file(directory, "GAMEMAPS", suffix, found) ||
            find_file(directory, "MAPTEMP", suffix, found));
}

/* An edition with a MAPHEAD wins, and then a mod. Failing those any file will do, so that its lack
 * is named. */
static const char *choose_suffix(const Directory *directory)
{
    static const char *const stems[] = {"MAPHEAD", "GAMEMAPS", "VSWAP", NULL};
    char found[PATH_CAPACITY];

    for (int i = 0; i < COUNT_OF(stems); i++) {
        /* Other programs use some of Spear of Destiny's suffixes. */
        const int count = stems[i] != NULL ? COUNT_OF(editions) - 1 : FIRST_SPEAR_EDITION;

        for (int edition = 0; edition < count; edition++) {
            if (find_file(directory, stems[i], editions[edition], found))
                return editions[edition];
        }
        for (int k = 0; k < directory->names.count && i == 0; k++) {
            const char *name = directory->names.names[k];

            if (is_data_file(name) && has_both_files(directory, path_suffix(name)))
                return path_suffix(name);
        }
    }
    return NULL;
}

/* The suffix of the files at `path`, or NULL. It lasts as long as both arguments. */
static const char *find_suffix(const char *path, Directory *directory)
{
    const bool is_directory = vfs_is_directory(path);
    const int edition = text_find_word(path_suffix(path), editions);
    char prefix[PATH_CAPACITY];

    *directory = (Directory){0};
    if (!is_directory && edition == OWN_EDITION && !is_data_file(path_base_name(path)))
        return NULL;
    (is_directory ? path_join : path_beside)(prefix, path, "");
    *directory = list_directory(prefix);
    if (is_directory)
        return choose_suffix(directory);
    if (edition != OWN_EDITION)
        return editions[edition];
    return has_both_files(directory, path_suffix(path)) ? path_suffix(path) : NULL;
}

bool wolf_files_are_at(const char *path)
{
    Directory directory;
    const bool are_there = find_suffix(path, &directory) != NULL;

    name_list_free(&directory.names);
    return are_there;
}

/* A mod with its own suffix and no art is for whichever game it lies by. */
static bool borrow_from(WolfFiles *files, const char *prefix, const char *suffix)
{
    const bool takes_any = text_find_word(suffix, editions) == OWN_EDITION;
    Directory directory = list_directory(prefix);

    for (int i = 0; editions[i] != NULL && files->vswap[0] == '\0'; i++) {
        if ((takes_any || game_of(editions[i]) == files->game) &&
            find_file(&directory, "VSWAP", editions[i], files->vswap))
            files->game = game_of(editions[i]);
    }
    name_list_free(&directory.names);
    return files->vswap[0] != '\0';
}

/* The way out of an archive is not through "..". */
static FilePath prefix_above(const char *prefix)
{
    FilePath above = path_of("%s", prefix);

    if (!vfs_is_packed(prefix))
        return path_of("%s../", prefix);
    above.text[strlen(prefix) - 1] = '\0';
    path_beside(above.text, path_of("%s", above.text).text, "");
    return above;
}

/* Other mods lie beside a mod too, so only a directory that is named as the game's is taken. */
static bool is_named_for_game(const char *name)
{
    return strcasecmp(name, "base") == 0 || strncasecmp(name, "wolf", strlen("wolf")) == 0 ||
           strncasecmp(name, "spear", strlen("spear")) == 0;
}

static void borrow_art(WolfFiles *files, const char *prefix, const char *suffix)
{
    const FilePath parent = prefix_above(prefix);

    if (borrow_from(files, prefix, suffix) || borrow_from(files, parent.text, suffix) ||
        borrow_from(files, prefix_above(parent.text).text, suffix))
        return;

    Directory siblings = list_directory(parent.text);
    for (int i = 0; i < siblings.names.count && files->vswap[0] == '\0'; i++) {
        if (is_named_for_game(siblings.names.names[i]))
            borrow_from(files, path_of("%s%s/", parent.text, siblings.names.names[i]).text, suffix);
    }
    name_list_free(&siblings.names);
}

static bool find_in(WolfFiles *files, const Directory *directory, const char *suffix,
                    FileLocation location, Error *error)
{
    *files = (WolfFiles){.game = game_of(suffix)};
    if (!find_file(directory, "MAPHEAD", suffix, files->head))
        return error_at(error, location, "MAPHEAD%s is missing, which lists the floors", suffix);
    files->is_carmacked = find_file(directory, "GAMEMAPS", suffix, files->maps);
    if (!files->is_carmacked && !find_file(directory, "MAPTEMP", suffix, files->maps))
        return error_at(error, location,
                        "GAMEMAPS%s or MAPTEMP%s is missing, which holds the floors", suffix,
                        suffix);
    if (!find_file(directory, "VSWAP", suffix, files->vswap))
        borrow_art(files, directory->prefix.text, suffix);
    return true;
}

bool wolf_files_find(WolfFiles *files, const char *path, Error *error)
{
    const FileLocation location = file_location_start(path);
    Directory directory;
    const char *suffix = find_suffix(path, &directory);
    const bool are_found = suffix != NULL && vfs_exists(path)
                               ? find_in(files, &directory, suffix, location, error)
                               : error_at(error, location, "no such file");

    name_list_free(&directory.names);
    return are_found;
}
