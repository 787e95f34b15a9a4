#include "campaign/campaign.h"

#include "base/file.h"
#include "base/text_file.h"

#include <assert.h>
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DECIMAL = 10 };

static bool has_suffix(const struct dirent *entry, const char *const suffixes[])
{
    return entry->d_name[0] != '.' && text_find_word(path_suffix(entry->d_name), suffixes) >= 0;
}

static int is_map(const struct dirent *entry)
{
    static const char *const suffixes[] = {".map", ".cub", NULL};

    return has_suffix(entry, suffixes);
}

static int is_text_maze(const struct dirent *entry)
{
    static const char *const suffixes[] = {".txt", ".maze", ".maz", ".mz",  ".csv", ".tsv", ".json",
                                           ".tmx", ".tmj",  ".ber", ".lay", ".w3d", NULL};
    static const char *const papers[] = {"readme", "licen",        "copying",   "authors",
                                         "notes",  "requirements", "changelog", "cmakelists"};

    for (int i = 0; i < COUNT_OF(papers); i++) {
        if (strncasecmp(entry->d_name, papers[i], strlen(papers[i])) == 0)
            return false;
    }
    return has_suffix(entry, suffixes);
}

static int is_picture(const struct dirent *entry)
{
    static const char *const suffixes[] = {".png", NULL};

    return has_suffix(entry, suffixes);
}

/* By the number that a name begins with, so that 10 follows 9. */
static int compare_first_numbers(const struct dirent **left, const struct dirent **right)
{
    const int order = int64_compare(strtol((*left)->d_name, NULL, DECIMAL),
                                    strtol((*right)->d_name, NULL, DECIMAL));

    return order != 0 ? order : strcmp((*left)->d_name, (*right)->d_name);
}

/* By every number in a name, so that maze10 follows maze9. */
static int compare_all_numbers(const struct dirent **left, const struct dirent **right)
{
    const char *a = (*left)->d_name;
    const char *b = (*right)->d_name;
    int order = 0;

    while (order == 0 && (*a != '\0' || *b != '\0')) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            order = int64_compare(strtoll(a, NULL, DECIMAL), strtoll(b, NULL, DECIMAL));
            a += strspn(a, "0123456789");
            b += strspn(b, "0123456789");
        } else {
            order = (unsigned char)*a++ - (unsigned char)*b++;
        }
    }
    return order != 0 ? order : strcmp((*left)->d_name, (*right)->d_name);
}

/*
 * A directory's floors are its maps and scenes; or, with none of those, its mazes in text; or else
 * its pictures. Returns and fills in what scandir would.
 */
static int list_floor_files(const char *directory, struct dirent ***files)
{
    static const struct {
        int (*accepts)(const struct dirent *entry);
        int (*compare)(const struct dirent **left, const struct dirent **right);
    } sorts[] = {
        {.accepts = is_map, .compare = compare_first_numbers},
        {.accepts = is_text_maze, .compare = compare_all_numbers},
        {.accepts = is_picture, .compare = compare_all_numbers},
    };
    int count = 0;

    *files = NULL;
    for (int i = 0; i < COUNT_OF(sorts) && count == 0; i++) {
        free(*files);
        *files = NULL;
        count = scandir(directory, files, sorts[i].accepts, sorts[i].compare);
    }
    return count;
}

/* 0 for a floor set that cannot be opened, and -1 for anything else. */
static int count_floors_of_set(const char *path)
{
    FloorSet set;
    Error ignored;

    if (!file_is_directory(path) || !level_is_floor_set(path))
        return -1;
    return level_open_floor_set(&set, path, &ignored) ? set.floor_count : 0;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

void campaign_find_set_below(char directory[PATH_CAPACITY])
{
    struct dirent **entries = NULL;
    const int count = scandir(directory, &entries, is_visible, compare_all_numbers);
    FilePath best = {""};
    int most_floors = -1;
    bool has_maps = false;

    for (int i = 0; i < count; i++) {
        FilePath path;

        path_join(path.text, directory, entries[i]->d_name);
        has_maps = has_maps || is_map(entries[i]);

        const int floors = has_maps ? -1 : count_floors_of_set(path.text);
        if (floors > most_floors) {
            most_floors = floors;
            best = path;
        }
        free(entries[i]);
    }
    free(entries);
    if (!has_maps && most_floors >= 0)
        path_format(directory, "%s", best.text);
}

bool campaign_is_piped(const char *name)
{
    return strcmp(name, "-") == 0 || strcmp(name, "/dev/stdin") == 0;
}

static bool find_path(Campaign *campaign, const Paths *paths, const char *name, Error *error)
{
    static const char *const suffixes[] = {".map", ""};

    path_format(campaign->path, "%s", name[0] != '\0' ? name : paths->maps);
    if (name[0] == '\0' || strchr(name, '/') != NULL || file_exists(name))
        return true;
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        path_format(campaign->path, "%s/%s%s", paths->maps, name, suffixes[i]);
        if (file_exists(campaign->path))
            return true;
    }
    return error_at(error, file_location_start(name), "no such file, and no such level in %s",
                    paths->maps);
}

