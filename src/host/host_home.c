#include "host/host_home.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/safe_file.h"
#include "base/string_append.h"
#include "base/utf8.h"
#include "host/host_seats.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_KEY_FILE_MIB = 1 };

static const char homes_name[] = "players";

static FilePath key_path(const char *home)
{
    return path_of("%s/key", home);
}

static bool file_holds(const char *path, const char *text)
{
    FileData data;
    Error ignored;

    if (!file_read(&data, path, MAX_KEY_FILE_MIB, &ignored))
        return false;

    const bool same = strcmp(data.bytes, text) == 0;
    free(data.bytes);
    return same;
}

/*
 * A hash names the home, but anyone could make two keys hash alike. So the home holds the whole
 * key, and another key moves on to the next name. If false, `home` is the name to give a new one.
 */
static bool find_home(char home[PATH_CAPACITY], const char *homes, const char *key)
{
    Hash hash = hash_text(key);

    do {
        path_format(home, "%s/%016" PRIx64, homes, hash++);
        if (file_holds(key_path(home).text, key))
            return true;
    } while (file_exists(key_path(home).text));
    return false;
}

static int compare_ages(const void *left, const void *right)
{
    const HomeInfo *a = left;
    const HomeInfo *b = right;

    return a->made != b->made ? int64_compare(a->made, b->made) : strcmp(a->key, b->key);
}

HomeList host_home_list(const char *directory)
{
    const FilePath homes = path_of("%s/%s", directory, homes_name);
    HomeList list = {0};
    struct stat status;

    for (DirectoryWalk home = directory_walk(homes.text); directory_next(&home);) {
        HomeInfo info = {.made = stat(key_path(home.path).text, &status) == 0 ? status.st_mtime
                                                                              : INT64_MAX};

        string_append(info.key, sizeof info.key, "%s", home.name);
        utf8_make_printable(info.key);
        if (home.name[0] != '.')
            APPEND(list.homes, list.count, info);
    }
    if (list.count > 0)
        qsort(list.homes, (size_t)list.count, sizeof(HomeInfo), compare_ages);
    return list;
}

/* The key is written last, so a home that can be found is whole. */
static bool make_home(const char *home, const char *directory, const char *key, Error *error)
{
    const HomeList others = host_home_list(directory);

    free(others.homes);
    if (others.count >= MAX_HOSTED_HOMES)
        return error_set(error, "this host keeps saves for %d keys at most", MAX_HOSTED_HOMES);

    const FileData text = file_data_copy(key, strlen(key));
    const bool made = host_seats_create(home, MAX_GAMES_PER_HOME, error) &&
                      safe_file_write_bytes(key_path(home).text, text, error);

    free(text.bytes);
    if (!made) {
        host_seats_remove(home, MAX_GAMES_PER_HOME);
        rmdir(home);
    }
    return made;
}

bool host_home_open(char home[PATH_CAPACITY], const char *directory, const char *key, Error *error)
{
    char homes[PATH_CAPACITY];

    path_join(homes, directory, homes_name);
    if (find_home(home, homes, key))
        return true;

    const int lock = safe_file_lock(homes, LOCK_TIMEOUT, error);
    if (lock < 0)
        return false;

    /* Another game may have made this home, or used its name, before we had the lock. */
    const bool has_home = find_home(home, homes, key) || make_home(home, directory, key, error);
    close(lock);
    return has_home;
}

static FilePath sanction_path(const char *home, Sanction sanction)
{
    return path_of("%s/%s", home, sanction == SANCTION_BAN ? "banned" : "muted");
}

bool host_sanction_is_on(const char *home, Sanction sanction)
{
    return home[0] != '\0' && file_exists(sanction_path(home, sanction).text);
}

bool host_sanction_set(const char *home, Sanction sanction, bool is_on, Error *error)
{
    return safe_file_set_flag(sanction_path(home, sanction).text, is_on, error);
}
