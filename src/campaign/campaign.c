#include "campaign/campaign.h"

#include "campaign/floor_files.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
        floor_files_find_set_below(campaign->path);
    if (level_is_floor_set(campaign->path)) {
        if (!level_open_floor_set(&campaign->set, campaign->path, error))
            return false;
        path_format(campaign->path, "%s", campaign->set.path);
        campaign->floor_count = campaign->set.floor_count;
        return true;
    }

    const FileLocation location = file_location_start(campaign->path);
    const int count = floor_files_list(campaign->path, &campaign->maps);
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
