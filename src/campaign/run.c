#include "campaign/run.h"

#include "base/date.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/string_append.h"
#include "campaign/campaign.h"
#include "campaign/run_story.h"
#include "game/game_save.h"
#include "level/level_rules.h"
#include "level/rules/rule_set.h"
#include "level/rules/rule_sets.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int64_t run_unique_number(void)
{
    struct timespec now;
    Hash hash = HASH_START;

    timespec_get(&now, TIME_UTC);
    hash = hash_add(hash, now.tv_sec);
    hash = hash_add(hash, now.tv_nsec);
    hash = hash_add(hash, getpid());
    return (int64_t)(hash / 2);
}

int run_new_descent_seed(void)
{
    enum { SEED_COUNT = 1000000 };

    return (int)(run_unique_number() % SEED_COUNT);
}

static int first_floor(const Campaign *campaign)
{
    int floor = 1;

    while (campaign_lacks_floor(campaign, floor))
        floor++;
    return floor;
}

static void keep_first_warning(Run *run, const Warnings *warnings)
{
    char *text = run->warning.text;

    if (warnings_count(warnings) > 0)
        string_append(text, sizeof run->warning.text, "%s", warnings->messages[0].text);
    if (warnings_count(warnings) > 1)
        string_append(text, sizeof run->warning.text, " (--check lists the rest)");
}

/* Reads a floor of the campaign, or its first if `floor` is 0, and notes where it came from. */
static bool read_floor(Run *run, const Paths *paths, const Campaign *campaign, int floor,
                       Error *error)
{
    Warnings warnings = {0};
    const ReadOptions options = {.warnings = &warnings,
                                 .floor = floor > 0 ? floor : first_floor(campaign),
                                 .adds_exit = !paths->input.is_only_viewed};
    char map[PATH_CAPACITY];

    if (!campaign_find_floor(campaign, options.floor, map, error) ||
        !campaign_read_floor(campaign, paths, &run->level, options, error))
        return false;
    keep_first_warning(run, &warnings);
    run->floor = options.floor;
    run->floor_count = campaign->floor_count;
    run->ranking = run->floor == first_floor(campaign) ? RANKED_WHOLE : RANKED_FLOORS;
    path_make_absolute(run->source, campaign->is_piped ? "/dev/stdin" : campaign->path);
    path_make_absolute(run->map, map);
    return true;
}

/* Returns the run; or frees it and returns NULL, if its level could not be read. */
static Run *begin_game(Run *run, bool has_level, GameSetup setup)
{
    if (!has_level) {
        free(run);
        return NULL;
    }
    run->id = run_unique_number();
    run->first_rules = setup.rules->number;
    run->hash_version = SAVE_VERSION;
    game_init(&run->game, &run->level, setup);
    return run;
}

static Run *begin_floor(const Paths *paths, const char *source, int floor, GameSetup setup,
                        bool is_new_game, Error *error)
{
    Run *run = NEW(Run, 1);
    Campaign campaign;
    const bool is_read = campaign_open(&campaign, paths, source, error) &&
                         read_floor(run, paths, &campaign, floor, error);

    assert(floor >= 0);
    campaign_free(&campaign);
    if (source[0] == '\0')
        run->source[0] = run->map[0] = '\0';
    if (paths->input.legend != NULL)
        string_append(run->legend, sizeof run->legend, "%s", paths->input.legend);
    if (is_new_game && run->level.rules != NULL)
        setup.inventory = inventory_for_new_game(level_rules(&run->level));
    return begin_game(run, is_read, setup);
}

Run *run_begin(const Paths *paths, const char *source, int floor, GameSetup setup, Error *error)
{
    return begin_floor(paths, source, floor, setup, true, error);
}

