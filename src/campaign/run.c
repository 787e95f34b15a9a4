#include "campaign/run.h"

#include "campaign/campaign.h"
#include "base/hash.h"
#include "base/memory.h"
#include "game/rules.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int64_t quest_fresh_number(void)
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

Quest *quest_begin(const Paths *paths, const char *source, int floor, GameSetup setup, Error *error)
{
    Quest *quest = NEW(Quest, 1);
    Campaign campaign;
    Findings findings = {0};
    char map[PATH_CAPACITY];
    const bool opened = campaign_open(&campaign, paths, source, error);

    if (floor == 0) {
        for (floor = 1; campaign_skips(&campaign, floor);)
            floor++;
    }
    if (opened && campaign_find_floor(&campaign, floor, map, error) &&
        reader_read(&quest->level, map, (ReadOptions){paths->art, false, &findings, floor},
                    error)) {
        if (source[0] != '\0') {
            make_absolute(quest->source, campaign.path);
            make_absolute(quest->map, map);
        }
        if (findings_count(&findings) > 0)
            error_set(&quest->warning, "%s%s", findings.messages[0].text,
                      findings_count(&findings) > 1 ? " (--check lists the rest)" : "");
        quest->floor = floor;
        quest->floor_count = campaign.floor_count;
        quest->id = quest_fresh_number();
        game_init(&quest->game, &quest->level, setup);
    } else {
        free(quest);
        quest = NULL;
    }
    campaign_free(&campaign);
    return quest;
}

int quest_next_floor(const Quest *quest)
{
    const ExitKind exit = quest->game.exit;
    const int named = exit == EXIT_SECRET ? quest->level.secret_floor : quest->level.onward_floor;
    const int floor = named == LEADS_TO_NEXT ? quest->floor + 1 : named;

    return exit == EXIT_FINAL || floor > quest->floor_count ? LEADS_OUT : floor;
}

Quest *quest_descend(const Paths *paths, const Quest *from, Error *error)
{
    const GameSetup setup = {from->game.skill, from->game.rng.state, quest_player(from)->kit};

    if (quest_is_on_last_floor(from)) {
        error_set(error, "there is no further floor");
        return NULL;
    }

    Quest *quest = quest_begin(paths, from->source, quest_next_floor(from), setup, error);

    if (quest != NULL)
        quest->id = from->id;
    return quest;
}

void quest_free(Quest *quest)
{
    if (quest == NULL)
        return;
    game_free(&quest->game);
    level_free(&quest->level);
    free(quest);
}

void quest_retry(Quest *quest)
{
    const Player *player = quest_player(quest);
    GameSetup setup = {quest->game.skill, quest->game.rng.state, player->entry_kit};

    setup.kit.health = MOST_HEALTH;
    setup.kit.ammo = int_max(setup.kit.ammo, FIRST_AMMO);
    setup.kit.lives = player->kit.lives;
    if (setup.kit.lives == 0) {
        setup.kit.lives = FIRST_LIVES;
        setup.kit.score = 0;
        quest->id = quest_fresh_number();
    }
    game_free(&quest->game);
    game_init(&quest->game, &quest->level, setup);
}
