#include "host/own_levels.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "formats/level_reader.h"
#include "host/host_names.h"
#include "host/host_sanctions.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A level of one's own is NAME.map, and a published one NAME.KEY.map. */
static const char own_directory[] = "levels";
static const char published_directory[] = "published";

static const char *const feature_files[HOST_FEATURE_COUNT] = {
    [HOST_EDITING] = "no-editing", [HOST_PUBLISHING] = "no-publishing"};

bool own_levels_feature_is_on(const Paths *paths, HostFeature feature)
{
    char path[PATH_CAPACITY];

    paths_in_shared(paths, feature_files[feature], path);
    return paths->is_hosted && !file_exists(path);
}

bool own_levels_set_feature(const Paths *paths, HostFeature feature, bool is_on, Error *error)
{
    char path[PATH_CAPACITY];

    paths_in_shared(paths, feature_files[feature], path);
    return safe_file_set_flag(path, !is_on, error);
}

bool own_levels_are_allowed(const Paths *paths)
{
    return paths->state[0] != '\0' &&
           (!paths->is_hosted || own_levels_feature_is_on(paths, HOST_EDITING));
}

void own_levels_make_name(const char *typed, char name[OWN_LEVEL_NAME_CAPACITY])
{
    int length = 0;

    for (; *typed != '\0' && length + 1 < OWN_LEVEL_NAME_CAPACITY; typed++) {
        const int letter = (unsigned char)*typed;

        if (isascii(letter) && isalnum(letter))
            name[length++] = (char)tolower(letter);
        else if (length > 0 && name[length - 1] != '-')
            name[length++] = '-';
    }
    name[length > 0 && name[length - 1] == '-' ? length - 1 : length] = '\0';
}

void own_levels_path(const Paths *paths, const char *name, char path[PATH_CAPACITY])
{
    path_format(path, "%s/%s/%s.map", paths->state, own_directory, name);
}

LevelEntry own_levels_entry(const Paths *paths, const char *name)
{
    LevelEntry level = {0};

    snprintf(level.name, sizeof level.name, "%s", name);
    paths_key_id(paths, level.key);
    return level;
}

void own_levels_published_path(const Paths *paths, const LevelEntry *level,
                               char path[PATH_CAPACITY])
{
    path_format(path, "%s/%s/%s.%s.map", paths->shared, published_directory, level->name,
                level->key);
}

bool own_levels_parse_published(const char *file, LevelEntry *level)
{
    enum { KEY_DIGITS = KEY_ID_CAPACITY - 1 };
    const size_t length = strcspn(file, ".");
    const char *key = file + length + (file[length] == '.');

    *level = (LevelEntry){0};
    if (length == 0 || length >= sizeof level->name ||
        strspn(key, "0123456789abcdef") != KEY_DIGITS || strcmp(key + KEY_DIGITS, ".map") != 0)
        return false;
    memcpy(level->name, file, length);
    memcpy(level->key, key, KEY_DIGITS);
    return true;
}

bool own_levels_is_offered(const Paths *paths, const LevelEntry *level)
{
    char path[PATH_CAPACITY];
    char home[PATH_CAPACITY];

    own_levels_published_path(paths, level, path);
    paths_home_of_key(paths, level->key, home);
    return own_levels_feature_is_on(paths, HOST_PUBLISHING) && file_exists(path) &&
           !host_sanction_is_on(home, SANCTION_BAN);
}

typedef struct {
    LevelEntry level;
    int64_t written;
} DatedEntry;

/* False unless the file is where a level of that name would be. */
static bool read_entry(DatedEntry *entry, const Paths *paths, const char *file, bool is_published)
{
    const int length = (int)strcspn(file, ".");
    char stem[PATH_CAPACITY];
    char path[PATH_CAPACITY];
    struct stat status;

    *entry = (DatedEntry){0};
    path_format(stem, "%.*s", length, file);
    own_levels_make_name(stem, entry->level.name);
    own_levels_path(paths, entry->level.name, path);
    if (is_published) {
        if (!own_levels_parse_published(file, &entry->level) ||
            !own_levels_is_offered(paths, &entry->level))
            return false;
        own_levels_published_path(paths, &entry->level, path);
    }
    if (length == 0 || strcmp(path_base_name(path), file) != 0 || stat(path, &status) != 0)
        return false;
    entry->written = status.st_mtime;
    return true;
}

static int compare_entries(const void *left, const void *right)
{
    const DatedEntry *a = left;
    const DatedEntry *b = right;

    return a->written != b->written ? int64_compare(b->written, a->written)
                                    : strcmp(a->level.name, b->level.name);
}

static void list_levels(LevelList *list, const Paths *paths, const char *path, bool is_published)
{
    DIR *directory = opendir(path);
    DatedEntry *entries = NULL;
    DatedEntry entry;
    int count = 0;

    list->count = 0;
    if (directory == NULL)
        return;
    for (struct dirent *file = readdir(directory); file != NULL; file = readdir(directory)) {
        if (!read_entry(&entry, paths, file->d_name, is_published))
            continue;
        entries = memory_grow(entries, count, sizeof entry);
        entries[count++] = entry;
    }
    closedir(directory);
    if (count > 0)
        qsort(entries, (size_t)count, sizeof entry, compare_entries);
    for (; list->count < count && list->count < MAX_LISTED_LEVELS; list->count++)
        list->levels[list->count] = entries[list->count].level;
    free(entries);
}

void own_levels_list(LevelList *list, const Paths *paths)
{
    char path[PATH_CAPACITY];

    path_join(path, paths->state, own_directory);
    list_levels(list, paths, path, false);
}

bool own_levels_have_room(const Paths *paths, Error *error)
{
    const int max_count = paths->is_hosted ? MAX_HOSTED_OWN_LEVELS : MAX_LISTED_LEVELS;
    LevelList list;

    own_levels_list(&list, paths);
    return list.count < max_count ||
           error_set(error, "You can keep %d levels here. Delete one first.", max_count);
}

void own_levels_list_published(LevelList *list, const Paths *paths)
{
    char path[PATH_CAPACITY] = "";

    if (own_levels_feature_is_on(paths, HOST_PUBLISHING))
        paths_in_shared(paths, published_directory, path);
    list_levels(list, paths, path, true);
    for (int i = 0; i < list->count; i++) {
        list->levels[i].author = player_name_from("someone");
        host_names_find_latest(paths, list->levels[i].key, &list->levels[i].author);
    }
}

bool own_levels_publish(const Paths *paths, const char *name, Error *error)
{
    const ReadOptions options = {
        .stock_directory = paths->art, .check_reachability = true, .floor = 1};
    const LevelEntry entry = own_levels_entry(paths, name);
    char path[PATH_CAPACITY];
    FileData text;
    Level level;

    if (!own_levels_feature_is_on(paths, HOST_PUBLISHING))
        return error_set(error, "This host has turned publishing off.");
    if (host_sanction_is_on(paths->state, SANCTION_MUTE))
        return error_set(error, "The host has muted you, so you cannot publish.");
    own_levels_path(paths, name, path);
    if (!file_read(&text, path, LEVEL_FILE_MAX_MIB, error))
        return false;

    bool succeeded = level_read_memory(&level, text.bytes, text.size, path, options, error);
    level_free(&level);
    own_levels_published_path(paths, &entry, path);
    succeeded = succeeded && safe_file_write_bytes(path, text, error);
    free(text.bytes);
    return succeeded;
}
