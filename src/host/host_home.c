#include "host/host_home.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/safe_file.h"
#include "base/string_append.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "host/host_seats.h"
#include "host/ssh_key.h"

#include <errno.h>
#include <ftw.h>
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

/* Empty if it cannot be read. */
static void read_small_file(const char *path, char *text, size_t capacity)
{
    FileData data;
    Error ignored;

    text[0] = '\0';
    if (file_read(&data, path, MAX_KEY_FILE_MIB, &ignored)) {
        string_append(text, capacity, "%s", data.bytes);
        free(data.bytes);
    }
}

static bool has_key(const char *home, const char *key)
{
    char held[SSH_KEY_CAPACITY];

    read_small_file(key_path(home).text, held, sizeof held);
    ssh_key_strip_certificate(held);
    return strcmp(held, key) == 0;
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
        if (has_key(home, key))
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

static FilePath pointer_path(const char *home)
{
    return path_of("%s/joined", home);
}

bool host_home_point(const char *home, const char *key, Error *error)
{
    FilePath line = path_of("%s\n", key != NULL ? key : "");

    if (key == NULL)
        return safe_file_set_flag(pointer_path(home).text, false, error);
    return safe_file_write_bytes(pointer_path(home).text, (FileData){line.text, strlen(line.text)},
                                 error);
}

bool host_home_find_player(const char *directory, char key[KEY_ID_CAPACITY])
{
    for (int step = 0; step < MAX_HOSTED_HOMES; step++) {
        const FilePath home = path_of("%s/%s/%s", directory, homes_name, key);
        char next[KEY_ID_CAPACITY];

        read_small_file(pointer_path(home.text).text, next, sizeof next);
        if (strspn(next, "0123456789abcdef") != KEY_ID_CAPACITY - 1 ||
            !file_is_directory(path_of("%s/%s/%s", directory, homes_name, next).text))
            return file_is_directory(home.text);
        memcpy(key, next, sizeof next);
    }
    return false;
}

/*
 * 0.2.0 kept a home for each certificate, so the key goes on in the latest of those, or in a banned
 * one. Empty if there is none.
 */
static HomeInfo find_certified_home(const HomeList *list, const char *directory, const char *key)
{
    HomeInfo found = {0};

    for (int i = 0; i < list->count; i++) {
        const FilePath home = path_of("%s/%s/%s", directory, homes_name, list->homes[i].key);

        if (!has_key(home.text, key))
            continue;
        found = list->homes[i];
        if (host_sanction_is_on(home.text, SANCTION_BAN))
            break;
    }
    return found;
}

/* The key is written last, so a home that can be found is whole. */
static bool make_home(const char *home, const char *directory, const char *key, Error *error)
{
    const HomeList others = host_home_list(directory);
    const HomeInfo earlier = find_certified_home(&others, directory, key);

    free(others.homes);
    if (others.count >= MAX_HOSTED_HOMES)
        return error_set(error, "this host keeps saves for %d keys at most", MAX_HOSTED_HOMES);

    const FileData text = file_data_copy(key, strlen(key));
    const bool made = host_seats_create(home, MAX_GAMES_PER_HOME, error) &&
                      (earlier.key[0] == '\0' || host_home_point(home, earlier.key, error)) &&
                      safe_file_write_bytes(key_path(home).text, text, error);

    free(text.bytes);
    if (!made)
        host_home_empty(home, false, &(Error){0});
    return made;
}

static bool find_or_make_home(char home[PATH_CAPACITY], const char *directory, const char *key,
                              Error *error)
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

bool host_home_open(char home[PATH_CAPACITY], const char *directory, const char *key, Error *error)
{
    char plain[SSH_KEY_CAPACITY] = "";
    char id[KEY_ID_CAPACITY] = "";

    string_append(plain, sizeof plain, "%s", key);
    ssh_key_strip_certificate(plain);
    if (!find_or_make_home(home, directory, plain, error))
        return false;
    string_append(id, sizeof id, "%s", path_base_name(home));
    host_home_find_player(directory, id);
    path_beside(home, path_of("%s", home).text, id);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

bool host_home_empty(const char *home, bool keeps_key, Error *error)
{
    enum { MAX_OPEN_DIRECTORIES = 8 };
    static const char *const kept[] = {"key", "joined", "banned", "muted", NULL};
    int fault = 0;

    for (DirectoryWalk file = directory_walk(home); directory_next(&file);) {
        const bool stays = strcmp(file.name, ".") == 0 || strcmp(file.name, "..") == 0 ||
                           (keeps_key && text_find_word(file.name, kept) >= 0);

        if (!stays &&
            nftw(file.path, remove_entry, MAX_OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS) != 0)
            fault = errno;
    }
    if (fault == 0 && !keeps_key && rmdir(home) != 0)
        fault = errno;
    return fault == 0 || error_set(error, "%s: %s", home, strerror(fault));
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

bool host_sanction_impose(const char *home, Sanction sanction, const char *reason, Error *error)
{
    FilePath text = path_of("%s", reason);

    return safe_file_write_bytes(sanction_path(home, sanction).text,
                                 (FileData){text.text, strlen(text.text)}, error);
}

FilePath host_sanction_reason(const char *home, Sanction sanction)
{
    FilePath reason;

    read_small_file(sanction_path(home, sanction).text, reason.text, sizeof reason.text);
    reason.text[strcspn(reason.text, "\r\n")] = '\0';
    utf8_make_printable(reason.text);
    return reason;
}
