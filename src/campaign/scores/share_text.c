#include "campaign/scores/share_text.h"

#include "base/date.h"
#include "base/string_append.h"

static void append_heading(const Run *run, char text[SHARE_TEXT_CAPACITY])
{
    char date[DATE_TEXT_CAPACITY];

    date_format(run->seed, date);
    if (run->kind == RUN_DAILY)
        string_append(text, SHARE_TEXT_CAPACITY, "dimhall daily %s", date);
    else
        string_append(text, SHARE_TEXT_CAPACITY, "dimhall descent, seed %d, skill %d", run->seed,
                      run->game.skill);
    string_append(text, SHARE_TEXT_CAPACITY, "%s\n",
                  run->ranking != RANKED_WHOLE ? " (practice)" : "");
}

/* A mark for each floor that was left behind, and a cross for the last. */
static void append_trail(const Run *run, char text[SHARE_TEXT_CAPACITY])
{
    enum { MAX_MARKS = 24 };

    for (int floor = 1; floor < int_min(run->floor, MAX_MARKS); floor++)
        string_append(text, SHARE_TEXT_CAPACITY, "o-");
    string_append(text, SHARE_TEXT_CAPACITY, "%sx\n", run->floor > MAX_MARKS ? "...-" : "");
}

void share_text_format(const Run *run, char text[SHARE_TEXT_CAPACITY])
{
    const int lamps = run_total_lamps(run);
    char time[DATE_TEXT_CAPACITY];

    text[0] = '\0';
    date_format_duration(run_total_ticks(run) / GAME_TICKS_PER_SECOND, time);
    append_heading(run, text);
    string_append(text, SHARE_TEXT_CAPACITY, "Depth %d, %d lamp%s, %s%s\n", run->floor, lamps,
                  lamps == 1 ? "" : "s", time, run->used_step_time ? " in step time" : "");
    append_trail(run, text);
}
