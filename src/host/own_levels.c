#include "host/own_levels.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "campaign/campaign_pack.h"
#include "formats/level_reader.h"
#include "host/host_home.h"
#include "host/host_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A level of one's own is NAME.map, and a published one NAME.KEY.map; an episode NAME and
 * NAME.KEY.zip. */
static const char own_directory[] = "levels";
static const char published_directory[] = "published";

static const char *const feature_files[HOST_FEATURE_COUNT] = {
    [HOST_EDITING] = "no-editing", [HOST_PUBLISHING] = "no-publishing"};

bool own_levels_feature_is_on(const Paths *paths, HostFeature feature)
{
    return paths->is_hosted && !file_exists(paths_in_shared(paths, feature_files[feature]).text);
}

bool own_levels_set_feature(const Paths *paths, HostFeature feature, bool is_on, Error *error)
{
    return safe_file_set_flag(paths_in_shared(paths, feature_files[feature]).text, !is_on, error);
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

FilePath own_levels_episode_path(const Paths *paths, const char *name)
{
    return path_of("%s/%s/%s", paths->state, own_directory, name);
}

static bool is_episode(const char *path)
{
    return file_exists(episode_path(path).text);
}

void own_levels_path(const Paths *paths, const char *name, char path[PATH_CAPACITY])
{
    const FilePath episode = own_levels_episode_path(paths, name);

    path_format(path, "%s%s", episode.text, is_episode(episode.text) ? "" : ".map");
}

LevelEntry own_levels_entry(const Paths *paths, const char *name)
{
    LevelEntry level = {0};

    snprintf(level.name, sizeof level.name, "%s", name);
    snprintf(level.key, sizeof level.key, "%s", paths_key_id(paths));
    return level;
}

static FilePath published_as(const Paths *paths, const LevelEntry *level, bool is_pack)
{
    return path_of("%s/%s/%s.%s%s", paths->shared, published_directory, level->name, level->key,
                   is_pack ? ".zip" : ".map");
}

void own_levels_published_path(const Paths *paths, const LevelEntry *level,
                               char path[PATH_CAPACITY])
{
    path_format(
        path, "%s",
        published_as(paths, level, file_exists(published_as(paths, level, true).text)).text);
}

bool own_levels_parse_published(const char *file, LevelEntry *level)
{
    enum { KEY_DIGITS = KEY_ID_CAPACITY - 1 };
    const size_t length = strcspn(file, ".");
    const char *key = file + length + (file[length] == '.');

    *level = (LevelEntry){0};
    if (length == 0 || length >= sizeof level->name ||
        strspn(key, "0123456789abcdef") != KEY_DIGITS ||
        (strcmp(key + KEY_DIGITS, ".map") != 0 && strcmp(key + KEY_DIGITS, ".zip") != 0))
        return false;
    memcpy(level->name, file, length);
    memcpy(level->key, key, KEY_DIGITS);
    return true;
}

bool own_levels_is_offered(const Paths *paths, const LevelEntry *level)
{
    char path[PATH_CAPACITY];

    own_levels_published_path(paths, level, path);
    return own_levels_feature_is_on(paths, HOST_PUBLISHING) && file_exists(path) &&
           !host_sanction_is_on(paths_home_of_key(paths, level->key).text, SANCTION_BAN);
}

/* False unless the file is called what a level of that name would be. */
static bool parse_own(const char *path, LevelEntry *level)
{
    const char *file = path_base_name(path);
    const int length = (int)strcspn(file, ".");

    *level = (LevelEntry){0};
    own_levels_make_name(path_of("%.*s", length, file).text, level->name);
    return length > 0 &&
           strcmp(path_of("%s%s", level->name, is_episode(path) ? "" : ".map").text, file) == 0;
}

static int compare_entries(const void *left, const void *right)
{
    const LevelEntry *a = left;
    const LevelEntry *b = right;

    return a->written != b->written ? int64_compare(b->written, a->written)
                                    : strcmp(a->name, b->name);
}

static void list_levels(LevelList *list, const Paths *paths, const char *path, bool is_published)
{
    LevelEntry *levels = NULL;
    LevelEntry level;
    struct stat status;
    int count = 0;

    for (DirectoryWalk file = directory_walk(path); directory_next(&file);) {
        const bool is_level = is_published ? own_levels_parse_published(file.name, &level) &&
                                                 own_levels_is_offered(paths, &level)
                                           : parse_own(file.path, &level);

        if (is_level && stat(file.path, &status) == 0) {
            level.written = status.st_mtime;
            APPEND(levels, count, level);
        }
    }
    list->count = int_min(count, MAX_LISTED_LEVELS);
    if (count > 0) {
        qsort(levels, (size_t)count, sizeof level, compare_entries);
        memcpy(list->levels, levels, (size_t)list->count * sizeof level);
    }
    free(levels);
}

void own_levels_list(LevelList *list, const Paths *paths)
{
    list_levels(list, paths, path_of("%s/%s", paths->state, own_directory).text, false);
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
    list_levels(list, paths, paths_in_shared(paths, published_directory).text, true);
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
    if (is_episode(path))
        return campaign_pack(paths, path, published_as(paths, &entry, true).text, &(int){0}, error);
    if (!file_read(&text, path, LEVEL_FILE_MAX_MIB, error))
        return false;

    bool succeeded = level_read_memory(&level, text.bytes, text.size, path, options, error);
    level_free(&level);
    succeeded =
        succeeded && safe_file_write_bytes(published_as(paths, &entry, false).text, text, error);
    free(text.bytes);
    return succeeded;
}
