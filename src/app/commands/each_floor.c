#include "app/commands/each_floor.h"

static bool visit_campaign(const Campaign *campaign, int only_floor, FloorVisitor visit,
                           void *context)
{
    bool all_good = true;

    if (only_floor > 0)
        return visit(context, campaign, only_floor);
    for (int floor = 1; floor <= campaign->floor_count; floor++) {
        if (!campaign_lacks_floor(campaign, floor) && !visit(context, campaign, floor))
            all_good = false;
    }
    return all_good;
}

bool each_floor_visit(const Options *options, const Paths *paths, FloorVisitor visit, void *context)
{
    bool all_good = true;

    for (int i = 0; i < options->level_count; i++) {
        Campaign campaign;
        Error error;

        if (!campaign_open(&campaign, paths, options->levels[i], &error)) {
            fprintf(stderr, "%s\n", error.text);
            all_good = false;
        } else if (!visit_campaign(&campaign, options->floor, visit, context)) {
            all_good = false;
        }
        campaign_free(&campaign);
    }
    return all_good;
}
