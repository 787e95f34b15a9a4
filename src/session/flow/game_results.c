#include "session/flow/game_results.h"

#include "base/string_append.h"
#include "host/club_events.h"
#include "host/host_log.h"
#include "host/host_motd.h"
#include "host/host_privacy.h"
#include "ui/text_draw.h"

static bool is_scored(GameFlow *flow)
{
    const Session *session = &flow->session;

    return session->run != NULL && session->role == ROLE_PLAYER && !session->is_trial &&
           !session_is_multiplayer(session) &&
           !host_privacy_is_own_level(flow->paths, session->run);
}

static Score score_now(GameFlow *flow)
{
    session_mark_recording(&flow->session);
    flow->results.logged_ticks = run_total_ticks(flow->session.run);
    return score_of_run(flow->session.run, &flow->settings->name, flow->paths);
}

/* A log that cannot be read is told of when the try cannot be added to it. */
int game_results_count_tries(const Paths *paths, const PlayerName *player, const char *board)
{
    Score score = {.player = *player};
    RunHistory history;
    Error ignored;

    string_append(score.board, sizeof score.board, "%s", board);
    string_append(score.key, sizeof score.key, "%s", paths_key_id(paths));
    score_log_find_history(paths, &score, &history, &ignored);
    return history.earlier_tries;
}

bool game_results_has_tried_daily(const Paths *paths, const PlayerName *player, Date date)
{
    char board[BOARD_NAME_CAPACITY];

    score_board_of_day(date, board);
    return game_results_count_tries(paths, player, board) > 0;
}

bool game_results_uses_first_try(const Paths *paths, const PlayerName *player, const Run *run)
{
    return run->kind == RUN_DAILY && run->seed >= date_today() &&
           !game_results_has_tried_daily(paths, player, run->seed);
}

/* How many tries the run's daily or event allows; 0 once that can no longer be tried. */
static int count_allowed_tries(const GameFlow *flow)
{
    const Run *run = flow->session.run;
    ClubEvent event;

    if (!run_is_in_event(run))
        return run->seed == date_today();
    return club_events_find(flow->paths, run->event, &event) &&
                   club_event_state(&event) == CLUB_EVENT_OPEN
               ? event.tries
               : 0;
}

static bool log_try(GameFlow *flow, Error *error)
{
    const int tries = count_allowed_tries(flow);
    Run *run = flow->session.run;

    if (tries == 0)
        run->ranking = RANKED_NOT;

    Score score = score_now(flow);
    const bool is_logged = score_log_add(flow->paths, &score, (ScoreLimits){true, tries}, error);
    run->ranking = is_logged ? score.ranking : RANKED_NOT;
    return is_logged && (!run_is_in_event(run) || run->ranking == RANKED_WHOLE ||
                         error_set(error, "You have no try left."));
}

bool game_results_begin(GameFlow *flow, bool is_new_run, Error *error)
{
    Run *run = flow->session.run;
    RunHistory history;

    flow->results.logged_ticks = is_new_run ? run_total_ticks(run) : -1;
    flow->results.place = 0;
    if (!is_scored(flow))
        return true;
    if (is_new_run || run->floor_count == 1)
        run_update_content(run, flow->paths, is_new_run);
    if (is_new_run || !run_has_one_life(run))
        return (run->kind != RUN_DAILY && !run_is_in_event(run)) || log_try(flow, error);
    if (run_is_in_event(run) && count_allowed_tries(flow) == 0)
        run->ranking = RANKED_NOT;

    const Score score = score_of_run(run, &flow->settings->name, flow->paths);
    if (score_log_find_history(flow->paths, &score, &history, error) && history.has_died &&
        !run_is_over(run))
        run->ranking = RANKED_NOT;
    return true;
}

void game_results_enter_floor(GameFlow *flow)
{
    if (is_scored(flow))
        run_update_content(flow->session.run, flow->paths, false);
}

static int find_place(const Paths *paths, const Score *score)
{
    Boards boards;
    Error ignored;

    host_privacy_read_boards(&boards, paths, score->board, BOARD_MAX_PLACES, &ignored);

    const int index = boards_find(&boards, paths, score);
    const int place = index >= 0 ? board_place_of(&boards.boards[index], score->id) : 0;
    boards_free(&boards);
    return place;
}

void game_results_share(const GameFlow *flow, char text[SHARE_TEXT_CAPACITY])
{
    char invitation[MOTD_CAPACITY];

    host_motd_read_invitation(flow->paths, invitation);
    text_cut(invitation, SHARE_TEXT_COLS);
    share_text_format(flow->session.run, invitation, text);
}

bool game_results_end_floor(GameFlow *flow, Error *error)
{
    const Run *run = flow->session.run;

    if (!is_scored(flow) || (run_has_one_life(run) && !run_is_over(run)))
        return true;

    Score score = score_now(flow);
    if (!run_has_one_life(run) && score.points == 0 && score.result == RESULT_DIED)
        return true;

    const bool is_logged = score_log_add(
        flow->paths, &score, (ScoreLimits){.has_one_life = run_has_one_life(run)}, error);
    if (run_has_one_life(run)) {
        flow->results.place = find_place(flow->paths, &score);
        game_results_share(flow, flow->results.share_text);
    }
    return is_logged;
}

void game_results_leave(GameFlow *flow)
{
    const Run *run = flow->session.run;
    Error error;

    if (!is_scored(flow) || !run_has_one_life(run) ||
        run_total_ticks(run) == flow->results.logged_ticks)
        return;

    Score score = score_now(flow);
    if (!score_log_add(flow->paths, &score, (ScoreLimits){.has_one_life = true}, &error))
        host_log_add(flow->paths, HOST_FAULT, &score.player, error.text);
}

bool game_results_close_event(GameFlow *flow)
{
    Run *run = flow->session.run;

    if (!is_scored(flow) || !run_is_in_event(run) || run->ranking != RANKED_WHOLE ||
        run_is_over(run) || count_allowed_tries(flow) > 0)
        return false;
    game_results_leave(flow);
    run->ranking = RANKED_NOT;
    return true;
}
