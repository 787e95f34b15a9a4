#include "level/traps.h"

#include "base/memory.h"

#include <stdlib.h>

/* Anybody can pick a shadow lock, and may try lava. */
static const KeyRing boldest = 1U << LOCK_SHADOW | EXPLORER_KEY_LAVA;

/* A tile on which a drop ends. */
typedef struct {
    TileCoord coord;
    KeyRing keys; /* without which nobody comes to it */
} Landing;

/* The landings that the explorer has come to, nearest first. The caller frees them. */
static Landing *find_landings(const Flood *reached, int *count)
{
    Landing *landings = NULL;

    for (int i = 0; i < reached->count; i++) {
        bool is_landing = false;

        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord above = coord_step(reached->coords[i], way);

            is_landing |= flood_reaches(reached, above) &&
                          heights_step(reached->level, above, reached->coords[i]) == STEP_DROP;
        }
        if (is_landing && level_tile(reached->level, reached->coords[i])->hazard != HAZARD_LAVA)
            APPEND(landings, *count, ((Landing){reached->coords[i], 1U << LOCK_SHADOW}));
    }
    return landings;
}

static void find_needed_keys(Explorer *explorer, Landing landings[], int count)
{
    static const KeyRing keys[] = {1U << LOCK_GOLD, 1U << LOCK_SILVER, EXPLORER_KEY_LAVA,
                                   EXPLORER_KEY_SECRETS};

    for (int key = 0; key < COUNT_OF(keys); key++) {
        explorer->withheld = keys[key];
        explorer_walk(explorer, explorer->flood.level->start, boldest & ~keys[key]);
        for (int i = 0; i < count; i++) {
            if (!flood_reaches(&explorer->flood, landings[i].coord))
                landings[i].keys |= keys[key];
        }
    }
    explorer->withheld = 0;
}

/* NULL if the level can be won from where the flood began. */
static const char *find_fault(const Flood *flood)
{
    const Level *level = flood->level;

    if (flood_reaches(flood, level->start))
        return NULL;
    if (!explorer_can_leave(flood))
        return "this place can be entered, by a drop, and not left";
    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];

        if (lamp->kind == LAMP_GREAT && !lamp->is_lit &&
            !explorer_can_stand_beside(flood, lamp->coord))
            return "after the drop to this place, a great lamp cannot be reached";
    }
    return NULL;
}

typedef enum { VERDICT_NONE, VERDICT_SAFE, VERDICT_TRAP } Verdict;

/* The landings that need the same keys are judged together. */
typedef struct {
    Explorer *explorer;
    KeyRing keys;
    KeyRing all_keys;  /* that the level has */
    uint8_t *verdicts; /* by level_index */
    ReachabilityListener listener;
    void *context;
} Search;

static bool is_open_and_unjudged(const void *context, TileCoord coord)
{
    const Search *search = context;

    return explorer_can_enter(search->explorer, coord) &&
           search->verdicts[level_index(search->explorer->flood.level, coord)] == VERDICT_NONE;
}

/*
 * Gives the verdict on the flood's tiles to all that lead to them if they are safe, and else to
 * all that can be walked to. That keeps the work small on a level that is all ledges.
 */
static void share_verdict(const Search *search, Verdict verdict)
{
    const Gait gait = verdict == VERDICT_SAFE ? GAIT_RETURN : GAIT_WALK;
    Flood *flood = &search->explorer->flood;

    search->explorer->keys = search->keys;
    flood_spread(flood, (FloodFilter){is_open_and_unjudged, search, gait}, FLOOD_UNREACHED);
    for (int i = 0; i < flood->count; i++)
        search->verdicts[level_index(flood->level, flood->coords[i])] = (uint8_t)verdict;
}

/* Passes all that leads back to the start, or with no great lamp to light, on to an exit. */
static void pass_ways_out(const Search *search)
{
    Flood *flood = &search->explorer->flood;
    const Level *level = flood->level;
    bool needs_lamp = false;

    for (int i = 0; i < level->lamp_spawn_count; i++)
        needs_lamp |= level->lamp_spawns[i].kind == LAMP_GREAT && !level->lamp_spawns[i].is_lit;
    explorer_walk(search->explorer, level->start, search->keys);
    if ((search->keys & EXPLORER_KEY_SECRETS) == 0)
        explorer_put_secrets_back(search->explorer);
    search->explorer->keys = search->keys;
    flood_clear(flood);
    flood_seed(flood, level->start);
    for (int i = 0; i < level->width * level->height && !needs_lamp; i++) {
        if (explorer_can_enter(search->explorer, level_coord(level, i)) &&
            explorer_is_at_exit(level, level_coord(level, i)))
            flood_seed(flood, level_coord(level, i));
    }
    share_verdict(search, VERDICT_SAFE);
}

/* Most landings are near some safe place, so the walk is a short one at first. */
static const char *find_fault_from(const Search *search, TileCoord landing)
{
    static const int limits[] = {8, 64, FLOOD_UNREACHED};
    const Flood *flood = &search->explorer->flood;
    bool is_safe = false;

    for (int limit = 0; limit < COUNT_OF(limits) && !is_safe; limit++) {
        search->explorer->max_steps = limits[limit];
        explorer_walk(search->explorer, landing, search->keys);
        for (int i = 0; i < flood->count; i++)
            is_safe |=
                search->verdicts[level_index(flood->level, flood->coords[i])] == VERDICT_SAFE;
    }
    search->explorer->max_steps = FLOOD_UNREACHED;
    return is_safe ? NULL : find_fault(flood);
}

/* False if the listener has heard enough. */
static bool judge(const Search *search, TileCoord landing)
{
    Explorer *explorer = search->explorer;
    const char *fault = find_fault_from(search, landing);

    if (fault != NULL) {
        explorer_walk(explorer, landing, search->keys | search->all_keys);
        if (find_fault(&explorer->flood) == NULL)
            fault = "this place can be entered, by a drop, without the key that leads on from it";
    }
    if ((search->keys & EXPLORER_KEY_SECRETS) == 0)
        explorer_put_secrets_back(explorer);
    flood_clear(&explorer->flood);
    flood_seed(&explorer->flood, landing);
    share_verdict(search, fault == NULL ? VERDICT_SAFE : VERDICT_TRAP);
    return fault == NULL || search->listener(search->context, landing, fault);
}

/* The furthest come first, since their verdict serves those above them. */
static bool judge_all(Search *search, const Landing landings[], int count)
{
    const Level *level = search->explorer->flood.level;
    bool goes_on = true;

    search->verdicts = NULL;
    for (int i = count - 1; i >= 0 && goes_on; i--) {
        if (landings[i].keys != search->keys)
            continue;
        if (search->verdicts == NULL) {
            search->verdicts = NEW(uint8_t, level->width * level->height);
            pass_ways_out(search);
        }
        if (search->verdicts[level_index(level, landings[i].coord)] == VERDICT_NONE)
            goes_on = judge(search, landings[i].coord);
    }
    free(search->verdicts);
    return goes_on;
}

void traps_list(Explorer *explorer, ReachabilityListener listener, void *context)
{
    if (!level_has_heights(explorer->flood.level))
        return;
    explorer_walk(explorer, explorer->flood.level->start, boldest);

    Search search = {.explorer = explorer,
                     .all_keys = explorer->keys & ~boldest,
                     .listener = listener,
                     .context = context};
    int count = 0;
    Landing *landings = find_landings(&explorer->flood, &count);

    if (count > 0)
        find_needed_keys(explorer, landings, count);
    while (search.keys < EXPLORER_KEY_RINGS && judge_all(&search, landings, count))
        search.keys++;
    free(landings);
}
