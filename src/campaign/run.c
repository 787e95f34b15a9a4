#include "campaign/run.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/string_append.h"
#include "campaign/campaign.h"
#include "game/inventory_limits.h"

#include <assert.h>
#include <stdlib.h>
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

/*
 * So that a save can be continued from any directory. A path that cannot be made absolute stays as
 * it is, since an empty one would stand for the game's own campaign.
 */
static void make_absolute(char absolute[PATH_CAPACITY], const char *path)
{
    char directory[PATH_CAPACITY];

    absolute[0] = '\0';
    if (path[0] != '/' && getcwd(directory, sizeof directory) != NULL)
        path_format(absolute, "%s/%s", directory, path);
    if (absolute[0] == '\0')
        path_format(absolute, "%s", path);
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

/* Reads the level of `run->floor`, and fills in the path of its file. */
static bool read_floor(Run *run, const Paths *paths, const Campaign *campaign,
                       char map[PATH_CAPACITY], Error *error)
{
    Warnings warnings = {0};
    const ReadOptions options = {
        .stock_directory = paths->art, .warnings = &warnings, .floor = run->floor};

    if (!campaign_find_floor(campaign, run->floor, map, error))
        return false;
    if (!level_read(&run->level, map, options, error))
        return false;
    keep_first_warning(run, &warnings);
    return true;
}

Run *run_begin(const Paths *paths, const char *source, int floor, GameSetup setup, Error *error)
{
    Campaign campaign;
    char map[PATH_CAPACITY];

    assert(floor >= 0);
    if (!campaign_open(&campaign, paths, source, error)) {
        campaign_free(&campaign);
        return NULL;
    }

    Run *run = NEW(Run, 1);
    run->floor = floor > 0 ? floor : first_floor(&campaign);
    run->floor_count = campaign.floor_count;
    run->id = run_unique_number();
    if (read_floor(run, paths, &campaign, map, error)) {
        if (source[0] != '\0') {
            make_absolute(run->source, campaign.path);
            make_absolute(run->map, map);
        }
        game_init(&run->game, &run->level, setup);
    } else {
        free(run);
        run = NULL;
    }
    campaign_free(&campaign);
    return run;
}

int run_next_floor(const Run *run)
{
    const ExitKind exit = run->game.exit;
    const int named = exit == EXIT_SECRET ? run->level.secret_floor : run->level.onward_floor;
    const int floor = named == LEADS_TO_NEXT ? run->floor + 1 : named;

    if (exit == EXIT_FINAL || floor > run->floor_count)
        return LEADS_OUT;
    return floor;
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

Run *run_begin_next_floor(const Paths *paths, const Run *from, Error *error)
{
    const GameSetup setup = {.skill = from->game.skill,
                             .seed = from->game.rng.state,
                             .inventory = run_player(from)->inventory};

    if (run_is_on_last_floor(from)) {
        error_set(error, "there is no further floor");
        return NULL;
    }

    Run *run = run_begin(paths, from->source, run_next_floor(from), setup, error);

    if (run != NULL) {
        run->id = from->id;
        run->used_step_time = from->used_step_time;
        remember_lamps(run, from);
    }
    return run;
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
    GameSetup setup = {.skill = run->game.skill,
                       .seed = run->game.rng.state,
                       .inventory = player->entry_inventory};

    if (game_can_revive(&run->game)) {
        game_revive(&run->game);
        return;
    }
    inventory_restock(&setup.inventory);
    setup.inventory.lives = player->inventory.lives;
    if (setup.inventory.lives == 0) {
        setup.inventory.lives = START_LIVES;
        setup.inventory.score = 0;
        run->id = run_unique_number();
        run->used_step_time = false;
    }
    game_free(&run->game);
    game_init(&run->game, &run->level, setup);
}