bool campaign_open(Campaign *campaign, const Paths *paths, const char *name, Error *error)
{
    *campaign = (Campaign){0};
    if (campaign_is_piped(name)) {
        *campaign = (Campaign){.path = "stdin", .floor_count = 1, .is_piped = true};
        if (paths->input.piped.bytes == NULL)
            return error_at(error, file_location_start(campaign->path),
                            "the level came from a pipe, and cannot be read again");
        return true;
    }
    if (!find_path(campaign, paths, name, error))
        return false;
    if (!level_is_floor_set(campaign->path))
        campaign_find_set_below(campaign->path);
    if (level_is_floor_set(campaign->path)) {
        if (!level_open_floor_set(&campaign->set, campaign->path, error))
            return false;
        path_format(campaign->path, "%s", campaign->set.path);
        campaign->floor_count = campaign->set.floor_count;
        return true;
    }

    const FileLocation location = file_location_start(campaign->path);
    const int count = list_floor_files(campaign->path, &campaign->maps);
    if (count < 0) {
        campaign->maps = NULL;
        campaign->floor_count = 1;
        if (errno != ENOTDIR)
            return error_at(error, location, "%s", strerror(errno));
        return true;
    }
    campaign->floor_count = count;
    if (count == 0)
        return error_at(
            error, location,
            "is a directory with no .map or .cub file in it, no mazes and no Wolfenstein data");
    if (count > CAMPAIGN_MAX_FLOORS)
        return error_at(error, location, "too many maps: the limit is %d", CAMPAIGN_MAX_FLOORS);
    return true;
}

void campaign_free(Campaign *campaign)
{
    for (int i = 0; campaign->maps != NULL && i < campaign->floor_count; i++)
        free(campaign->maps[i]);
    free(campaign->maps);
    *campaign = (Campaign){0};
}

bool campaign_lacks_floor(const Campaign *campaign, int floor)
{
    assert(floor >= 1);
    return floor <= campaign->set.floor_count && campaign->set.is_empty[floor - 1];
}

bool campaign_find_floor(const Campaign *campaign, int floor, char path[PATH_CAPACITY],
                         Error *error)
{
    assert(floor >= 1);
    if (floor > campaign->floor_count)
        return error_at(error, file_location_start(campaign->path),
                        "has no floor %d; the last is %d", floor, campaign->floor_count);
    if (campaign->maps == NULL)
        path_format(path, "%s", campaign->path);
    else
        path_join(path, campaign->path, campaign->maps[floor - 1]->d_name);
    return true;
}

static bool read_floor(const Campaign *campaign, const Paths *paths, Level *level,
                       ReadOptions options, Error *error)
{
    const FileData *piped = &paths->input.piped;
    char path[PATH_CAPACITY];

    *level = (Level){0};
    options.legend = paths->input.legend;
    if (!campaign_find_floor(campaign, options.floor, path, error))
        return false;
    if (campaign->is_piped)
        return level_read_memory(level, piped->bytes, piped->size, path, options, error);
    return level_read(level, path, options, error);
}

bool campaign_read_floor(const Campaign *campaign, const Paths *paths, Level *level,
                         ReadOptions options, Error *error)
{
    options.stock_directory = paths->art;
    return read_floor(campaign, paths, level, options, error);
}

Fingerprint campaign_fingerprint(const Campaign *campaign, const Paths *paths)
{
    Fingerprint whole = 0;
    Error ignored; /* whoever gets to that floor is told */
    Level level;

    for (int floor = 1; floor <= campaign->floor_count; floor++) {
        const bool is_read = read_floor(campaign, paths, &level,
                                        (ReadOptions){.floor = floor, .adds_exit = true}, &ignored);

        whole = fingerprint_join(whole, is_read ? fingerprint_of_level(&level) : 0);
        level_free(&level);
    }
    return whole;
}
