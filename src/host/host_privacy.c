#include "host/host_privacy.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "campaign/campaign.h"
#include "campaign/recording/recording_store.h"
#include "host/club_events.h"
#include "host/host_names.h"
#include "host/own_levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* It goes by the end of the path, since the host's directory may have been elsewhere. */
static bool is_in_levels_of(const char *key, const char *path)
{
    return key[0] != '\0' && strstr(path, path_of("/players/%s/levels/", key).text) != NULL;
}

bool host_privacy_is_own_level(const Paths *paths, const Run *run)
{
    return is_in_levels_of(paths_key_id(paths), run->source);
}

/* True unless the file is a published level that is no longer offered with that content. */
static bool is_offered_as(const Paths *paths, const char *file, Fingerprint content)
{
    char path[PATH_CAPACITY];
    LevelEntry entry;
    Campaign campaign;
    Error ignored;

    if (!paths->is_hosted || !own_levels_parse_published(file, &entry))
        return true;
    if (content == 0 || !own_levels_is_offered(paths, &entry))
        return own_levels_is_offered(paths, &entry);
    own_levels_published_path(paths, &entry, path);

    const bool is_same = campaign_open(&campaign, paths, path, &ignored) &&
                         campaign_content(&campaign, paths) == content;
    campaign_free(&campaign);
    return is_same;
}

/* As is_offered_as, but an author always sees their own level. */
static bool is_visible(const Paths *paths, const char *file, Fingerprint content)
{
    LevelEntry level;

    return (own_levels_parse_published(file, &level) &&
            strcmp(level.key, paths_key_id(paths)) == 0) ||
           is_offered_as(paths, file, content);
}

bool host_privacy_hides_run(const Paths *paths, const Run *run)
{
    return host_privacy_is_own_level(paths, run) ||
           !is_offered_as(paths, path_base_name(run->source), run->content);
}

bool host_privacy_allows_source(const Paths *paths, const char *source, Error *error)
{
    return is_visible(paths, path_base_name(source), 0) ||
           error_set(error, "That level is no longer on offer.");
}

/*
 * Version 2 logged runs on a player's own levels as it did those on the host's. The recording tells
 * them apart by the path on one of its first lines, and with none the player's own files do.
 */
static bool is_of_own_level(const Paths *paths, const Score *score, const char *file)
{
    const FilePath path = recording_store_path(paths, score->recording);
    FILE *stream = file_is_regular(path.text) ? fopen(path.text, "r") : NULL;
    char line[FIELD_LINE_CAPACITY];

    if (stream == NULL)
        return file_exists(
            path_of("%s/levels/%s", paths_home_of_key(paths, score->key).text, file).text);
    while (field_line_read(stream, line) && !text_has_prefix(line, "source "))
        line[0] = '\0';
    fclose(stream);
    return is_in_levels_of(score->key, line);
}

static bool shows_score(const Paths *paths, const Score *score)
{
    const char *file = score->board + strlen(BOARD_LEVEL);
    LevelEntry level;

    if (!paths->is_hosted || board_kind_of(score->board) != BOARD_KIND_LEVEL)
        return true;
    if (own_levels_parse_published(file, &level))
        return is_visible(paths, file, 0);
    return score->version > 2 || score->key[0] == '\0' ||
           strcmp(score->key, paths_key_id(paths)) == 0 || !is_of_own_level(paths, score, file);
}

/* A level is read to tell this, so it is asked of a whole board and not of each line in the log. */
static bool is_withdrawn(const Paths *paths, const Board *board)
{
    for (int i = 0; i < board->count && board->kind == BOARD_KIND_LEVEL; i++) {
        const char *file = board->scores[i].board + strlen(BOARD_LEVEL);
        const bool is_repeat =
            i > 0 && strcmp(board->scores[i].board, board->scores[i - 1].board) == 0;

        if (!is_repeat && is_visible(paths, file, board->division.content))
            return false;
    }
    return board->kind == BOARD_KIND_LEVEL;
}

/* 0 if the board is not one that can be tried now. */
static int count_allowed_tries(const Paths *paths, const char *board)
{
    char today[BOARD_NAME_CAPACITY];
    ClubEvent event;

    score_board_of_day(date_today(), today);
    if (board_kind_of(board) != BOARD_KIND_EVENT)
        return paths->is_hosted && strcasecmp(board, today) == 0;
    return club_events_find(paths, board + strlen(BOARD_EVENT), &event) &&
                   club_event_state(&event) != CLUB_EVENT_CLOSED
               ? event.tries
               : 0;
}

/* A guest may be anyone, so one never gets to watch. */
bool host_privacy_allows_watching(const Paths *paths, const char *board, const char *key,
                                  Error *error)
{
    const int tries = count_allowed_tries(paths, board);
    const bool is_daily = board_kind_of(board) == BOARD_KIND_DAILY;
    Score own = {0};
    RunHistory history;

    string_append(own.board, sizeof own.board, "%s", board);
    string_append(own.key, sizeof own.key, "%s", paths_key_id(paths));
    if (tries == 0 || (own.key[0] != '\0' && strcasecmp(own.key, key) == 0))
        return true;
    if (own.key[0] == '\0')
        return error_set(error, "A guest can watch that %s.",
                         is_daily ? "tomorrow" : "once the event has closed");
    return score_log_find_history(paths, &own, &history, error) &&
           ((history.earlier_tries >= tries && history.ended_tries >= tries) ||
            error_set(error, "You can watch that once your own %s over, or %s.",
                      tries > 1 ? "tries are" : "try is",
                      is_daily ? "tomorrow" : "the event has closed"));
}

/* A place on a board that a player with a key holds. */
typedef struct KeyedPlace {
    Score *score;
} KeyedPlace;

static int compare_keys(const void *left, const void *right)
{
    const Score *a = ((const KeyedPlace *)left)->score;
    const Score *b = ((const KeyedPlace *)right)->score;

    return strcmp(a->key, b->key) != 0 ? strcmp(a->key, b->key) : int64_compare(b->when, a->when);
}

/* The places are sorted by key, so that each player's settings are read once. */
static void update_names(const Boards *boards, const Paths *paths)
{
    KeyedPlace *places = NULL;
    int count = 0;

    for (const Board *board = boards->boards; board < boards->boards + boards->count; board++) {
        for (int i = 0; i < board->count; i++) {
            if (strspn(board->scores[i].key, "0123456789abcdef") == KEY_ID_CAPACITY - 1)
                APPEND(places, count, (KeyedPlace){&board->scores[i]});
        }
    }
    if (count > 0)
        qsort(places, (size_t)count, sizeof *places, compare_keys);
    for (int i = 0; i < count; i++) {
        Score *score = places[i].score;

        if (i > 0 && strcmp(score->key, places[i - 1].score->key) == 0)
            score->player = places[i - 1].score->player;
        else
            host_names_update(paths, score->key, &score->player);
    }
    free(places);
}

bool host_privacy_read_boards(Boards *boards, const Paths *paths, const char *name, int places,
                              Error *error)
{
    const bool are_read =
        boards_read(boards, paths, (BoardQuery){name, places, shows_score, is_withdrawn}, error);

    if (are_read && paths->is_hosted)
        update_names(boards, paths);
    return are_read;
}
