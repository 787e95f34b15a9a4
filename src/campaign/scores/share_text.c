#include "campaign/scores/share_text.h"

#include "base/date.h"
#include "base/string_append.h"
#include "campaign/run_story.h"
#include "ui/cause_text.h"

#include <string.h>

/* Each goes by its title without the word that most of them share. */
static void append_lenses(char text[SHARE_TEXT_CAPACITY], const Player *player)
{
    const char *separator = "Lenses: ";

    for (LensKind lens = 0; lens < LENS_COUNT; lens++) {
        const char *title = lens_info[lens].title;
        const char *suffix = strstr(title, " lens");
        const int length = (int)(suffix != NULL ? (size_t)(suffix - title) : strlen(title));

        if (!player_has_lens(player, lens))
            continue;
        if ((int)(strlen(strrchr(text, '\n')) + strlen(separator)) + length > SHARE_TEXT_COLS)
            separator = ",\n";
        string_append(text, SHARE_TEXT_CAPACITY, "%s%.*s", separator, length, title);
        separator = ", ";
    }
    if (player->inventory.lenses != 0)
        string_append(text, SHARE_TEXT_CAPACITY, "\n");
}

/* A floor's name is its depth, and then "The" and the name of its main hall. */
static void append_death(char text[SHARE_TEXT_CAPACITY], const Run *run)
{
    static const char before_hall[] = ": The ";
    const char *hall = strstr(run->level.name, before_hall);
    char cause[CAUSE_TEXT_CAPACITY];

    if (run->game.phase != PHASE_LOST || run_player(run)->last_wound.kind == CAUSE_NONE)
        return;
    cause_text_describe_death(&run->game, run_player(run)->last_wound, NULL, cause);
    string_append(text, SHARE_TEXT_CAPACITY, "%s%s%s\n", cause, hall != NULL ? ", in the " : "",
                  hall != NULL ? hall + strlen(before_hall) : "");
}

void share_text_format(const Run *run, const char *invitation, char text[SHARE_TEXT_CAPACITY])
{
    const int lamps = run_total_lamps(run);
    char date[DATE_TEXT_CAPACITY];
    char time[DATE_TEXT_CAPACITY];
    char story[RUN_STORY_CAPACITY];

    date_format(run->seed, date);
    date_format_duration(run_total_ticks(run) / GAME_TICKS_PER_SECOND, time);
    if (run_is_in_event(run))
        snprintf(text, SHARE_TEXT_CAPACITY, "dimhall event %s", run->event);
    else if (run->kind == RUN_DAILY)
        snprintf(text, SHARE_TEXT_CAPACITY, "dimhall daily %s", date);
    else
        snprintf(text, SHARE_TEXT_CAPACITY, "dimhall descent, seed %d, skill %d", run->seed,
                 run->game.skill);
    string_append(text, SHARE_TEXT_CAPACITY, "%s\n%s %d, %d lamp%s, %s%s\n",
                  run->ranking != RANKED_WHOLE ? " (practice)" : "",
                  run_is_descent(run) ? "Depth" : "Floor", run->floor, lamps, lamps == 1 ? "" : "s",
                  time, run->used_step_time ? " in step time" : "");
    if (run_omen(run) != NULL)
        string_append(text, SHARE_TEXT_CAPACITY, "Omen: %s\n", run_omen(run)->title);
    append_lenses(text, run_player(run));
    append_death(text, run);
    run_story_tell(run, story);
    if (run_is_descent(run))
        string_append(text, SHARE_TEXT_CAPACITY, "%s\n", story);
    string_append(text, SHARE_TEXT_CAPACITY, "%s%s", invitation, invitation[0] != '\0' ? "\n" : "");
}
