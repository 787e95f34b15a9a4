#include "app/commands/commands.h"

#include "app/commands/scores_page.h"
#include "base/string_append.h"
#include "base/table_output.h"
#include "campaign/recording/recording_store.h"
#include "host/host_privacy.h"

#include <inttypes.h>
#include <strings.h>

/* Takes the short forms too: "daily", a date, and the bare name of a level. */
static void expand_board_name(const char *given, char name[BOARD_NAME_CAPACITY])
{
    Date date = date_today();

    name[0] = '\0';
    if (strcasecmp(given, "daily") == 0 || date_parse(given, &date))
        score_board_of_day(date, name);
    else
        string_append(name, BOARD_NAME_CAPACITY, "%s%s",
                      board_kind_of(given) == BOARD_KIND_COUNT ? BOARD_LEVEL : "", given);
}

static void print_division(FILE *stream, Division division)
{
    fputs(division.is_for_guests ? "guests" : "all", stream);
    fprintf(stream, "-rules-%d", division.first_rules);
    if (division.rules != division.first_rules)
        fprintf(stream, "-to-%d", division.rules);
    if (division.content != 0)
        fprintf(stream, "-%016" PRIx64, division.content);
    if (division.skill != 0)
        fprintf(stream, "-skill-%d", division.skill);
}

static void print_score(FILE *stream, const Paths *paths, const Board *board, int place)
{
    const Score *score = &board->scores[place];
    const int ticks = board->kind == BOARD_KIND_FLOOR ? score->floor_ticks : score->ticks;
    char when[DATE_TEXT_CAPACITY];
    char path[PATH_CAPACITY];

    date_format_time(score->when, when);
    path_format(path, "%s", recording_store_path(paths, score->recording).text);
    utf8_make_printable(path);
    fprintf(stream, "%s\t%d", board->name, place + 1);
    table_output_text(stream, score->player.text);
    fprintf(stream, "\t%d\t%d\t%.2f\t%d\t%d\t%s\t%s", score->points, score->floor,
            (double)ticks / GAME_TICKS_PER_SECOND, score->lamps, score->skill,
            game_result_names[score->result], score->used_step_time ? "step" : "real");
    table_output_text(stream, score->level_name);
    fprintf(stream, "\t%s\t%016" PRIx64 "\t", when, score->id > 0 ? score->id : 0);
    print_division(stream, board->division);
    fprintf(stream, "\t%s\t%s\n", board_is_of_guest(board, score) ? "yes" : "no",
            file_exists(path) ? path : "");
}

static void print_table(FILE *stream, const Boards *boards, const Paths *paths)
{
    fputs("board\trank\tname\tscore\tfloor\tseconds\tlamps\tskill\tresult\ttime\tplace\twhen\tid"
          "\tdivision\tguest\trecording\n",
          stream);
    for (int i = 0; i < boards->count; i++) {
        for (int place = 0; place < boards->boards[i].count; place++)
            print_score(stream, paths, &boards->boards[i], place);
    }
}

static void warn_of_bad_lines(const Paths *paths, BadLines bad)
{
    Error warning;

    if (bad.count == 0)
        return;
    error_at(&warning, (FileLocation){score_log_path(paths).text, bad.first, 1},
             "warning: this line is no score, and was skipped (%d in all)", bad.count);
    fprintf(stderr, "%s\n", warning.text);
}

bool command_scores_run(FILE *stream, const char *board, bool as_html, const Paths *paths,
                        Error *error)
{
    const bool wants_all = board[0] == '\0';
    char name[BOARD_NAME_CAPACITY];
    Boards boards;

    expand_board_name(board, name);
    if (!host_privacy_read_boards(&boards, paths, wants_all ? NULL : name, BOARD_MAX_PLACES, error))
        return false;
    warn_of_bad_lines(paths, boards.bad_lines);
    if (!wants_all && boards.count == 0 && board_kind_of(name) == BOARD_KIND_LEVEL &&
        board_kind_of(board) == BOARD_KIND_COUNT)
        return error_set(error,
                         "there is no board '%s'; there are campaign, floor-N, descent, daily, "
                         "daily-YYYY-MM-DD, level-NAME and event-NAME",
                         board);
    if (as_html)
        scores_page_write(stream, &boards, paths, wants_all);
    else
        print_table(stream, &boards, paths);
    boards_free(&boards);
    return true;
}
