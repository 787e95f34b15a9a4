#include "app/command_check.h"

#include "campaign/campaign.h"

#include <ctype.h>

static bool complain(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return false;
}

static bool check_floor(const Campaign *campaign, int floor, const Options *options,
                        const Paths *paths)
{
    Warnings warnings = {.strict = options->strict};
    char path[PATH_CAPACITY];
    Level level;
    Error error;
    const bool read =
        campaign_find_floor(campaign, floor, path, &error) &&
        level_read(&level, path, (ReadOptions){paths->art, true, &warnings, floor}, &error);

    warnings_print(&warnings, stderr);
    if (!read)
        return complain(&error);
    if (options->strict && warnings_count(&warnings) > 0) {
        level_free(&level);
        return false;
    }
    printf("width=%d height=%d start=%d,%d facing=%c doors=%d secrets=%d treasure=%d enemies=%d "
           "name=%s\n",
           level.width, level.height, level.start.x, level.start.y,
           toupper(compass_names[level.facing][0]), level_count_tiles(&level, TILE_DOOR),
           level_count_tiles(&level, TILE_SECRET), level_count_treasure(&level),
           level_count_enemies(&level, options->skill), level.name);
    level_free(&level);
    return true;
}

bool check_levels(const Options *options, const Paths *paths)
{
    bool all_good = true;

    for (int i = 0; i < options->level_count; i++) {
        Campaign campaign;
        Error error;

        if (campaign_open(&campaign, paths, options->levels[i], &error)) {
            const int last = options->floor > 0 ? options->floor : campaign.floor_count;

            for (int floor = int_max(options->floor, 1); floor <= last; floor++) {
                if (options->floor > 0 || !campaign_skips(&campaign, floor))
                    all_good &= check_floor(&campaign, floor, options, paths);
            }
        } else {
            all_good = complain(&error);
        }
        campaign_free(&campaign);
    }
    return all_good;
}
