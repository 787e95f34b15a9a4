#include "screens/game_results.h"

#include "host/host_log.h"
#include "host/host_privacy.h"

static bool is_scored(const ScreenContext *context)
{
    const Session *session = context->session;

    return session->run != NULL && session->role == ROLE_PLAYER && !session->is_trial &&
           !session_is_multiplayer(session) &&
           !host_privacy_is_own_level(context->paths, session->run);
}

static Score score_now(const ScreenContext *context)
{
    session_mark_recording(context->session);
    context->results->logged_ticks = run_total_ticks(context->session->run);
    return score_of_run(context->session->run, &context->settings->name, context->paths);
}

/* A try that is not in the log may not be the first, so it is never ranked. */
static bool log_first_try(const ScreenContext *context, Error *error)
{
    Run *run = context->session->run;

    if (run->seed != date_today())
        run->ranking = RANKED_NOT;

    Score score = score_now(context);
    const bool is_logged = score_log_add(context->paths, &score, SCORE_OF_FIRST_TRY, error);
    run->ranking = is_logged ? score.ranking : RANKED_NOT;
    return is_logged ||
           error_prefix(error, "This is practice; to keep your first try, leave at once. ");
}

bool game_results_begin(const ScreenContext *context, bool is_new_run, Error *error)
{
    Run *run = context->session->run;
    RunHistory history;

    context->results->logged_ticks = is_new_run ? run_total_ticks(run) : -1;
    context->results->place = 0;
    if (!is_scored(context))
        return true;
    if (is_new_run || run->floor_count == 1)
        run_update_content(run, context->paths, is_new_run);
    if (is_new_run || !run_is_descent(run))
        return run->kind != RUN_DAILY || log_first_try(context, error);

    const Score score = score_of_run(run, &context->settings->name, context->paths);
    if (score_log_find_history(context->paths, &score, &history, error) && history.has_died &&
        !run_is_over(run))
        run->ranking = RANKED_NOT;
    return true;
}

void game_results_enter_floor(const ScreenContext *context)
{
    if (is_scored(context))
        run_update_content(context->session->run, context->paths, false);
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

bool game_results_end_floor(const ScreenContext *context, Error *error)
{
    const Run *run = context->session->run;

    if (!is_scored(context) || (run_is_descent(run) && !run_is_over(run)))
        return true;

    Score score = score_now(context);
    if (!run_is_descent(run) && score.points == 0 && score.result == RESULT_DIED)
        return true;

    const bool is_logged = score_log_add(
        context->paths, &score, run_is_descent(run) ? SCORE_OF_ONE_LIFE : SCORE_OF_LIVES, error);
    if (run_is_descent(run)) {
        context->results->place = find_place(context->paths, &score);
        share_text_format(run, context->results->share_text);
    }
    return is_logged;
}

void game_results_leave(const ScreenContext *context)
{
    const Run *run = context->session->run;
    Error error;

    if (!is_scored(context) || !run_is_descent(run) ||
        run_total_ticks(run) == context->results->logged_ticks)
        return;

    Score score = score_now(context);
    if (!score_log_add(context->paths, &score, SCORE_OF_ONE_LIFE, &error))
        host_log_add(context->paths, HOST_FAULT, &score.player, error.text);
}