FloorRequest run_request_floor(RunKind kind, int seed, int floor)
{
    /* No --seed has this bit, so none gives a day's floors. */
    static const uint32_t daily_bit = UINT32_C(1) << 31;

    if (kind == RUN_DAILY)
        return (FloorRequest){
            .seed = (uint32_t)seed | daily_bit, .day = date_day_number(seed), .depth = floor};
    return (FloorRequest){.seed = (uint32_t)seed, .day = seed, .depth = floor};
}

const Omen *run_omen(const Run *run)
{
    if (!run_is_descent(run) || run->level.rule_changes[0] == '\0')
        return NULL;
    return omens_of_day(run_request_floor(run->kind, run->seed, 1).day);
}

static Run *begin_generated_floor(const Paths *paths, RunKind kind, int seed, FloorRequest request,
                                  GameSetup setup, Error *error)
{
    const bool is_other_day = kind == RUN_DAILY && seed != date_today();
    const int floor = request.depth;
    const FileData map = generator_make_floor(request);
    const ReadOptions options = {.stock_directory = paths->art, .floor = 1};
    char path[PATH_CAPACITY];
    Run *run = NEW(Run, 1);

    path_join(path, paths->art, "descent.map");

    const bool is_read = level_read_memory(&run->level, map.bytes, map.size, path, options, error);
    free(map.bytes);
    run->kind = kind;
    run->seed = seed;
    run->floor = floor;
    run->floor_count = CAMPAIGN_MAX_FLOORS;
    run->ranking = floor == 1 && !is_other_day ? RANKED_WHOLE : RANKED_NOT;
    return begin_game(run, is_read, setup);
}

Run *run_begin_descent(const Paths *paths, RunKind kind, int seed, int floor, int skill,
                       Error *error)
{
    GameSetup setup = game_setup(kind == RUN_DAILY ? DEFAULT_SKILL : skill, (uint64_t)seed);

    assert(kind != RUN_LEVELS);
    setup.inventory.lives = 0; /* whoever has none earns none */
    return begin_generated_floor(paths, kind, seed,
                                 run_request_floor(kind, seed, int_max(floor, 1)), setup, error);
}

void run_enter_event(Run *run, const char *name)
{
    Player *player = &run->game.players[0];

    string_append(run->event, sizeof run->event, "%s", name);
    player->inventory.lives = player->entry_inventory.lives = 0;
}

int run_total_ticks(const Run *run)
{
    return run->earlier_ticks + int_min(run->game.ticks, GAME_MAX_TICKS - run->earlier_ticks);
}

int run_next_floor(const Run *run)
{
    const int named = level_exit_leads_to(&run->level, run->game.exit);
    const int floor = named == LEADS_TO_NEXT ? run->floor + 1 : named;

    return floor > run->floor_count ? LEADS_OUT : floor;
}

bool run_has_lit_lamp(const Run *run, int floor, int lamp)
{
    if (floor == run->floor)
        return lamp < run->level.lamp_spawn_count && run->game.lamps[lamp].is_lit;
    return floor <= RUN_MAX_REMEMBERED_FLOORS && lamp < RUN_MAX_REMEMBERED_LAMPS &&
           (run->lit_lamps[floor - 1] >> lamp & 1) != 0;
}

static void remember_lamps(Run *run, const Run *from)
{
    for (int floor = 1; floor <= RUN_MAX_REMEMBERED_FLOORS; floor++) {
        for (int lamp = 0; lamp < RUN_MAX_REMEMBERED_LAMPS; lamp++)
            run->lit_lamps[floor - 1] |= (int64_t)run_has_lit_lamp(from, floor, lamp) << lamp;
    }
}

static GameSetup setup_after(const Run *from, const RuleSet *rules)
{
    return (GameSetup){.rules = rules,
                       .skill = from->game.skill,
                       .seed = from->game.rng.state,
                       .inventory = run_player(from)->inventory};
}

Paths run_paths(const Run *run, const Paths *paths)
{
    Paths own = *paths;

    own.input.legend = run->legend[0] != '\0' ? run->legend : NULL;
    return own;
}

