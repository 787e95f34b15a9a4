#include "level/check/reachability.h"

#include "level/check/explorer.h"
#include "level/check/traps.h"
#include "level/rules/rule_sets.h"

void reachability_explore(Flood *flood, bool through_shadow_locks)
{
    const Flood unused = *flood;
    Explorer explorer;

    explorer_init(&explorer, flood->level);
    explorer_walk(&explorer, flood->level->start, through_shadow_locks ? 1U << LOCK_SHADOW : 0);
    *flood = explorer.flood;
    flood->level = unused.level;
    explorer.flood = unused;
    explorer_free(&explorer);
}

/* Where a player can come, without shadow locks and with them, and who is told of what they cannot.
 */
typedef struct {
    Explorer plain;
    Explorer shadow; /* has no level until it is needed */
    ReachabilityListener listener;
    void *context;
    int fault_count;
    bool has_stopped;
} Survey;

static const Explorer *shadow_walk(Survey *survey)
{
    const Level *level = survey->plain.model.design;

    if (survey->shadow.flood.level == NULL) {
        explorer_init(&survey->shadow, level);
        explorer_walk(&survey->shadow, level->start, 1U << LOCK_SHADOW);
    }
    return &survey->shadow;
}

static void report(Survey *survey, TileCoord coord, const char *fault)
{
    survey->fault_count++;
    survey->has_stopped = survey->has_stopped || !survey->listener(survey->context, coord, fault);
}

static TileCoord find_last_exit(const Level *level)
{
    int index = level->width * level->height - 1;

    while (level->tiles[index].exit == EXIT_NONE)
        index--;
    return level_coord(level, index);
}

static const char *find_fault_of_exit(Survey *survey)
{
    const Level *level = survey->plain.flood.level;

    if (explorer_can_leave(&survey->plain))
        return "a signal shuts the way to the exit, or opens it only where it is out of reach";
    if (explorer_can_leave(shadow_walk(survey)))
        return "the exit lies behind a shadow lock";
    return level_hears_signal(level, find_last_exit(level))
               ? "the exit cannot be reached, or its signal cannot be sent"
               : "the exit cannot be reached";
}

static void list_unreached(Survey *survey)
{
    const Flood *flood = &survey->plain.flood;
    const Level *level = flood->level;

    for (int i = 0; i < level->item_spawn_count; i++) {
        const ItemSpawn *item = &level->item_spawns[i];

        if (item_keys(rule_sets_current(), item->kind) != 0 && !flood_reaches(flood, item->coord))
            report(survey, item->coord,
                   flood_reaches(&shadow_walk(survey)->flood, item->coord)
                       ? "the key lies behind a shadow lock"
                       : "the key cannot be reached");
    }
    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];

        if (lamp->kind == LAMP_GREAT && !lamp->is_lit && !survey->plain.is_lamp_lit[i])
            report(survey, lamp->coord,
                   shadow_walk(survey)->is_lamp_lit[i] ? "the great lamp lies behind a shadow lock"
                                                       : "the great lamp cannot be reached");
    }
    if (level_has_exit(level) && !survey->plain.is_won &&
        (survey->fault_count == 0 || !explorer_can_leave(&survey->plain)))
        report(survey, find_last_exit(level), find_fault_of_exit(survey));
}

/* Walks again at each skill below which some enemy that sends is left out. */
static void list_faults_of_skills(Survey *survey)
{
    const Level *level = survey->plain.model.design;
    bool is_tried[MAX_SKILL + 1] = {[MIN_SKILL] = true};

    for (const Mechanism *sender = level->mechanisms;
         sender != NULL && sender < level->mechanisms + level->mechanism_count; sender++) {
        const bool is_enemy = sender->kind == MECHANISM_ENEMY && sender->sends != NO_SIGNAL;
        const int skill = is_enemy ? level->enemy_spawns[sender->spawn].min_skill : MIN_SKILL;
        Explorer explorer;

        if (is_tried[skill])
            continue;
        is_tried[skill] = true;
        explorer_init(&explorer, level);
        explorer.model.skill = skill - 1;
        explorer.stops_at_win = true;
        explorer_walk(&explorer, level->start, 0);
        if (!explorer.is_won)
            report(survey, sender->coord,
                   "at a skill that leaves this enemy out, the level cannot be won");
        explorer_free(&explorer);
    }
}

void reachability_list_faults(const Level *level, ReachabilityListener listener, void *context)
{
    Survey survey = {.listener = listener, .context = context};

    explorer_init(&survey.plain, level);
    explorer_walk(&survey.plain, level->start, 0);
    list_unreached(&survey);
    if (survey.fault_count == 0 && survey.plain.is_won)
        list_faults_of_skills(&survey);

    /* In a level that cannot be won at all, every drop would be blamed. */
    if (survey.fault_count == 0)
        traps_list(&survey.plain, listener, context);
    explorer_free(&survey.plain);
    explorer_free(&survey.shadow);
}

typedef struct {
    TileCoord coord;
    const char *text;
} FirstFault;

static bool keep_first_fault(void *context, TileCoord coord, const char *fault)
{
    *(FirstFault *)context = (FirstFault){.coord = coord, .text = fault};
    return false;
}

const char *reachability_find_fault(const Level *level, TileCoord *coord)
{
    FirstFault first = {0};

    reachability_list_faults(level, keep_first_fault, &first);
    *coord = first.coord;
    return first.text;
}
