#include "app/play.h"

#include "app/event_feedback.h"
#include "app/lobby.h"
#include "app/progress.h"
#include "game/opponents.h"
#include "game/raycast.h"
#include "ui/status_bar.h"

void play_init(Play *play, const Opening *opening)
{
    *play = (Play){.paths = opening->paths,
                   .settings = *opening->settings,
                   .skill = opening->skill,
                   .seed = opening->seed,
                   .idle_seconds = opening->idle_seconds,
                   .lease = -1,
                   .settings_changed = true};
    if (opening->client != NULL)
        play->client = *opening->client;
    controls_init(&play->controls);
    audio_init(&play->audio, play->settings.sound_command);
    progress_take_up(play, opening->run, opening->role, opening->slot);
}

void play_free(Play *play)
{
    progress_use_slot(play, NO_SLOT);
    client_leave(&play->client);
    audio_free(&play->audio);
    bot_free(&play->bot);
    route_free(&play->follower);
    run_free(play->run);
}

static void turn_to(Play *play, Page page)
{
    play->page = page;
    play->text_changed = true;
    controls_release_all(&play->controls);
    route_stop(&play->follower);
    if (page.mode == MODE_TITLE || page.mode == MODE_SAVE || page.mode == MODE_LOAD)
        slots_survey(&play->shelf, play->paths);
    if (page.mode == MODE_TITLE || page.mode == MODE_ROOMS)
        lobby_survey(play);
}

void play_open(Play *play, Mode mode)
{
    if (play->trail_length < PLAY_MAX_PAGES)
        play->trail[play->trail_length++] = play->page;
    turn_to(play, (Page){mode});
}

void play_back(Play *play)
{
    if (play->trail_length > 0)
        turn_to(play, play->trail[--play->trail_length]);
}

void play_resume(Play *play)
{
    static const Mode modes[PHASE_COUNT] = {MODE_PLAYING, MODE_TALLY, MODE_FALLEN};
    const Phase phase = play_is_shared(play) ? PHASE_PLAYING : play->run->game.phase;
    const Mode mode = play->finished ? MODE_ENDING : modes[phase];

    play->trail_length = 0;
    turn_to(play, (Page){play->role == ROLE_TITLE ? MODE_TITLE : mode});
}

void play_show_notice(Play *play, const Error *error)
{
    play->notice = *error;
    play_open(play, MODE_NOTICE);
}

bool play_can_be_saved(const Play *play)
{
    return play->role == ROLE_PLAYER && !play->finished && !play_is_shared(play) &&
           play->paths->state[0] != '\0';
}

bool play_is_running(const Play *play)
{
    const bool watched =
        play->role == ROLE_TITLE ? !play->unfocused : play->page.mode == MODE_PLAYING;

    return watched && status_fits(play->cols, play->rows);
}

bool play_is_calm(const Play *play)
{
    return play->role == ROLE_PLAYER && controls_are_idle(&play->controls) &&
           !route_is_travelling(&play->follower) && game_is_calm(&play->run->game);
}

static bool is_threatened(const Game *game, const Player *player)
{
    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (opponent.is_alive && opponent.is_awake &&
            raycast_is_clear(&game->world, player->position, opponent.position))
            return true;
    }
    return false;
}

Command play_next_command(Play *play)
{
    const Game *game = &play->run->game;
    const Player *player = run_player(play->run);
    Command command = controls_tick(&play->controls);

    if (play->role != ROLE_PLAYER) {
        command = bot_command(&play->bot, game, player);
        command.run &= play->role != ROLE_TITLE; /* a stroll shows the place off better */
    } else if (route_is_travelling(&play->follower) && is_threatened(game, player)) {
        route_stop(&play->follower);
        play->shows_map = false;
        play->text_changed = true;
        hud_messages_set_news(&play->messages, "An enemy is in sight");
    } else if (route_is_travelling(&play->follower) && !play->drag.down) {
        command = route_steer(&play->follower, &game->world, player);
    }
    return command;
}

void play_after_tick(Play *play, const Command *command, bool was_picking)
{
    const bool active =
        command->forward != 0 || command->strafe != 0 || command->turn != 0 || command->fire;

    play->text_changed |= hud_messages_tick(&play->messages, active) || command->weapon != 0;
    play->text_changed |= feed_tick(&play->feed);
    if (play->role != ROLE_TITLE)
        tidings_deliver(play, was_picking);
}

void play_tick(Play *play)
{
    const Command command = play_next_command(play);
    const bool was_picking = run_player(play->run)->shadow_lock.state != SHADOW_LOCK_NONE;

    game_tick(&play->run->game, &command);
    play_after_tick(play, &command, was_picking);
    progress_tick(play);
}
