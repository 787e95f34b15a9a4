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
    return save_write(play->quest, path, error);
}

/* It may be in the middle of a fight, so a failure is a note and not a page. */
static void autosave_in_passing(Play *play)
{
    Error error;

    if (progress_autosave(play, &error))
        return;
    error_set(&error, "Not saved: %s", error.text);
    cues_set_note(&play->cues, error.text);
    play->text_changed = true;
}

static void fit_to_level(Play *play)
{
    const Level *level = &play->quest->level;

    bot_free(&play->bot);
    pilot_free(&play->pilot);
    pilot_init(&play->pilot, level);
    if (play->role != ROLE_PLAYER)
        bot_init(&play->bot, level);
}

static void arrive(Play *play, bool from_save)
{
    const Level *level = &play->quest->level;

    fit_to_level(play);
    play->cues = (Cues){0};
    play->shows_map = play->finished = false;

    /* Behind the title, one floor follows another whatever page is open. */
    if (play->role != ROLE_TITLE)
        play_resume(play);
    if (from_save && play->page.mode == MODE_PLAYING)
        play_open(play, MODE_PAUSED);
    if (!from_save && play->role != ROLE_TITLE)
        tidings_note(play, play->quest->warning.text[0] != '\0' ? play->quest->warning.text
                                                                : level->story.text);
    if (!from_save)
        autosave_in_passing(play);
}

static void replace_quest(Play *play, Quest *quest)
{
    audio_hush(&play->audio);
    quest_free(play->quest);
    play->quest = quest;
    play->quest_changed = true;
}

void progress_take_up(Play *play, Quest *quest, Role role, int slot)
{
    replace_quest(play, quest);
    if (!play_is_shared(play))
        member_leave(&play->member);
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

void progress_follow(Play *play, Quest *quest, bool is_new_round)
{
    replace_quest(play, quest);
    fit_to_level(play);
    if (is_new_round) {
        play->cues = (Cues){0};
        tidings_note(play, quest->level.story.text);
    }
}

/* The game in hand is given up only once it is safe. */
static void begin_campaign(Play *play, const char *source, int skill, Role role)
{
    Error error;
    Quest *quest = quest_begin(play->paths, source, 0, game_setup(skill, play->seed), &error);

    if (quest != NULL && progress_autosave(play, &error)) {
        progress_take_up(play, quest, role, NO_SLOT);
    } else {
        quest_free(quest);
        play_show_notice(play, &error);
    }
}

void progress_new_game(Play *play, const char *source, int skill)
{
    begin_campaign(play, source, skill, ROLE_PLAYER);
}

void progress_leave_for_title(Play *play)
{
    begin_campaign(play, "", SKILL_LEAST, ROLE_TITLE);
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

    if (quest_is_on_last_floor(play->quest)) {
        finish(play);
        return;
    }

    Quest *next = quest_descend(play->paths, play->quest, &error);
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
    quest_retry(play->quest);
    arrive(play, false);
}

void progress_save(Play *play, int slot)
{
    char path[PATH_CAPACITY];
    Error error;

    slots_path(play->paths, slot, path);
    if (!slots_may_write(play->paths, slot, &error) || !save_write(play->quest, path, &error)) {
        error_set(&error, "Not saved. %s", error.text);
        play_show_notice(play, &error);
        return;
    }
    play_resume(play);
    cues_set_news(&play->cues, "Saved");
}

void progress_load(Play *play, int slot)
{
    char path[PATH_CAPACITY];
    Error error;

    slots_path(play->paths, slot, path);

    Quest *quest =
        slots_recall(play->paths, slot, &error) ? save_read(play->paths, path, &error) : NULL;
    progress_use_slot(play, play->autosave);
    if (quest == NULL) {
        play_show_notice(play, &error);
        return;
    }

    /* Going back to a save of the same run goes on in the same automatic slot. */
    const bool same_run = play->role == ROLE_PLAYER && quest->id == play->quest->id;
    const int autosave = play->autosave;
    if (!same_run)
        autosave_in_passing(play);
    progress_take_up(play, quest, ROLE_PLAYER, slot);
    if (same_run && play->autosave == NO_SLOT)
        progress_use_slot(play, autosave);
}

static void end_floor_for_bot(Play *play)
{
    const bool goes_on = play->role == ROLE_BOT || !quest_is_on_last_floor(play->quest);
    Error ignored;
    Quest *next = NULL;

    if (play->quest->game.phase == PHASE_WON && play->role == ROLE_BOT) {
        progress_descend(play);
        return;
    }
    if (play->quest->game.phase == PHASE_WON)
        next = goes_on
                   ? quest_descend(play->paths, play->quest, &ignored)
                   : quest_begin(play->paths, "", 1, game_setup(SKILL_LEAST, play->seed), &ignored);
    if (next == NULL) {
        progress_retry(play);
        return;
    }
    replace_quest(play, next);
    arrive(play, false);
}

void progress_tick(Play *play)
{
    const bool over = play->quest->game.phase != PHASE_PLAYING;
    Error error;

    if (play->role != ROLE_PLAYER) {
        if (over || bot_is_stuck(&play->bot))
            end_floor_for_bot(play);
        return;
    }
    if (over) {
        play->cues = (Cues){0};
        play->shows_map = false;
        play_resume(play);
    }
    if (over || ++play->ticks_unsaved >= AUTOSAVE_TICKS)
        autosave_in_passing(play);
    if (over && !scores_record(play->quest, &play->settings.name, play->paths, &error)) {
        error_set(&error, "The score was not recorded. %s", error.text);
        play_show_notice(play, &error);
    }
}
