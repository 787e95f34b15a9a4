#include "app/hosted_home.h"

#include "app/hosted_seats.h"
#include "base/hash.h"
#include "base/safe_file.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_KEY_FILE_MIB = 1 };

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
    Hash hash = HASH_START;

    for (const char *at = key; *at != '\0'; at++)
        hash = hash_add(hash, (unsigned char)*at);
    do {
        path_format(home, "%s/%016" PRIx64, homes, hash++);
        path_join(key_path, home, key_file_name);
        if (file_holds(key_path, key))
            return true;
    } while (file_exists(key_path));
    return false;
}

static int count_homes(const char *homes)
{
    DIR *directory = opendir(homes);
    const struct dirent *entry = NULL;
    int count = 0;

    if (directory == NULL)
        return 0;
    while ((entry = readdir(directory)) != NULL) {
        if (entry->d_name[0] != '.')
            count++;
    }
    closedir(directory);
    return count;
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
    if (hosted_seats_create(home, MAX_GAMES_PER_HOME, error))
        made = safe_file_write(key_path, write_key, key, error);
    if (!made) {
        hosted_seats_remove(home, MAX_GAMES_PER_HOME);
        rmdir(home);
    }
    return made;
}

bool hosted_home_open(char home[PATH_CAPACITY], const char *directory, const char *key,
                      Error *error)
{
    char homes[PATH_CAPACITY];

    path_join(homes, directory, "players");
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
