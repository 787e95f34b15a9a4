#include "campaign/scores/daily_record.h"

#include "base/string_append.h"

#include <string.h>
#include <strings.h>

enum { MAX_STREAK = 3660 };

typedef struct {
    const Paths *paths;
    Score own;                      /* of which only the player and the key are set */
    int today;                      /* as from date_day_number */
    bool has_tried[MAX_STREAK + 1]; /* by days before today */
    int best_depth;
} Tally;

static void take_score(void *context, const Score *score)
{
    const size_t length = strlen(BOARD_DAILY);
    Tally *tally = context;
    Date date = 0;

    if (score->ranking != RANKED_WHOLE || strncasecmp(score->board, BOARD_DAILY, length) != 0 ||
        !score_has_same_player(score, &tally->own, tally->paths) ||
        !date_parse(score->board + length, &date))
        return;

    const int age = tally->today - date_day_number(date);
    if (age >= 0 && age < MAX_STREAK)
        tally->has_tried[age] = true;
    tally->best_depth = int_max(tally->best_depth, score->floor);
}

DailyRecord daily_record_read(const Paths *paths, const PlayerName *player, Date today)
{
    Tally tally = {.paths = paths, .own = {.player = *player}, .today = date_day_number(today)};
    BadLines bad;
    Error ignored;

    string_append(tally.own.key, sizeof tally.own.key, "%s", paths_key_id(paths));
    score_log_read(paths, (ScoreSink){take_score, &tally}, &bad, &ignored);

    DailyRecord record = {.best_depth = tally.best_depth};
    for (int age = tally.has_tried[0] ? 0 : 1; tally.has_tried[age]; age++)
        record.streak++;
    return record;
}
