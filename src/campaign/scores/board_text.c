#include "campaign/scores/board_text.h"

#include "base/string_append.h"
#include "level/rules/rule_sets.h"

#include <string.h>
#include <strings.h>

/* Says which this is of the boards that differ only in their content, if there are several. */
static void append_version(const Boards *boards, const Board *board, BoardText *title)
{
    int count = 0;
    int number = 0;

    for (const Board *other = boards->boards; other < boards->boards + boards->count; other++) {
        const bool is_alike = strcasecmp(other->name, board->name) == 0 &&
                              other->division.first_rules == board->division.first_rules &&
                              other->division.rules == board->division.rules &&
                              other->division.skill == board->division.skill &&
                              other->division.is_for_guests == board->division.is_for_guests;

        count += is_alike;
        number += is_alike && other <= board;
    }
    if (count > 1)
        string_append(title->text, sizeof title->text, ", version %d of %d", number, count);
}

BoardText board_text_title(const Boards *boards, const Board *board)
{
    static const char unknown_title[] = "Any level, in dimhall " BOARD_UNKNOWN;
    static const char *const titles[BOARD_KIND_COUNT] = {
        [BOARD_KIND_CAMPAIGN] = "The keep",       [BOARD_KIND_DESCENT] = "Endless descent",
        [BOARD_KIND_LEVEL] = "The level ",        [BOARD_KIND_FLOOR] = "Quickest on floor ",
        [BOARD_KIND_DAILY] = "Daily descent of ", [BOARD_KIND_EVENT] = "The event ",
        [BOARD_KIND_UNKNOWN] = unknown_title};
    const Division *division = &board->division;
    const char *dash = strchr(board->name, '-');
    BoardText title = {""};

    string_append(title.text, sizeof title.text, "%s%s%s", titles[board->kind],
                  dash != NULL ? path_title(dash + 1).text : "",
                  division->is_for_guests ? ", for guests" : "");
    if (division->skill > 0)
        string_append(title.text, sizeof title.text, ", %s",
                      skill_names[division->skill - MIN_SKILL]);
    if (division->first_rules != division->rules)
        string_append(title.text, sizeof title.text, ", rules %d to %d", division->first_rules,
                      division->rules);
    else if (division->rules != rule_sets_current()->number)
        string_append(title.text, sizeof title.text, ", rules %d", division->rules);
    append_version(boards, board, &title);
    return title;
}

BoardText board_text_player(const Board *board, const Score *score)
{
    BoardText name = {""};

    string_append(name.text, sizeof name.text, "%s%s", player_name_from(score->player.text).text,
                  board_is_of_guest(board, score) ? " (guest)" : "");
    return name;
}

static void append_exact_time(BoardText *text, int ticks)
{
    enum { HUNDREDTHS_PER_TICK = 100 / GAME_TICKS_PER_SECOND };
    char time[DATE_TEXT_CAPACITY];

    date_format_duration(ticks / GAME_TICKS_PER_SECOND, time);
    string_append(text->text, sizeof text->text, "%s.%02d", time,
                  ticks % GAME_TICKS_PER_SECOND * HUNDREDTHS_PER_TICK);
}

BoardText board_text_figure(const Board *board, const Score *score)
{
    BoardText figure = {""};

    if (board->kind == BOARD_KIND_FLOOR)
        append_exact_time(&figure, score->floor_ticks);
    else
        string_append(figure.text, sizeof figure.text, "%d", score->points);
    return figure;
}

static bool is_tied(const Board *board, const Score *score)
{
    return (score > board->scores && score[-1].points == score->points) ||
           (score + 1 < board->scores + board->count && score[1].points == score->points);
}

BoardText board_text_reach(const Board *board, const Score *score)
{
    const bool has_won = score->result == RESULT_WON && board->kind != BOARD_KIND_FLOOR;
    char time[DATE_TEXT_CAPACITY];
    BoardText reach = {""};

    date_format_duration(score->ticks / GAME_TICKS_PER_SECOND, time);
    if (board_kind_ranks_depth(board->kind, score)) {
        string_append(reach.text, sizeof reach.text, "Depth %d in %s%s", score->floor, time,
                      score->result == RESULT_DIED ? "" : ", alive");
    } else if (has_won && is_tied(board, score)) {
        string_append(reach.text, sizeof reach.text, "Won in ");
        append_exact_time(&reach, score->ticks);
    } else {
        string_append(reach.text, sizeof reach.text, "%s%s", has_won ? "Won " : "",
                      score->level_name);
    }
    return reach;
}