static Fingerprint look_at_source(const Run *run, const Paths *paths)
{
    const Paths own_paths = run_paths(run, paths);
    Campaign campaign;
    Error ignored;
    const Fingerprint content = campaign_open(&campaign, paths, run->source, &ignored)
                                    ? campaign_content(&campaign, &own_paths)
                                    : 0;

    campaign_free(&campaign);
    return content;
}

void run_update_content(Run *run, const Paths *paths, bool is_new_run)
{
    if (run_is_descent(run))
        return;
    if (run->floor_count == 1) {
        run->content = fingerprint_of_level(&run->level);
        return;
    }

    const Fingerprint now = look_at_source(run, paths);
    if (is_new_run)
        run->content = now;
    else if (run->content != 0 && now != run->source_content)
        run->content = fingerprint_join(run->content, now);
    run->source_content = now;
}

Run *run_begin_next_floor(const Paths *paths, const Run *from, Error *error)
{
    const int floor = run_next_floor(from);
    const Paths own_paths = run_paths(from, paths);
    const GameSetup setup = setup_after(from, rule_sets_current());
    FloorRequest request = run_request_floor(from->kind, from->seed, floor);
    Run *run = NULL;

    request.is_rich = from->game.exit == EXIT_SECRET;
    if (floor == LEADS_OUT)
        error_set(error, "there is no further floor");
    else if (run_is_descent(from))
        run = begin_generated_floor(paths, from->kind, from->seed, request, setup, error);
    else
        run = begin_floor(&own_paths, from->source, floor, setup, false, error);
    if (run == NULL)
        return NULL;
    run->id = from->id;
    memcpy(run->event, from->event, sizeof run->event);
    run->first_rules = from->first_rules;
    run->hash_version = from->hash_version;
    run->ranking = from->ranking;
    run->content = from->content;
    run->source_content = from->source_content;
    run->used_step_time = from->used_step_time;
    run->earlier_ticks = run_total_ticks(from);
    run->earlier_lamps = int_min(run_total_lamps(from), RUN_MAX_EARLIER_LAMPS);
    remember_lamps(run, from);
    if (run_is_descent(from))
        run_story_tell(from, run->story);
    return run;
}

Hash run_hash(const Run *run)
{
    return game_state_hash(&run->game, run->hash_version);
}

bool run_follows(const Run *next, const Run *from)
{
    Game fresh;

    if (from->game.phase != PHASE_WON || next->floor != run_next_floor(from) ||
        next->game.rules->number < from->game.rules->number)
        return false;
    game_init(&fresh, &next->level, setup_after(from, next->game.rule_set));

    const bool is_same = game_state_hash(&fresh, next->hash_version) == run_hash(next);
    game_free(&fresh);
    return is_same;
}

void run_free(Run *run)
{
    if (run == NULL)
        return;
    game_free(&run->game);
    level_free(&run->level);
    free(run);
}

void run_retry(Run *run)
{
    const Player *player = run_player(run);
    GameSetup setup = {.rules = run->game.rule_set,
                       .skill = run->game.skill,
                       .seed = run->game.rng.state,
                       .inventory = player->entry_inventory};

    assert(!run_has_one_life(run));
    if (game_can_revive(&run->game)) {
        game_revive(&run->game);
        return;
    }
    run->earlier_ticks = run_total_ticks(run);
    setup.inventory.lives = player->inventory.lives;
    if (setup.inventory.lives == 0) {
        setup.rules = rule_sets_current();
        setup.inventory.lives = level_rules(&run->level)->start_lives;
        setup.inventory.score = 0;
        run->id = run_unique_number();
        run->first_rules = setup.rules->number;
        run->used_step_time = false;
        run->recording = (RecordingMark){0};
        run->earlier_ticks = 0;
        run->earlier_lamps = 0;
    }
    inventory_restock(&setup.inventory, run->level.rules != NULL ? run->game.rules : setup.rules);
    game_free(&run->game);
    game_init(&run->game, &run->level, setup);
}
