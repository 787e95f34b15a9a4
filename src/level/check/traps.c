#include "level/check/traps.h"

#include "base/memory.h"

#include <stdlib.h>

/* Anybody can pick a shadow lock, and may try lava. */
static const KeyRing boldest = 1U << LOCK_SHADOW | EXPLORER_KEY_LAVA;

/* A tile on which a drop ends. */
typedef struct {
    TileCoord coord, above;
    KeyRing keys;      /* without which nobody comes to it */
    SignalSet signals; /* on which the way to it relies */
} Landing;

/* A lift that a signal moves may be fallen into at either of its ends. */
static bool find_drop(const Explorer *explorer, TileCoord above, Landing *landing)
{
    const Level *design = explorer->model.design;
    const Level *moved = explorer->flood.level;
    const bool is_from_lift = level_hears_signal(design, above);
    const bool is_designed = heights_step_by_lift(design, above, landing->coord) == STEP_DROP;

    if (!flood_reaches(&explorer->flood, above) ||
        ((!is_designed || is_from_lift) &&
         heights_step_by_lift(moved, above, landing->coord) != STEP_DROP))
        return false;
    landing->above = above;
    landing->signals = signal_model_relied_on(&explorer->model, above);
    if (!is_designed && level_hears_signal(moved, landing->coord))
        signal_set_put(&landing->signals, level_mechanism(moved, landing->coord)->hears, true);
    return true;
}

/* The landings that the explorer has come to, nearest first. The caller frees them. */
static Landing *find_landings(const Explorer *explorer, int *count)
{
    const Flood *reached = &explorer->flood;
    Landing *landings = NULL;

    for (int i = 0; i < reached->count; i++) {
        Landing landing = {.coord = reached->coords[i], .keys = 1U << LOCK_SHADOW};
        const int first = *count;

        /* A second drop to a tile matters only if it can be come to with fewer signals. */
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            if (find_drop(explorer, coord_step(landing.coord, way), &landing) &&
                level_tile(reached->level, landing.coord)->hazard != HAZARD_LAVA &&
                (*count == first ||
                 !signal_set_includes(&landing.signals, &landings[*count - 1].signals)))
                APPEND(landings, *count, landing);
        }
    }
    return landings;
}

