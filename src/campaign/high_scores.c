#include "campaign/high_scores.h"

#include "base/archive.h"
#include "base/safe_file.h"
#include "base/utf8.h"
#include "game/inventory_limits.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { MAX_FILE_MIB = 1 };

static const char signature[] = "dimhall-scores";
static const char entry_table[] = "standing";
static const int64_t end_of_year_9999 = 253402300799;

static void describe_entry(Archive *archive, HighScore *entry)
{
    const ArchiveField fields[] = {
        FIELD("score", HighScore, score, 0, MAX_SCORE),
        FIELD("skill", HighScore, skill, MIN_SKILL, MAX_SKILL),
        FIELD("won", HighScore, won, 0, 1),
        FIELD("when", HighScore, when, 0, end_of_year_9999),
        FIELD("id", HighScore, id, 0, INT64_MAX),
        FIELD_SINCE(2, false, "step-time", HighScore, used_step_time, 0, 1),
    };

    archive_rows(archive, TABLE(entry_table, HighScore, fields), entry, 1);
    archive_text(archive, "player", entry->player, sizeof entry->player);
    archive_text(archive, "place", entry->level_name, sizeof entry->level_name);
    utf8_make_printable(entry->player);
    utf8_make_printable(entry->level_name);
}

static bool describe_scores(Archive *archive, HighScores *scores)
{
    archive_count(archive, "scores", &scores->count, HIGH_SCORES_MAX);
    for (int i = 0; i < scores->count && !archive->failed; i++)
        describe_entry(archive, &scores->entries[i]);
    return archive_finish(archive);
}

bool high_scores_read(HighScores *scores, const Paths *paths, Error *error)
{
    TextFile text;
    bool succeeded = true;

    scores->count = 0;
    if (!file_exists(paths->scores))
        return true;
    if (!text_read(&text, paths->scores, MAX_FILE_MIB, error))
        return false;
    if (!text_is_blank(&text)) {
        Archive archive = archive_for_reading(&text, signature, HIGH_SCORES_VERSION, error);

        succeeded = describe_scores(&archive, scores);
    }
    text_free(&text);
    if (!succeeded)
        scores->count = 0;
    return succeeded;
}

/* A clock that is set outside the range of the file must not stop the score from being kept. */
static int64_t storable_time(void)
{
    const int64_t now = time(NULL);

    return now >= 0 && now <= end_of_year_9999 ? now : 0;
}

static HighScore entry_for_run(const Run *run, const PlayerName *player)
{
    HighScore entry = {.id = run->id,
                       .score = run_player(run)->inventory.score,
                       .skill = run->game.skill,
                       .won = run->game.phase == PHASE_WON && run_is_on_last_floor(run),
                       .used_step_time = run->used_step_time,
                       .when = storable_time()};

    snprintf(entry.player, sizeof entry.player, "%s", player->text);
    snprintf(entry.level_name, sizeof entry.level_name, "%s", run->level.name);
    return entry;
}

/*
 * The entry replaces that of the same run, or else goes at the end, where in a full table it
 * replaces the last. It never replaces a higher score. Then it moves up past every lower one.
 */
static void insert_entry(HighScores *scores, const HighScore *entry)
{
    HighScore *entries = scores->entries;
    int at = 0;

    while (at < scores->count && at < HIGH_SCORES_MAX - 1 && entries[at].id != entry->id)
        at++;
    if (at < scores->count && entries[at].score > entry->score)
        return;
    scores->count = int_max(scores->count, at + 1);
    for (; at > 0 && entries[at - 1].score < entry->score; at--)
        entries[at] = entries[at - 1];
    entries[at] = *entry;
}

/* The format is ASCII, so any other byte is damage, which should cost only the entry it is in. */
static bool read_damaged_text(TextFile *text, const char *path, Error *error)
{
    enum { ASCII_MAX = 0x7F };
    FileData data;

    if (!file_read(&data, path, MAX_FILE_MIB, error))
        return false;
    for (size_t i = 0; i < data.size; i++) {
        if (data.bytes[i] == '\0' || (unsigned char)data.bytes[i] > ASCII_MAX)
            data.bytes[i] = '?';
    }
    return text_parse(text, data, path, error);
}

/* The line that gives the version may be what is damaged, so each is tried. */
static void salvage_entry(HighScores *scores, const Archive *found)
{
    for (int version = HIGH_SCORES_VERSION; version > 0; version--) {
        Archive attempt = *found;
        HighScore entry = {0};

        attempt.version = version;
        describe_entry(&attempt, &entry);
        if (!attempt.failed) {
            insert_entry(scores, &entry);
            return;
        }
    }
}

/* Adds every entry of a damaged file that can be read by itself. */
static void salvage_entries(HighScores *scores, const char *path)
{
    Error ignored;
    TextFile text;

    if (!read_damaged_text(&text, path, &ignored))
        return;

    Archive search = archive_for_reading(&text, signature, HIGH_SCORES_VERSION, &ignored);
    Archive found;
    while (archive_find_table(&search, entry_table, &found))
        salvage_entry(scores, &found);
    text_free(&text);
}

static bool write_scores(FILE *stream, const void *context, Error *error)
{
    Archive archive = archive_for_writing(stream, signature, HIGH_SCORES_VERSION, error);
    HighScores copy = *(const HighScores *)context;

    return describe_scores(&archive, &copy);
}

/* Always returns false: with ERROR_DAMAGED if the entry was recorded, and ERROR_OTHER if not. */
static bool replace_damaged_file(const HighScore *entry, const char *path, Error *error)
{
    HighScores scores = {0};
    char aside[PATH_CAPACITY];

    salvage_entries(&scores, path);
    insert_entry(&scores, entry);
    if (!safe_file_set_aside(path, aside, error))
        return false;
    if (!safe_file_write(path, write_scores, &scores, error)) {
        rename(aside, path); /* so that the next score salvages its entries again */
        return false;
    }
    error_set(error, "The table of scores was damaged, and is kept as %s.", path_base_name(aside));
    error->kind = ERROR_DAMAGED;
    return false;
}

/* The caller holds the file's lock. */
static bool add_to_file(const HighScore *entry, const Paths *paths, Error *error)
{
    HighScores scores;

    if (high_scores_read(&scores, paths, error)) {
        insert_entry(&scores, entry);
        return safe_file_write(paths->scores, write_scores, &scores, error);
    }
    if (error->kind == ERROR_DAMAGED)
        return replace_damaged_file(entry, paths->scores, error);
    return false;
}

bool high_scores_record(const Run *run, const PlayerName *player, const Paths *paths, Error *error)
{
    const HighScore entry = entry_for_run(run, player);

    if (paths->scores[0] == '\0' || entry.score == 0)
        return true;

    const int lock = safe_file_lock(paths->scores, LOCK_TIMEOUT, error);
    if (lock < 0)
        return false;

    const bool succeeded = add_to_file(&entry, paths, error);
    close(lock);
    return succeeded;
}
