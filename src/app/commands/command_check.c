#include "app/commands/command_check.h"

#include "app/commands/each_floor.h"
#include "level/rules/rule_sets.h"

#include <ctype.h>

typedef struct {
    const Options *options;
    const Paths *paths;
} Check;

/* The error ends the list, unless the reader went on from it to others. */
static void print_failure(const Warnings *warnings, const Error *error)
{
    const bool is_first = warnings->counts[WARNING_FAULT] > 0;

    if (is_first)
        fprintf(stderr, "%s\n", error->text);
    warnings_print(warnings, stderr);
    if (!is_first)
        fprintf(stderr, "%s\n", error->text);
}

static bool check_floor(void *context, const Campaign *campaign, int floor)
{
    const Check *check = context;
    const Options *options = check->options;
    Warnings warnings = {.strict = options->strict, .wants_advice = true};
    const ReadOptions read_options = {
        .check_reachability = true, .warnings = &warnings, .floor = floor};
    Level level;
    Error error;

    if (!campaign_read_floor(campaign, check->paths, &level, read_options, &error)) {
        print_failure(&warnings, &error);
        return false;
    }
    warnings_print(&warnings, stderr);
    if (options->strict && warnings_count_breaches(&warnings) > 0) {
        level_free(&level);
        return false;
    }
    printf("width=%d height=%d start=%d,%d facing=%c doors=%d secrets=%d treasure=%d enemies=%d "
           "lamps=%d name=%s\n",
           level.width, level.height, level.start.x, level.start.y,
           toupper(compass_names[level.facing][0]), level_count_tiles(&level, TILE_DOOR),
           level_count_tiles(&level, TILE_SECRET),
           level_count_treasure(&level, rule_sets_current()),
           level_count_enemies(&level, options->skill),
           level_count_unlit_lamps(&level, rule_sets_current()), level.name);
    level_free(&level);
    return true;
}

bool command_check_run(const Options *options, const Paths *paths)
{
    Check check = {.options = options, .paths = paths};

    return each_floor_visit(options, paths, check_floor, &check);
}
