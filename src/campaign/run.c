#include "campaign/run.h"

#include "base/hash.h"
#include "base/memory.h"
#include "campaign/campaign.h"
#include "game/rules.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int64_t run_unique_number(void)
{
    struct timespec now;

    timespec_get(&now, TIME_UTC);
    return (int64_t)(hash_add(hash_add(hash_add(HASH_START, now.tv_sec), now.tv_nsec), getpid()) /
                     2);
}

/* So that a save can be continued from any directory. */
static void make_absolute(char absolute[PATH_CAPACITY], const char *path)
{
    char here[PATH_CAPACITY];

    if (path[0] == '/' || getcwd(here, sizeof here) == NULL)
        path_format(absolute, "%s", path);
    else
        path_format(absolute, "%s/%s", here, path);
}

Run *run_begin(const Paths *paths, const char *source, int floor, GameSetup setup, Error *error)
{
    Run *run = NEW(Run, 1);
    Campaign campaign;
    Warnings warnings = {0};
    char map[PATH_CAPACITY];
    const bool opened = campaign_open(&campaign, paths, source, error);

    if (floor == 0) {
        for (floor = 1; campaign_skips(&campaign, floor);)
            floor++;
    }
    if (opened && campaign_find_floor(&campaign, floor, map, error) &&
        level_read(&run->level, map, (ReadOptions){paths->art, false, &warnings, floor}, error)) {
        if (source[0] != '\0') {
            make_absolute(run->source, campaign.path);
            make_absolute(run->map, map);
        }
        if (warnings_count(&warnings) > 0)
            error_set(&run->warning, "%s%s", warnings.messages[0].text,
                      warnings_count(&warnings) > 1 ? " (--check lists the rest)" : "");
        run->floor = floor;
        run->floor_count = campaign.floor_count;
        run->id = run_unique_number();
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

    return exit == EXIT_FINAL || floor > run->floor_count ? LEADS_OUT : floor;
}

Run *run_begin_next_floor(const Paths *paths, const Run *from, Error *error)
{
    const GameSetup setup = {from->game.skill, from->game.rng.state, run_player(from)->inventory};

    if (run_is_on_last_floor(from)) {
        error_set(error, "there is no further floor");
        return NULL;
    }

    Run *run = run_begin(paths, from->source, run_next_floor(from), setup, error);

    if (run != NULL)
        run->id = from->id;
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
    GameSetup setup = {run->game.skill, run->game.rng.state, player->entry_inventory};

    setup.inventory.health = MAX_HEALTH;
    setup.inventory.ammo = int_max(setup.inventory.ammo, START_AMMO);
    setup.inventory.lives = player->inventory.lives;
    if (setup.inventory.lives == 0) {
        setup.inventory.lives = START_LIVES;
        setup.inventory.score = 0;
        run->id = run_unique_number();
    }
    game_free(&run->game);
    game_init(&run->game, &run->level, setup);
}
