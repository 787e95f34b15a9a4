#include "campaign/scores/score_log.h"

#include "base/archive.h"
#include "base/date.h"
#include "base/safe_file.h"
#include "base/text_file.h"
#include "level/rules/rule_set.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* Version 1 of the format is a table of the best scores. */
enum { OLD_VERSION = 1, OLD_MAX_MIB = 1 };

static const char old_table_name[] = "scores";
static const char old_signature[] = "dimhall-scores";
static const char old_entry_table[] = "standing";

typedef struct {
    Score score;
    bool has_won;
} OldEntry;

static bool read_old_entry(Archive *archive, Score *score)
{
    const ArchiveField fields[] = {
        FIELD("score", OldEntry, score.points, 0, MAX_SCORE),
        FIELD("skill", OldEntry, score.skill, MIN_SKILL, MAX_SKILL),
        FIELD("won", OldEntry, has_won, 0, 1),
        FIELD("when", OldEntry, score.when, 0, MAX_TIME),
        FIELD("id", OldEntry, score.id, 0, INT64_MAX),
    };
    OldEntry entry = {
        .score = {.version = SCORE_VERSION, .board = BOARD_UNKNOWN, .first_rules = 1, .rules = 1}};

    archive_rows(archive, TABLE(old_entry_table, OldEntry, fields), &entry, 1);
    *score = entry.score;
    score->result = entry.has_won ? RESULT_WON : RESULT_UNFINISHED;
    archive_text(archive, "player", score->player.text, sizeof score->player.text);
    archive_text(archive, "place", score->level_name, sizeof score->level_name);
    utf8_make_printable(score->player.text);
    utf8_make_printable(score->level_name);
    return !archive->failed;
}

/* A byte that is not text is damage, which should cost only the entry that it is in. */
static bool read_old_text(TextFile *text, const char *path, Error *error)
{
    FileData data;

    if (!file_read(&data, path, OLD_MAX_MIB, error))
        return false;
    for (size_t at = 0; (at += utf8_valid_prefix(data.bytes + at)) < data.size;)
        data.bytes[at] = '?';
    return text_parse(text, data, path, error);
}

/*
 * Gives each entry as one of BOARD_UNKNOWN, since the table does not say what was played. A damaged
 * file gives those that can still be read. Fails only if the file exists and cannot be opened.
 */
static bool read_old_table(const char *path, ScoreSink sink, Error *error)
{
    TextFile text;
    Archive found;
    Score score;
    Error ignored;

    if (!file_exists(path))
        return true;
    if (!read_old_text(&text, path, error))
        return false;

    Archive search = archive_for_reading(&text, old_signature, OLD_VERSION, &ignored);
    while (archive_find_table(&search, old_entry_table, &found)) {
        if (read_old_entry(&found, &score))
            sink.take(sink.context, &score);
    }
    text_free(&text);
    return true;
}

FilePath score_log_path(const Paths *paths)
{
    return paths_in_shared(paths, "scores.log");
}

/* Sets `*stream` to NULL if there is no log. */
static bool open_log(const char *path, FILE **stream, Error *error)
{
    struct stat status;

    *stream = NULL;
    if (stat(path, &status) != 0 && errno == ENOENT)
        return true;
    if (!file_is_regular(path))
        return error_set(error, "%s: is not a file that can be read", path);
    if (status.st_size > (off_t)SCORE_LOG_MAX_MIB * BYTES_PER_MIB)
        return error_set(error, "%s: is too large: the limit is %d MiB", path, SCORE_LOG_MAX_MIB);
    *stream = fopen(path, "r");
    return *stream != NULL || error_set(error, "%s: %s", path, strerror(errno));
}

static void read_lines(FILE *stream, ScoreSink sink, BadLines *bad)
{
    char line[FIELD_LINE_CAPACITY];
    Score score;

    for (int number = 1; field_line_read(stream, line); number++) {
        const char first = *text_skip_blanks(line);

        if (first == '\0' || first == '#')
            continue;
        if (!score_parse(line, &score)) {
            bad->first = bad->count++ == 0 ? number : bad->first;
            continue;
        }
        if (score.id == 0)
            score.id = -number;
        sink.take(sink.context, &score);
    }
}

bool score_log_read(const Paths *paths, ScoreSink sink, BadLines *bad, Error *error)
{
    FILE *stream = NULL;

    *bad = (BadLines){0};
    if (!read_old_table(paths_in_shared(paths, old_table_name).text, sink, error) ||
        !open_log(score_log_path(paths).text, &stream, error))
        return false;
    if (stream != NULL) {
        read_lines(stream, sink, bad);
        fclose(stream);
    }
    return true;
}

typedef struct {
    FilePath log;
    bool has_failed;
    Error *error;
} Appender;

static void append(void *context, const Score *score)
{
    Appender *appender = context;
    char line[FIELD_LINE_CAPACITY];

    score_format(score, "", line);
    if (!appender->has_failed)
        appender->has_failed = !safe_file_append(appender->log.text, line, appender->error);
}

/* If it stops half way, the next try repeats some lines, which does no harm. */
static void import_old_table(const Paths *paths, const char *table)
{
    FilePath kept;
    Error ignored; /* the table is then still read beside the log */
    Appender appender = {.log = score_log_path(paths), .error = &ignored};
    int number = 1;

    if (!file_exists(table) || !read_old_table(table, (ScoreSink){append, &appender}, &ignored))
        return;
    do
        kept = path_of("%s.imported-%d", table, number++);
    while (file_exists(kept.text));
    if (!appender.has_failed)
        rename(table, kept.text);
}

