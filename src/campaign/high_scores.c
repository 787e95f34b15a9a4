#include "campaign/high_scores.h"

#include "base/archive.h"
#include "base/safe_file.h"
#include "base/utf8.h"
#include "game/rules.h"

#include <time.h>
#include <unistd.h>

static const char signature[] = "dimhall-scores";

static void walk(Archive *archive, Scores *scores)
{
    static const int64_t end_of_year_9999 = 253402300799;
    const Field fields[] = {
        FIELD("score", Standing, score, 0, MOST_SCORE),
        FIELD("skill", Standing, skill, SKILL_LEAST, SKILL_MOST),
        FIELD("won", Standing, won, 0, 1),
        FIELD("when", Standing, when, 0, end_of_year_9999),
        FIELD("id", Standing, id, 0, INT64_MAX),
    };

    archive_count(archive, "scores", &scores->count, SCORES_MOST);
    for (int i = 0; i < scores->count; i++) {
        Standing *standing = &scores->standings[i];

        archive_rows(archive, TABLE("standing", Standing, fields), standing, 1);
        archive_text(archive, "player", standing->player, sizeof standing->player);
        archive_text(archive, "place", standing->place, sizeof standing->place);
        utf8_make_printable(standing->player);
        utf8_make_printable(standing->place);
    }
    archive_finish(archive);
}

bool scores_read(Scores *scores, const Paths *paths, Error *error)
{
    enum { MOST_MIB = 1 };
    const char *path = paths->scores;
    Text text;

    scores->count = 0;
    if (!file_exists(path))
        return true;
    if (!text_read(&text, path, MOST_MIB, error))
        return false;

    Archive archive = archive_for_reading(&text, signature, SCORES_VERSION, error);
    walk(&archive, scores);
    text_free(&text);
    return !archive.failed;
}

static Standing standing_of(const Quest *quest, const Name *player)
{
    Standing standing = {.id = quest->id,
                         .score = quest_player(quest)->kit.score,
                         .skill = quest->game.skill,
                         .won = quest->game.phase == PHASE_WON && quest_is_on_last_floor(quest),
                         .when = time(NULL)};

    snprintf(standing.player, sizeof standing.player, "%s", player->text);
    snprintf(standing.place, sizeof standing.place, "%s", quest->level.name);
    return standing;
}

/* It starts in its own old line, or a new last one, and climbs. */
static void insert(Scores *scores, const Standing *standing)
{
    Standing *lines = scores->standings;
    int at = 0;

    while (at < scores->count && at < SCORES_MOST - 1 && lines[at].id != standing->id)
        at++;
    if (at < scores->count && lines[at].score > standing->score)
        return;
    scores->count = int_max(scores->count, at + 1);
    for (; at > 0 && lines[at - 1].score < standing->score; at--)
        lines[at] = lines[at - 1];
    lines[at] = *standing;
}

static void write_scores(FILE *stream, const void *context)
{
    Archive archive = archive_for_writing(stream, signature, SCORES_VERSION);
    Scores copy = *(const Scores *)context;

    walk(&archive, &copy);
}

bool scores_record(const Quest *quest, const Name *player, const Paths *paths, Error *error)
{
    const Standing standing = standing_of(quest, player);
    const char *path = paths->scores;
    Scores scores;

    if (path[0] == '\0' || standing.score == 0)
        return true;

    const int lock = store_lock(path, STORE_PATIENCE, error);
    if (lock < 0)
        return false;

    bool recorded = scores_read(&scores, paths, error);
    if (recorded) {
        insert(&scores, &standing);
        recorded = store_write(path, write_scores, &scores, error);
    }
    close(lock);
    return recorded;
}