/* The drops that are open to one who has first sent every signal that can be walked to. */
static Landing *find_late_landings(Explorer *explorer, int *count)
{
    const Flood *reached = &explorer->flood;
    Landing *landings = NULL;

    explorer->gait = GAIT_WALK;
    explorer_walk(explorer, reached->level->start, boldest);
    explorer->gait = GAIT_DROP;
    explorer->given = signal_model_sent(&explorer->model);
    for (int i = 0; i < explorer->last_count; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const Landing landing = {coord_step(reached->coords[i], way), reached->coords[i],
                                     explorer->keys, explorer->given};
            const Tile *tile = level_tile(reached->level, landing.coord);

            if (tile->kind == TILE_FLOOR && tile->hazard != HAZARD_LAVA &&
                (explorer_can_enter(explorer, landing.coord) ||
                 level_hears_signal(reached->level, landing.coord)) &&
                heights_step_by_lift(reached->level, landing.above, landing.coord) == STEP_DROP)
                APPEND(landings, *count, landing);
        }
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

/* NULL if the level can be won from where the last walk began. */
static const char *find_fault(const Explorer *explorer)
{
    if (explorer->is_won || flood_reaches(&explorer->flood, explorer->flood.level->start))
        return NULL;
    return explorer_can_leave(explorer) && !explorer_has_lit_great_lamps(explorer)
               ? "after the drop to this place, a great lamp cannot be reached"
               : "this place can be entered, by a drop, and not left";
}

/* That of a landing, which holds for every tile that it is shared with. */
typedef struct {
    bool is_safe;
    SignalSet signals; /* without which a safe place may not be */
} Verdict;

/* The landings that need the same keys are judged together. */
typedef struct {
    Explorer *explorer;
    KeyRing keys;
    KeyRing all_keys; /* that the level has */
    Verdict *verdicts;
    int verdict_count;
    int *verdict_numbers; /* by level_index: an index into `verdicts`, plus one; or 0 */
    bool has_fault;
    ReachabilityListener listener;
    void *context;
} Search;

/* The verdict on a tile for one who has these signals, or NULL if there is none yet. */
static const Verdict *verdict_on(const Search *search, TileCoord coord, const SignalSet *signals)
{
    const int number = search->verdict_numbers[level_index(search->explorer->flood.level, coord)];
    const Verdict *verdict = number > 0 ? &search->verdicts[number - 1] : NULL;

    return verdict != NULL && (!verdict->is_safe || signal_set_includes(signals, &verdict->signals))
               ? verdict
               : NULL;
}

static bool is_open_and_unjudged(const void *context, TileCoord coord)
{
    const Search *search = context;

    return explorer_can_enter(search->explorer, coord) &&
           verdict_on(search, coord, &search->verdicts[search->verdict_count - 1].signals) == NULL;
}

/*
 * Gives the verdict on the flood's tiles to all that lead to them if they are safe, and else to
 * all that can be walked to. That keeps the work small on a level that is all ledges.
 */
static void share_verdict(Search *search, Verdict verdict)
{
    const Gait gait = verdict.is_safe ? GAIT_RETURN : GAIT_WALK;
    Flood *flood = &search->explorer->flood;

    APPEND(search->verdicts, search->verdict_count, verdict);
    flood_spread(flood, (FloodFilter){is_open_and_unjudged, search, gait, true}, FLOOD_UNREACHED);
    for (int i = 0; i < flood->count; i++)
        search->verdict_numbers[level_index(flood->level, flood->coords[i])] =
            search->verdict_count;
}

/* Passes all that leads back to the start, or with no great lamp to light, on to an exit. */
static void pass_ways_out(Search *search)
{
    Explorer *explorer = search->explorer;
    const Level *level = explorer->flood.level;

    if ((search->keys & EXPLORER_KEY_SECRETS) != 0)
        explorer_walk(explorer, level->start, search->keys);
    explorer_reset(explorer, search->keys);
    flood_seed(&explorer->flood, level->start);

    const bool is_open = explorer_has_lit_great_lamps(explorer);
    for (int i = 0; i < level->width * level->height && is_open; i++) {
        if (explorer_can_enter(explorer, level_coord(level, i)) &&
            explorer_is_at_exit(explorer, level_coord(level, i)))
            flood_seed(&explorer->flood, level_coord(level, i));
    }
    share_verdict(search, (Verdict){.is_safe = true});
}

typedef enum { WAY_UNKNOWN, WAY_TO_SAFETY, WAY_BACK_UP } WayOut;

typedef struct {
    const Search *search;
    const Landing *landing;
    WayOut way_out;
} Escape;

/* The way back up matters only among mechanisms, where a verdict can be shared less widely. */
static bool has_escaped(void *context, int first)
{
    Escape *escape = context;
    const Explorer *explorer = escape->search->explorer;
    const SignalSet sent = signal_model_sent(&explorer->model);

    for (int i = first; i < explorer->flood.count && escape->way_out == WAY_UNKNOWN; i++) {
        const Verdict *verdict = verdict_on(escape->search, explorer->flood.coords[i], &sent);

        if (verdict != NULL && verdict->is_safe)
            escape->way_out = WAY_TO_SAFETY;
    }
    if (escape->way_out == WAY_UNKNOWN && explorer->model.copy != NULL &&
        flood_reaches(&explorer->flood, escape->landing->above))
        escape->way_out = WAY_BACK_UP;
    return escape->way_out != WAY_UNKNOWN;
}

/* Most landings are near a way out, so the walk is a short one at first. */
static WayOut find_way_out(const Search *search, const Landing *landing)
{
    static const int limits[] = {8, 64, FLOOD_UNREACHED};
    Explorer *explorer = search->explorer;
    Escape escape = {.search = search, .landing = landing};

    explorer->is_far_enough = has_escaped;
    explorer->context = &escape;
    for (int limit = 0; limit < COUNT_OF(limits) && escape.way_out == WAY_UNKNOWN; limit++) {
        explorer->max_steps = limits[limit];
        explorer_walk(explorer, landing->coord, search->keys);
    }
    explorer->max_steps = FLOOD_UNREACHED;
    explorer->is_far_enough = NULL;
    explorer->context = NULL;
    return escape.way_out;
}

/* False if the listener has heard enough. */
static bool judge(Search *search, const Landing *landing)
{
    Explorer *explorer = search->explorer;
    const SignalSet given = explorer->given;

    explorer->given = landing->signals;

    const WayOut way_out = find_way_out(search, landing);
    const char *fault = way_out == WAY_UNKNOWN ? find_fault(explorer) : NULL;
    if (fault != NULL) {
        explorer_walk(explorer, landing->coord, search->keys | search->all_keys);
        if (find_fault(explorer) == NULL)
            fault = "this place can be entered, by a drop, without the key that leads on from it";
    }
    if (way_out != WAY_BACK_UP) {
        explorer_reset(explorer, search->keys);
        flood_seed(&explorer->flood, landing->coord);
        share_verdict(search, (Verdict){fault == NULL, landing->signals});
    }
    explorer->given = given;
    search->has_fault |= fault != NULL;
    return fault == NULL || search->listener(search->context, landing->coord, fault);
}

/* The furthest come first, since their verdict serves those above them. */
static bool judge_all(Search *search, const Landing landings[], int count)
{
    const Level *level = search->explorer->flood.level;
    bool goes_on = true;

    search->verdict_numbers = NULL;
    for (int i = count - 1; i >= 0 && goes_on; i--) {
        if (landings[i].keys != search->keys)
            continue;
        if (search->verdict_numbers == NULL) {
            search->verdict_numbers = NEW(int, level->width * level->height);
            pass_ways_out(search);
        }
        if (verdict_on(search, landings[i].coord, &landings[i].signals) == NULL)
            goes_on = judge(search, &landings[i]);
    }
    free(search->verdict_numbers);
    return goes_on;
}

static void judge_and_free(Search *search, Landing *landings, int count)
{
    search->keys = 0;
    while (search->keys < EXPLORER_KEY_RINGS && judge_all(search, landings, count))
        search->keys++;
    free(landings);
}

static bool can_signals_shut(const Level *level)
{
    for (int i = 0; i < level->mechanism_count; i++) {
        if (level->mechanisms[i].hears != NO_SIGNAL && mechanism_can_shut(&level->mechanisms[i]))
            return true;
    }
    return false;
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
    Landing *landings = find_landings(explorer, &count);

    if (count > 0)
        find_needed_keys(explorer, landings, count);
    explorer->stops_at_win = true;
    judge_and_free(&search, landings, count);
    if (!search.has_fault && can_signals_shut(explorer->flood.level)) {
        count = 0;
        landings = find_late_landings(explorer, &count);
        judge_and_free(&search, landings, count);
    }
    free(search.verdicts);
}