/* Returns a descriptor to close, or -1. Version 1 took the same lock. */
static int lock_log(const Paths *paths, Error *error)
{
    const FilePath table = paths_in_shared(paths, old_table_name);
    const int lock = safe_file_lock(table.text, LOCK_TIMEOUT, error);

    if (lock >= 0)
        import_old_table(paths, table.text);
    return lock;
}

typedef struct {
    const Paths *paths;
    const Score *score;
    RunHistory *history;
    bool has_met_run;
    struct {
        int64_t id;
        bool has_ended;
    } tries[MAX_TRIES];
} HistorySearch;

static void add_to_history(void *context, const Score *other)
{
    HistorySearch *search = context;
    RunHistory *history = search->history;
    const Score *score = search->score;
    int try = 0;

    search->has_met_run |= other->id == score->id;
    history->has_died |= other->id == score->id && other->result == RESULT_DIED;
    if (search->has_met_run || strcasecmp(other->board, score->board) != 0 ||
        !score_has_same_player(other, score, search->paths))
        return;
    while (try < history->earlier_tries && search->tries[try].id != other->id)
        try++;
    if (try == MAX_TRIES)
        return;
    history->earlier_tries = int_max(history->earlier_tries, try + 1);
    search->tries[try].id = other->id;
    if (!search->tries[try].has_ended &&
        (other->result == RESULT_DIED || other->result == RESULT_WON)) {
        search->tries[try].has_ended = true;
        history->ended_tries++;
    }
}

bool score_log_find_history(const Paths *paths, const Score *score, RunHistory *history,
                            Error *error)
{
    HistorySearch search = {.paths = paths, .score = score, .history = history};
    BadLines ignored;

    *history = (RunHistory){0};
    return score_log_read(paths, (ScoreSink){add_to_history, &search}, &ignored, error);
}

/* An empty file there says that the host has removed the run. */
static FilePath removal_path(const Paths *paths, int64_t id)
{
    return path_of("%s/removed/%016" PRIx64, paths->shared, id);
}

bool score_log_add(const Paths *paths, Score *score, ScoreLimits limits, Error *error)
{
    Appender appender = {.log = score_log_path(paths), .error = error};
    RunHistory history = {0};

    if (paths->shared[0] == '\0')
        return true;

    const int lock = lock_log(paths, error);
    if (lock < 0)
        return false;
    appender.has_failed =
        limits.has_one_life && !score_log_find_history(paths, score, &history, error);
    if (history.has_died || (limits.max_tries > 0 && history.earlier_tries >= limits.max_tries) ||
        file_exists(removal_path(paths, score->id).text))
        score->ranking = RANKED_NOT;
    append(&appender, score);
    close(lock);
    return !appender.has_failed;
}

typedef struct {
    FILE *old;
    ScoreEditor editor;
    int *count;
} Rewrite;

static void rewrite_line(const Rewrite *rewrite, const char *raw, size_t size, FILE *stream)
{
    char line[FIELD_LINE_CAPACITY];
    Score score;

    snprintf(line, sizeof line, "%s", raw);
    field_line_trim(line);
    if (line[0] == '#' || !score_parse(line, &score) ||
        !rewrite->editor.edit(rewrite->editor.context, &score)) {
        fwrite(raw, 1, size, stream);
        return;
    }
    (*rewrite->count)++;
    score_format(&score, raw, line);
    fputs(line, stream);
}

static bool write_edited(FILE *stream, const void *context, Error *error)
{
    const Rewrite *rewrite = context;
    char *raw = NULL;
    size_t capacity = 0;

    for (ssize_t size = 0; (size = getline(&raw, &capacity, rewrite->old)) > 0;)
        rewrite_line(rewrite, raw, (size_t)size, stream);
    free(raw);
    return !ferror(rewrite->old) || error_set(error, "the old one could not be read");
}

bool score_log_edit(const Paths *paths, ScoreEditor editor, int *count, Error *error)
{
    const FilePath path = score_log_path(paths);
    Rewrite rewrite = {.editor = editor, .count = count};
    const int lock = lock_log(paths, error);

    *count = 0;
    if (lock < 0)
        return false;

    bool succeeded = open_log(path.text, &rewrite.old, error);
    if (rewrite.old != NULL) {
        succeeded = safe_file_write(path.text, write_edited, &rewrite, error);
        fclose(rewrite.old);
    }
    close(lock);
    return succeeded;
}

/* The line stays, or the run's player would have the day's first try again. */
static bool unrank_run(const void *context, Score *score)
{
    const int64_t *id = context;

    if (score->id != *id)
        return false;
    score->ranking = RANKED_NOT;
    return true;
}

bool score_log_bar_run(const Paths *paths, int64_t id, Error *error)
{
    const FilePath path = removal_path(paths, id);

    safe_file_make_directories(path.text);
    return safe_file_set_flag(path.text, true, error);
}

bool score_log_remove_run(const Paths *paths, int64_t id, Error *error)
{
    int count = 0;

    if (id > 0 && !score_log_edit(paths, (ScoreEditor){unrank_run, &id}, &count, error))
        return false;
    if (count == 0)
        return error_set(error,
                         "no score has that id; one with no id is removed by editing the log");
    return score_log_bar_run(paths, id, error);
}
