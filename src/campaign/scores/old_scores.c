#include "campaign/scores/old_scores.h"

#include "base/archive.h"
#include "base/date.h"
#include "level/rules/rule_set.h"

enum { OLD_VERSION = 1, MAX_FILE_MIB = 1 };

static const char signature[] = "dimhall-scores";
static const char entry_table[] = "standing";

typedef struct {
    Score score;
    bool has_won;
} OldEntry;

static bool read_entry(Archive *archive, Score *score)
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

    archive_rows(archive, TABLE(entry_table, OldEntry, fields), &entry, 1);
    *score = entry.score;
    score->result = entry.has_won ? RESULT_WON : RESULT_UNFINISHED;
    archive_text(archive, "player", score->player.text, sizeof score->player.text);
    archive_text(archive, "place", score->level_name, sizeof score->level_name);
    utf8_make_printable(score->player.text);
    utf8_make_printable(score->level_name);
    return !archive->failed;
}

/* A byte that is not text is damage, which should cost only the entry that it is in. */
static bool read_text(TextFile *text, const char *path, Error *error)
{
    FileData data;

    if (!file_read(&data, path, MAX_FILE_MIB, error))
        return false;
    for (size_t at = 0; (at += utf8_valid_prefix(data.bytes + at)) < data.size;)
        data.bytes[at] = '?';
    return text_parse(text, data, path, error);
}

bool old_scores_read(const char *path, ScoreSink sink, Error *error)
{
    TextFile text;
    Archive found;
    Score score;
    Error ignored;

    if (!file_exists(path))
        return true;
    if (!read_text(&text, path, error))
        return false;

    Archive search = archive_for_reading(&text, signature, OLD_VERSION, &ignored);
    while (archive_find_table(&search, entry_table, &found)) {
        if (read_entry(&found, &score))
            sink.take(sink.context, &score);
    }
    text_free(&text);
    return true;
}
