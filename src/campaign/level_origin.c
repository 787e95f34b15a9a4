#include "campaign/level_origin.h"

#include "base/safe_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* An anonymous path is this, a key of KEY_DIGITS, a slash and the file's name. */
static const char anonymous_root[] = "$origins/";

enum { KEY_DIGITS = 16 };

/* The file that holds the path for an anonymous one. */
static void find_note(const Paths *paths, const char *anonymous, char note[PATH_CAPACITY])
{
    char name[PATH_CAPACITY];

    path_format(name, "origins/%.*s", KEY_DIGITS, anonymous + strlen(anonymous_root));
    paths_in_shared(paths, name, note);
}

static void keep_path(const Paths *paths, const char *anonymous, const char *path)
{
    char note[PATH_CAPACITY];
    char stored[PATH_CAPACITY];
    Error ignored; /* the recording then plays with stand-ins */

    find_note(paths, anonymous, note);
    paths_abbreviate(paths, path, stored);
    if (note[0] != '\0')
        safe_file_write_bytes(note, (FileData){stored, strlen(stored)}, &ignored);
}

static void make_anonymous(Run *run, const Paths *paths)
{
    const Hash key =
        hash_add(hash_text(path_base_name(run->map)), fingerprint_of_level(&run->level));
    char anonymous[PATH_CAPACITY];

    path_format(anonymous, "%s%0*" PRIx64 "/%s", anonymous_root, KEY_DIGITS, key,
                path_base_name(run->map));
    if (run->level.has_own_art)
        keep_path(paths, anonymous, run->map);
    path_format(run->map, "%s", anonymous);
    path_format(run->source, "%s", anonymous);
}

static void abbreviate(char path[PATH_CAPACITY], const Paths *paths)
{
    char stored[PATH_CAPACITY];

    paths_abbreviate(paths, path, stored);
    path_format(path, "%s", stored);
}

void level_origin_store(Run *run, const Paths *paths, OriginForm form)
{
    if (form == ORIGIN_ANONYMOUS && run->source[0] != '\0')
        make_anonymous(run, paths);
    if (form == ORIGIN_MOVABLE) {
        abbreviate(run->source, paths);
        abbreviate(run->map, paths);
    }
}

/* With no note of it, the file is taken to lie where only the stock art does. */
static void recall(const Paths *paths, const char *anonymous, char path[PATH_CAPACITY])
{
    char note[PATH_CAPACITY];
    FileData stored;
    Error ignored;

    find_note(paths, anonymous, note);
    path_join(path, paths->art, path_base_name(anonymous));
    if (file_read(&stored, note, 1, &ignored)) {
        paths_expand(paths, stored.bytes, path);
        free(stored.bytes);
    }
}

/* Versions 1 and 2 of a save have the whole path, from wherever the shared directory then was. */
static void follow_move(const Paths *paths, char path[PATH_CAPACITY])
{
    static const char *const folders[] = {"/players/", "/published/", "/levels/"};
    char candidate[PATH_CAPACITY];

    for (const char *tail = path; tail != NULL && !file_exists(path);
         tail = strchr(tail + 1, '/')) {
        for (int i = 0; i < COUNT_OF(folders); i++) {
            paths_in_shared(paths, tail + 1, candidate);
            if (strncmp(tail, folders[i], strlen(folders[i])) == 0 && file_exists(candidate)) {
                path_make_absolute(path, candidate);
                return;
            }
        }
    }
}

static void restore_path(char path[PATH_CAPACITY], const Paths *paths, int save_version)
{
    char stored[PATH_CAPACITY];

    path_format(stored, "%s", path);
    if (strncmp(stored, anonymous_root, strlen(anonymous_root)) == 0)
        recall(paths, stored, path);
    else if (stored[0] == '/' && save_version <= 2)
        follow_move(paths, path);
    else
        paths_expand(paths, stored, path);
}

void level_origin_restore(Run *run, const Paths *paths)
{
    restore_path(run->source, paths, run->save_version);
    restore_path(run->map, paths, run->save_version);
}
