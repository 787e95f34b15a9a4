#include "campaign/scores/score_log.h"

#include "base/safe_file.h"
#include "base/text_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static const char old_table_name[] = "scores";

void score_log_path(const Paths *paths, char path[PATH_CAPACITY])
{
    paths_in_shared(paths, "scores.log", path);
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
    char path[PATH_CAPACITY];
    FILE *stream = NULL;

    *bad = (BadLines){0};
    paths_in_shared(paths, old_table_name, path);
    if (!old_scores_read(path, sink, error))
        return false;
    score_log_path(paths, path);
    if (!open_log(path, &stream, error))
        return false;
    if (stream != NULL) {
        read_lines(stream, sink, bad);
        fclose(stream);
    }
    return true;
}

typedef struct {
    const char *path;
    bool has_failed;
    Error *error;
} Appender;

static void append(void *context, const Score *score)
{
    Appender *appender = context;
    char line[FIELD_LINE_CAPACITY];

    score_format(score, line);
    if (!appender->has_failed)
        appender->has_failed = !safe_file_append(appender->path, line, appender->error);
}

/* If it stops half way, the next try repeats some lines, which does no harm. */
static void import_old_table(const Paths *paths, const char *log)
{
    char path[PATH_CAPACITY];
    char kept[PATH_CAPACITY];
    Error ignored; /* the table is then still read beside the log */
    Appender appender = {.path = log, .error = &ignored};
    int number = 1;

    paths_in_shared(paths, old_table_name, path);
    if (!file_exists(path) || !old_scores_read(path, (ScoreSink){append, &appender}, &ignored))
        return;
    do
        path_format(kept, "%s.imported-%d", path, number++);
    while (file_exists(kept));
    if (!appender.has_failed)
        rename(path, kept);
}

/* Fills in the log's path. Returns a descriptor to close, or -1. Version 1 took the same lock. */
static int lock_log(const Paths *paths, char path[PATH_CAPACITY], Error *error)
{
    paths_in_shared(paths, old_table_name, path);

    const int lock = safe_file_lock(path, LOCK_TIMEOUT, error);
    score_log_path(paths, path);
    if (lock >= 0)
        import_old_table(paths, path);
    return lock;
}

typedef struct {
    const Paths *paths;
    const Score *score;
    RunHistory *history;
} HistorySearch;

static void add_to_history(void *context, const Score *other)
{
    const HistorySearch *search = context;
    const Score *score = search->score;

    if (other->id == score->id)
        search->history->has_died |= other->result == RESULT_DIED;
    else if (strcasecmp(other->board, score->board) == 0)
        search->history->has_other_try |= score_has_same_player(other, score, search->paths);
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
static void removal_path(const Paths *paths, int64_t id, char path[PATH_CAPACITY])
{
    path_format(path, "%s/removed/%016" PRIx64, paths->shared, id);
}

static bool is_removed(const Paths *paths, int64_t id)
{
    char path[PATH_CAPACITY];

    removal_path(paths, id, path);
    return file_exists(path);
}

bool score_log_add(const Paths *paths, Score *score, ScoreKind kind, Error *error)
{
    char path[PATH_CAPACITY];
    RunHistory history = {0};

    if (paths->shared[0] == '\0')
        return true;

    const int lock = lock_log(paths, path, error);
    if (lock < 0)
        return false;

    Appender appender = {.path = path, .error = error};
    appender.has_failed =
        kind != SCORE_OF_LIVES && !score_log_find_history(paths, score, &history, error);
    if (history.has_died || (kind == SCORE_OF_FIRST_TRY && history.has_other_try) ||
        is_removed(paths, score->id))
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
    score_reformat(&score, raw, line);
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
    char path[PATH_CAPACITY];
    Rewrite rewrite = {.editor = editor, .count = count};
    const int lock = lock_log(paths, path, error);

    *count = 0;
    if (lock < 0)
        return false;

    bool succeeded = open_log(path, &rewrite.old, error);
    if (rewrite.old != NULL) {
        succeeded = safe_file_write(path, write_edited, &rewrite, error);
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

bool score_log_remove_run(const Paths *paths, int64_t id, Error *error)
{
    char path[PATH_CAPACITY];
    int count = 0;

    if (id > 0 && !score_log_edit(paths, (ScoreEditor){unrank_run, &id}, &count, error))
        return false;
    if (count == 0)
        return error_set(error,
                         "no score has that id; one with no id is removed by editing the log");
    removal_path(paths, id, path);
    safe_file_make_directories(path);
    return safe_file_append(path, "", error);
}
