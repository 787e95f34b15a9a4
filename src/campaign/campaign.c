#include "campaign/campaign.h"

#include "base/text_file.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int is_map(const struct dirent *entry)
{
    static const char *const suffixes[] = {".map", ".cub", NULL};

    return entry->d_name[0] != '.' && text_find_word(path_suffix(entry->d_name), suffixes) >= 0;
}

/* Orders file names by the number that they begin with, so that 10 follows 9. */
static int compare_maps(const struct dirent **left, const struct dirent **right)
{
    enum { DECIMAL = 10 };
    const long a = strtol((*left)->d_name, NULL, DECIMAL);
    const long b = strtol((*right)->d_name, NULL, DECIMAL);

    if (a != b)
        return a < b ? -1 : 1;
    return strcmp((*left)->d_name, (*right)->d_name);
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
    if (!find_path(campaign, paths, name, error))
        return false;
    if (level_is_floor_set(campaign->path)) {
        if (!level_open_floor_set(&campaign->set, campaign->path, error))
            return false;
        path_format(campaign->path, "%s", campaign->set.path);
        campaign->floor_count = campaign->set.floor_count;
        return true;
    }

    const FileLocation location = file_location_start(campaign->path);
    const int count = scandir(campaign->path, &campaign->maps, is_map, compare_maps);
    if (count < 0) {
        campaign->maps = NULL;
        campaign->floor_count = 1;
        if (errno != ENOTDIR)
            return error_at(error, location, "%s", strerror(errno));
        return true;
    }
    campaign->floor_count = count;
    if (count == 0)
        return error_at(error, location,
                        "is a directory with no .map or .cub file in it, and no Wolfenstein data");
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
