#include "campaign/high_scores.h"

#include "base/archive.h"
#include "base/safe_file.h"
#include "base/utf8.h"
#include "game/rules.h"

#include <time.h>
#include <unistd.h>

static const char signature[] = "dimhall-scores";

static void walk(Archive *archive, HighScores *scores)
{
    static const int64_t end_of_year_9999 = 253402300799;
    const ArchiveField fields[] = {
        FIELD("score", HighScore, score, 0, MAX_SCORE),
        FIELD("skill", HighScore, skill, SKILL_MIN, SKILL_MAX),
        FIELD("won", HighScore, won, 0, 1),
        FIELD("when", HighScore, when, 0, end_of_year_9999),
        FIELD("id", HighScore, id, 0, INT64_MAX),
    };

    archive_count(archive, "scores", &scores->count, HIGH_SCORES_MAX);
    for (int i = 0; i < scores->count; i++) {
        HighScore *entry = &scores->entries[i];

        archive_rows(archive, TABLE("standing", HighScore, fields), entry, 1);
        archive_text(archive, "player", entry->player, sizeof entry->player);
        archive_text(archive, "place", entry->location, sizeof entry->location);
        utf8_make_printable(entry->player);
        utf8_make_printable(entry->location);
    }
    archive_finish(archive);
}

bool high_scores_read(HighScores *scores, const Paths *paths, Error *error)
{
    enum { MAX_MIB = 1 };
    const char *path = paths->scores;
    TextFile text;

    scores->count = 0;
    if (!file_exists(path))
        return true;
    if (!text_read(&text, path, MAX_MIB, error))
        return false;

    Archive archive = archive_for_reading(&text, signature, HIGH_SCORES_VERSION, error);
    walk(&archive, scores);
    text_free(&text);
    return !archive.failed;
}

static HighScore standing_of(const Run *run, const PlayerName *player)
{
    HighScore entry = {.id = run->id,
                       .score = run_player(run)->inventory.score,
                       .skill = run->game.skill,
                       .won = run->game.phase == PHASE_WON && run_is_on_last_floor(run),
                       .when = time(NULL)};

    snprintf(entry.player, sizeof entry.player, "%s", player->text);
    snprintf(entry.location, sizeof entry.location, "%s", run->level.name);
    return entry;
}

/* It starts in its own old line, or a new last one, and climbs. */
static void insert(HighScores *scores, const HighScore *entry)
{
    HighScore *lines = scores->entries;
    int at = 0;

    while (at < scores->count && at < HIGH_SCORES_MAX - 1 && lines[at].id != entry->id)
        at++;
    if (at < scores->count && lines[at].score > entry->score)
        return;
    scores->count = int_max(scores->count, at + 1);
    for (; at > 0 && lines[at - 1].score < entry->score; at--)
        lines[at] = lines[at - 1];
    lines[at] = *entry;
}

static void write_scores(FILE *stream, const void *context)
{
    Archive archive = archive_for_writing(stream, signature, HIGH_SCORES_VERSION);
    HighScores copy = *(const HighScores *)context;

    walk(&archive, &copy);
}

bool high_scores_record(const Run *run, const PlayerName *player, const Paths *paths, Error *error)
{
    const HighScore entry = standing_of(run, player);
    const char *path = paths->scores;
    HighScores scores;

    if (path[0] == '\0' || entry.score == 0)
        return true;

    const int lock = safe_file_lock(path, LOCK_TIMEOUT, error);
    if (lock < 0)
        return false;

    bool recorded = high_scores_read(&scores, paths, error);
    if (recorded) {
        insert(&scores, &entry);
        recorded = safe_file_write(path, write_scores, &scores, error);
    }
    close(lock);
    return recorded;
}
