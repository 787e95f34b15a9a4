#include "campaign/scores/share_text.h"

#include "base/date.h"
#include "base/string_append.h"

void share_text_format(const Run *run, char text[SHARE_TEXT_CAPACITY])
{
    enum { MAX_MARKS = 24 };
    const int lamps = run_total_lamps(run);
    char date[DATE_TEXT_CAPACITY];
    char time[DATE_TEXT_CAPACITY];

    date_format(run->seed, date);
    date_format_duration(run_total_ticks(run) / GAME_TICKS_PER_SECOND, time);
    if (run->kind == RUN_DAILY)
        snprintf(text, SHARE_TEXT_CAPACITY, "dimhall daily %s", date);
    else
        snprintf(text, SHARE_TEXT_CAPACITY, "dimhall descent, seed %d, skill %d", run->seed,
                 run->game.skill);
    string_append(text, SHARE_TEXT_CAPACITY, "%s\nDepth %d, %d lamp%s, %s%s\n",
                  run->ranking != RANKED_WHOLE ? " (practice)" : "", run->floor, lamps,
                  lamps == 1 ? "" : "s", time, run->used_step_time ? " in step time" : "");

    /* A mark for each floor that was left behind, and a cross for the last. */
    for (int floor = 1; floor < int_min(run->floor, MAX_MARKS); floor++)
        string_append(text, SHARE_TEXT_CAPACITY, "o-");
    string_append(text, SHARE_TEXT_CAPACITY, "%sx\n", run->floor > MAX_MARKS ? "...-" : "");
}
