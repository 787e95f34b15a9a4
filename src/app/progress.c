#include "app/progress.h"

#include "app/event_feedback.h"

#include <unistd.h>

enum { AUTOSAVE_TICKS = SECONDS_PER_MINUTE * GAME_TICKS_PER_SECOND };

void progress_use_slot(Play *play, int slot)
{
    if (play->lease >= 0)
        close(play->lease);
    play->autosave = slot;
    play->lease = slot != NO_SLOT ? slots_lease(play->paths, slot) : -1;
}

bool progress_autosave(Play *play, Error *error)
{
    char path[PATH_CAPACITY];

    play->ticks_unsaved = 0;
    if (!play_can_be_saved(play))
        return true;
    if (play->autosave == NO_SLOT)
        progress_use_slot(play, slots_claim(play->paths, error));
    if (play->autosave == NO_SLOT)
        return false;
    slots_path(play->paths, play->autosave, path);
    return save_write(play->run, path, error);
}

/* It may be in the middle of a fight, so a failure is a note and not a page. */
static void autosave_in_passing(Play *play)
{
    Error error;

    if (progress_autosave(play, &error))
        return;
    error_set(&error, "Not saved: %s", error.text);
    hud_messages_set_note(&play->messages, error.text);
    play->text_changed = true;
}

static void fit_to_level(Play *play)
{
    const Level *level = &play->run->level;

    bot_free(&play->bot);
    route_free(&play->follower);
    route_init(&play->follower, level);
    if (play->role != ROLE_PLAYER)
        bot_init(&play->bot, level);
}

static void arrive(Play *play, bool from_save)
{
    const Level *level = &play->run->level;

    fit_to_level(play);
    play->messages = (HudMessages){0};
    play->shows_map = play->finished = false;

    /* Behind the title, one floor follows another whatever page is open. */
    if (play->role != ROLE_TITLE)
        play_resume(play);
    if (from_save && play->page.mode == MODE_PLAYING)
        play_open(play, MODE_PAUSED);
    if (!from_save && play->role != ROLE_TITLE)
        tidings_note(play, play->run->warning.text[0] != '\0' ? play->run->warning.text
                                                              : level->story.text);
    if (!from_save)
        autosave_in_passing(play);
}

static void replace_quest(Play *play, Run *run)
{
    audio_stop_sounds(&play->audio);
    run_free(play->run);
    play->run = run;
    play->run_changed = true;
}

void progress_take_up(Play *play, Run *run, Role role, int slot)
{
    replace_quest(play, run);
    if (!play_is_shared(play))
        client_leave(&play->client);
    play->feed = (Feed){0};
    if (play_is_shared(play))
        tidings_welcome(play);
    play->shows_scores = false;
    play->role = role;
    progress_use_slot(play, slot >= MANUAL_SLOTS ? slot : NO_SLOT);
    arrive(play, slot != NO_SLOT);
    if (role == ROLE_TITLE)
        play_resume(play);
}

void progress_follow(Play *play, Run *run, bool is_new_round)
{
    replace_quest(play, run);
    fit_to_level(play);
    if (is_new_round) {
        play->messages = (HudMessages){0};
        tidings_note(play, run->level.story.text);
    }
}

/* The game in hand is given up only once it is safe. */
static void begin_campaign(Play *play, const char *source, int skill, Role role)
{
    Error error;
    Run *run = run_begin(play->paths, source, 0, game_setup(skill, play->seed), &error);

    if (run != NULL && progress_autosave(play, &error)) {
        progress_take_up(play, run, role, NO_SLOT);
    } else {
        run_free(run);
        play_show_notice(play, &error);
    }
}

void progress_new_game(Play *play, const char *source, int skill)
{
    begin_campaign(play, source, skill, ROLE_PLAYER);
}

void progress_leave_for_title(Play *play)
{
    begin_campaign(play, "", SKILL_MIN, ROLE_TITLE);
}

static void finish(Play *play)
{
    char path[PATH_CAPACITY];

    play->finished = true;
    if (play->autosave != NO_SLOT) {
        slots_path(play->paths, play->autosave, path);
        unlink(path);
    }
    play_resume(play);
}

void progress_descend(Play *play)
{
    Error error;

    if (run_is_on_last_floor(play->run)) {
        finish(play);
        return;
    }

    Run *next = run_begin_next_floor(play->paths, play->run, &error);
    if (next == NULL) {
        play_resume(play);
        play_show_notice(play, &error);
        return;
    }
    replace_quest(play, next);
    arrive(play, false);
}

void progress_retry(Play *play)
{
    run_retry(play->run);
    arrive(play, false);
}

void progress_save(Play *play, int slot)
{
    char path[PATH_CAPACITY];
    Error error;

    slots_path(play->paths, slot, path);
    if (!slots_may_write(play->paths, slot, &error) || !save_write(play->run, path, &error)) {
        error_set(&error, "Not saved. %s", error.text);
        play_show_notice(play, &error);
        return;
    }
    play_resume(play);
    hud_messages_set_news(&play->messages, "Saved");
}

void progress_load(Play *play, int slot)
{
    char path[PATH_CAPACITY];
    Error error;

    slots_path(play->paths, slot, path);

    Run *run =
        slots_recall(play->paths, slot, &error) ? save_read(play->paths, path, &error) : NULL;
    progress_use_slot(play, play->autosave);
    if (run == NULL) {
        play_show_notice(play, &error);
        return;
    }

    /* Going back to a save of the same run goes on in the same automatic slot. */
    const bool same_run = play->role == ROLE_PLAYER && run->id == play->run->id;
    const int autosave = play->autosave;
    if (!same_run)
        autosave_in_passing(play);
    progress_take_up(play, run, ROLE_PLAYER, slot);
    if (same_run && play->autosave == NO_SLOT)
        progress_use_slot(play, autosave);
}

static void end_floor_for_bot(Play *play)
{
    const bool goes_on = play->role == ROLE_BOT || !run_is_on_last_floor(play->run);
    Error ignored;
    Run *next = NULL;

    if (play->run->game.phase == PHASE_WON && play->role == ROLE_BOT) {
        progress_descend(play);
        return;
    }
    if (play->run->game.phase == PHASE_WON)
        next = goes_on ? run_begin_next_floor(play->paths, play->run, &ignored)
                       : run_begin(play->paths, "", 1, game_setup(SKILL_MIN, play->seed), &ignored);
    if (next == NULL) {
        progress_retry(play);
        return;
    }
    replace_quest(play, next);
    arrive(play, false);
}

void progress_tick(Play *play)
{
    const bool over = play->run->game.phase != PHASE_PLAYING;
    Error error;

    if (play->role != ROLE_PLAYER) {
        if (over || bot_is_stuck(&play->bot))
            end_floor_for_bot(play);
        return;
    }
    if (over) {
        play->messages = (HudMessages){0};
        play->shows_map = false;
        play_resume(play);
    }
    if (over || ++play->ticks_unsaved >= AUTOSAVE_TICKS)
        autosave_in_passing(play);
    if (over && !high_scores_record(play->run, &play->settings.name, play->paths, &error)) {
        error_set(&error, "The score was not recorded. %s", error.text);
        play_show_notice(play, &error);
    }
}
