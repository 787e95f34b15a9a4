#include "app/command_check.h"

#include "campaign/campaign.h"

#include <ctype.h>

/* Returns false. */
static bool report_failure(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return false;
}

static bool check_floor(const Campaign *campaign, int floor, const Options *options,
                        const Paths *paths)
{
    Warnings warnings = {.strict = options->strict, .wants_advice = true};
    const ReadOptions read_options = {.stock_directory = paths->art,
                                      .check_reachability = true,
                                      .warnings = &warnings,
                                      .floor = floor};
    char path[PATH_CAPACITY];
    Level level;
    Error error;

    if (!campaign_find_floor(campaign, floor, path, &error))
        return report_failure(&error);

    const bool read = level_read(&level, path, read_options, &error);
    warnings_print(&warnings, stderr);
    if (!read)
        return report_failure(&error);
    if (options->strict && warnings_count_breaches(&warnings) > 0) {
        level_free(&level);
        return false;
    }
    printf("width=%d height=%d start=%d,%d facing=%c doors=%d secrets=%d treasure=%d enemies=%d "
           "lamps=%d name=%s\n",
           level.width, level.height, level.start.x, level.start.y,
           toupper(compass_names[level.facing][0]), level_count_tiles(&level, TILE_DOOR),
           level_count_tiles(&level, TILE_SECRET), level_count_treasure(&level),
           level_count_enemies(&level, options->skill), level_count_unlit_lamps(&level),
           level.name);
    level_free(&level);
    return true;
}

/* Checks the floor that --floor names, or else each floor that the campaign does not skip. */
static bool check_floors(const Campaign *campaign, const Options *options, const Paths *paths)
{
    bool all_good = true;

    if (options->floor > 0)
        return check_floor(campaign, options->floor, options, paths);
    for (int floor = 1; floor <= campaign->floor_count; floor++) {
        if (campaign_lacks_floor(campaign, floor))
            continue;
        if (!check_floor(campaign, floor, options, paths))
            all_good = false;
    }
    return all_good;
}

bool command_check_run(const Options *options, const Paths *paths)
{
    bool all_good = true;

    for (int i = 0; i < options->level_count; i++) {
        Campaign campaign;
        Error error;

        if (!campaign_open(&campaign, paths, options->levels[i], &error))
            all_good = report_failure(&error);
        else if (!check_floors(&campaign, options, paths))
            all_good = false;
        campaign_free(&campaign);
    }
    return all_good;
}
