#include "host/host_home.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/safe_file.h"
#include "base/string_append.h"
#include "base/utf8.h"
#include "host/host_seats.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_KEY_FILE_MIB = 1 };

static const char homes_name[] = "players";
static const char key_file_name[] = "key";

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
    char key_path[PATH_CAPACITY];
    Hash hash = hash_text(key);

    do {
        path_format(home, "%s/%016" PRIx64, homes, hash++);
        path_join(key_path, home, key_file_name);
        if (file_holds(key_path, key))
            return true;
    } while (file_exists(key_path));
    return false;
}

static void add_home(HomeList *list, const char *homes, const char *name)
{
    char key_path[PATH_CAPACITY];
    struct stat status;

    path_format(key_path, "%s/%s/%s", homes, name, key_file_name);
    if (name[0] == '.')
        return;
    list->homes = memory_grow(list->homes, list->count, sizeof(HomeInfo));

    HomeInfo *info = &list->homes[list->count++];
    *info = (HomeInfo){.made = stat(key_path, &status) == 0 ? status.st_mtime : INT64_MAX};
    string_append(info->key, sizeof info->key, "%s", name);
    utf8_make_printable(info->key);
}

static int compare_ages(const void *left, const void *right)
{
    const HomeInfo *a = left;
    const HomeInfo *b = right;

    return a->made != b->made ? int64_compare(a->made, b->made) : strcmp(a->key, b->key);
}

static HomeList list_homes(const char *homes)
{
    DIR *directory = opendir(homes);
    HomeList list = {0};

    if (directory == NULL)
        return list;
    for (struct dirent *entry = readdir(directory); entry != NULL; entry = readdir(directory))
        add_home(&list, homes, entry->d_name);
    closedir(directory);
    if (list.count > 0)
        qsort(list.homes, (size_t)list.count, sizeof(HomeInfo), compare_ages);
    return list;
}

HomeList host_home_list(const char *directory)
{
    char homes[PATH_CAPACITY];

    path_join(homes, directory, homes_name);
    return list_homes(homes);
}

static int count_homes(const char *homes)
{
    const HomeList list = list_homes(homes);

    free(list.homes);
    return list.count;
}

static bool write_key(FILE *stream, const void *key, Error *error)
{
    fputs(key, stream);
    (void)error;
    return true;
}

/* The key is written last, so a home that can be found is whole. */
static bool make_home(const char *home, const char *homes, const char *key, Error *error)
{
    char key_path[PATH_CAPACITY];
    bool made = false;

    if (count_homes(homes) >= MAX_HOSTED_HOMES)
        return error_set(error, "this host keeps saves for %d keys at most", MAX_HOSTED_HOMES);
    path_join(key_path, home, key_file_name);
    if (host_seats_create(home, MAX_GAMES_PER_HOME, error))
        made = safe_file_write(key_path, write_key, key, error);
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
    bool has_home = find_home(home, homes, key);
    if (!has_home)
        has_home = make_home(home, homes, key, error);
    close(lock);
    return has_home;
}
