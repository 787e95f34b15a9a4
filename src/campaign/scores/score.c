#include "campaign/scores/score.h"

#include "base/string_append.h"
#include "campaign/campaign.h"
#include "level/rules/rule_set.h"

#include <string.h>
#include <strings.h>

const char *const game_result_names[] = {[RESULT_UNFINISHED] = "unfinished",
                                         [RESULT_DIED] = "died",
                                         [RESULT_CLEARED] = "cleared",
                                         [RESULT_WON] = "won",
                                         NULL};

static const char *const ranking_names[] = {
    [RANKED_WHOLE] = "yes", [RANKED_FLOORS] = "floors", [RANKED_NOT] = "no", NULL};

static const LineField fields[] = {
    {LINE_FIELD("version", LINE_FIELD_NUMBER, Score, version), .max = SCORE_VERSION},
    {LINE_FIELD("id", LINE_FIELD_ID, Score, id)},
    {LINE_FIELD("board", LINE_FIELD_TEXT, Score, board), .is_required = true},
    {LINE_FIELD("content", LINE_FIELD_ID, Score, content)},
    {LINE_FIELD("floor-content", LINE_FIELD_ID, Score, floor_content)},
    {LINE_FIELD("first-rules", LINE_FIELD_NUMBER, Score, first_rules), .max = INT32_MAX},
    {LINE_FIELD("rules", LINE_FIELD_NUMBER, Score, rules), .max = INT32_MAX},
    {LINE_FIELD("name", LINE_FIELD_TEXT, Score, player.text), .is_required = true},
    {LINE_FIELD("key", LINE_FIELD_TEXT, Score, key)},
    {LINE_FIELD("score", LINE_FIELD_NUMBER, Score, points), .max = MAX_SCORE, .is_required = true},
    {LINE_FIELD("skill", LINE_FIELD_NUMBER, Score, skill), .max = MAX_SKILL},
    {LINE_FIELD("result", LINE_FIELD_WORD, Score, result), .words = game_result_names},
    {LINE_FIELD("ranked", LINE_FIELD_WORD, Score, ranking), .words = ranking_names},
    {LINE_FIELD("floor", LINE_FIELD_NUMBER, Score, floor), .max = CAMPAIGN_MAX_FLOORS},
    {LINE_FIELD("ticks", LINE_FIELD_NUMBER, Score, ticks), .max = GAME_MAX_TICKS},
    {LINE_FIELD("floor-ticks", LINE_FIELD_NUMBER, Score, floor_ticks), .max = GAME_MAX_TICKS},
    {LINE_FIELD("lamps", LINE_FIELD_NUMBER, Score, lamps), .max = INT32_MAX},
    {LINE_FIELD("seed", LINE_FIELD_NUMBER, Score, seed), .max = INT32_MAX},
    {LINE_FIELD("step-time", LINE_FIELD_NUMBER, Score, used_step_time), .max = 1},
    {LINE_FIELD("when", LINE_FIELD_NUMBER, Score, when), .max = MAX_TIME},
    {LINE_FIELD("recording", LINE_FIELD_ID, Score, recording)},
    {LINE_FIELD("place", LINE_FIELD_TEXT, Score, level_name)},
};

static const LineFormat format = {fields, COUNT_OF(fields)};

/* The last part of a path that may end in slashes. */
static void append_source_name(char board[BOARD_NAME_CAPACITY], const char *source)
{
    int length = (int)strlen(source);

    while (length > 1 && source[length - 1] == '/')
        length--;
    string_append(board, BOARD_NAME_CAPACITY, BOARD_LEVEL "%s",
                  path_base_name(path_of("%.*s", length, source).text));
    utf8_make_printable(board);
}

void score_board_of_day(Date date, char board[BOARD_NAME_CAPACITY])
{
    char text[DATE_TEXT_CAPACITY];

    date_format(date, text);
    snprintf(board, BOARD_NAME_CAPACITY, BOARD_DAILY "%s", text);
}

void score_board_of_run(const Run *run, char board[BOARD_NAME_CAPACITY])
{
    board[0] = '\0';
    if (run_is_in_event(run))
        string_append(board, BOARD_NAME_CAPACITY, BOARD_EVENT "%s", run->event);
    else if (run->kind == RUN_DAILY)
        score_board_of_day(run->seed, board);
    else if (run->kind == RUN_DESCENT)
        string_append(board, BOARD_NAME_CAPACITY, BOARD_DESCENT);
    else if (run_is_in_keep(run))
        string_append(board, BOARD_NAME_CAPACITY, BOARD_CAMPAIGN);
    else
        append_source_name(board, run->source);
}

static GameResult result_of(const Run *run)
{
    if (run->game.phase == PHASE_WON)
        return run_is_on_last_floor(run) ? RESULT_WON : RESULT_CLEARED;
    return run->game.phase == PHASE_LOST ? RESULT_DIED : RESULT_UNFINISHED;
}

Score score_of_run(const Run *run, const PlayerName *player, const Paths *paths)
{
    Score score = {.version = SCORE_VERSION,
                   .id = run->id,
                   .content = run->content,
                   .floor_content = run_is_in_keep(run) ? fingerprint_of_level(&run->level) : 0,
                   .first_rules = run->first_rules,
                   .rules = run->game.rules->number,
                   .player = *player,
                   .points = run_player(run)->inventory.score,
                   .skill = run->game.skill,
                   .result = result_of(run),
                   .ranking = run->ranking,
                   .floor = run->floor,
                   .ticks = run_total_ticks(run),
                   .floor_ticks = run->game.ticks,
                   .lamps = run_total_lamps(run),
                   .seed = run->kind == RUN_DESCENT && !run_is_in_event(run) ? run->seed : 0,
                   .used_step_time = run->used_step_time,
                   .when = date_now(),
                   .recording = run->recording.id};

    score_board_of_run(run, score.board);
    utf8_make_printable(score.board);
    string_append(score.key, sizeof score.key, "%s", paths_key_id(paths));
    snprintf(score.level_name, sizeof score.level_name, "%s", run->level.name);
    return score;
}

bool score_has_same_visitor(const Score *a, const Score *b)
{
    if (a->key[0] != '\0' || b->key[0] != '\0')
        return strcasecmp(a->key, b->key) == 0;
    return strcasecmp(a->player.text, b->player.text) == 0;
}

void score_format(const Score *score, const char *old_line, char line[FIELD_LINE_CAPACITY])
{
    field_line_format(format, score, line);
    field_line_add_unknown(format, old_line, line);
}

/* Version 2 took in the table of version 1 as the campaign's, and its own lines all have a floor.
 */
static bool is_imported(const Score *score)
{
    return score->version == 2 && score->floor == 0 &&
           strcasecmp(score->board, BOARD_CAMPAIGN) == 0;
}

bool score_parse(char *line, Score *score)
{
    *score =
        (Score){.version = SCORE_VERSION, .first_rules = 1, .rules = 1, .skill = DEFAULT_SKILL};
    if (!field_line_parse(format, line, score))
        return false;
    if (is_imported(score))
        snprintf(score->board, sizeof score->board, BOARD_UNKNOWN);
    return score->skill >= MIN_SKILL && score->board[0] != '\0';
}
