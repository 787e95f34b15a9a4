#include "level/flood_fill.h"

#include "base/memory.h"

#include <stdlib.h>

void flood_init(Flood *flood, const Level *level)
{
    const int area = level->width * level->height;

    *flood = (Flood){.level = level, .marks = NEW(int, area), .coords = NEW(TileCoord, area)};
}

void flood_free(Flood *flood)
{
    free(flood->marks);
    free(flood->coords);
    *flood = (Flood){0};
}

void flood_clear(Flood *flood)
{
    for (int i = 0; i < flood->count; i++)
        flood->marks[level_index(flood->level, flood->coords[i])] = 0;
    flood->count = 0;
}

static bool is_unreached(const Flood *flood, TileCoord coord)
{
    return level_contains(flood->level, coord) && !flood_reaches(flood, coord);
}

static void mark_reached(Flood *flood, TileCoord coord, int steps)
{
    flood->marks[level_index(flood->level, coord)] = steps + 1;
    flood->coords[flood->count++] = coord;
}

void flood_seed(Flood *flood, TileCoord coord)
{
    if (is_unreached(flood, coord))
        mark_reached(flood, coord, 0);
}

static bool can_cross(const Level *level, const FloodFilter *filter, TileCoord from, TileCoord to)
{
    const Section here = heights_section(level, from);
    const Section there = heights_section(level, to);

    if (filter->gait == GAIT_SOUND)
        return int_min(here.ceiling, there.ceiling) > int_max(here.floor, there.floor);

    const TileCoord start = filter->gait == GAIT_RETURN ? to : from;
    const TileCoord end = filter->gait == GAIT_RETURN ? from : to;
    const Step step = filter->takes_lifts && level->mechanism_count > 0
                          ? heights_step_by_lift(level, start, end)
                          : heights_step(level, start, end);
    return step == STEP_WALK || (step == STEP_DROP && filter->gait != GAIT_WALK);
}

static inline void step_from(Flood *flood, TileCoord from, int steps, const FloodFilter *filter)
{
    for (Compass direction = EAST; direction < COMPASS_COUNT; direction++) {
        const TileCoord to = coord_step(from, direction);

        if (is_unreached(flood, to) && filter->can_enter(filter->context, to) &&
            (!level_has_heights(flood->level) || can_cross(flood->level, filter, from, to)))
            mark_reached(flood, to, steps + 1);
    }
}

void flood_step_from(Flood *flood, TileCoord from, FloodFilter filter)
{
    step_from(flood, from, flood_steps(flood, from), &filter);
}

/* Earlier tiles and new ones are taken together, nearest first, so that no count is too high. */
void flood_spread_on(Flood *flood, int first, FloodFilter filter, int max_steps)
{
    const int old_end = flood->count;

    for (int old = first, new = old_end; old < old_end || new < flood->count;) {
        const bool takes_old =
            old < old_end && (new == flood->count || flood_steps(flood, flood->coords[old]) <=
                                                         flood_steps(flood, flood->coords[new]));
        const TileCoord from = flood->coords[takes_old ? old++ : new ++];
        const int steps = flood_steps(flood, from);

        if (steps < max_steps)
            step_from(flood, from, steps, &filter);
    }
}

void flood_spread(Flood *flood, FloodFilter filter, int max_steps)
{
    flood_spread_on(flood, 0, filter, max_steps);
}

void flood_from(Flood *flood, TileCoord source, FloodFilter filter, int max_steps)
{
    flood_clear(flood);
    flood_seed(flood, source);
    flood_spread(flood, filter, max_steps);
}
