#include "screens/game_results.h"

#include "campaign/host/host_log.h"
#include "campaign/scores/boards.h"

static bool is_scored(const Session *session)
{
    return session->run != NULL && session->role == ROLE_PLAYER && !session->is_trial &&
           !session_is_multiplayer(session);
}

static Score score_now(const ScreenContext *context)
{
    session_mark_recording(context->session);
    context->results->logged_ticks = run_total_ticks(context->session->run);
    return score_of_run(context->session->run, &context->settings->name, context->paths);
}

bool game_results_begin(const ScreenContext *context, bool is_new_run, Error *error)
{
    Run *run = context->session->run;

    context->results->logged_ticks = run_total_ticks(run);
    context->results->place = 0;
    if (!is_scored(context->session) || !is_new_run || run->kind != RUN_DAILY)
        return true;

    Score score = score_now(context);
    const bool is_logged = score_log_add_try(context->paths, &score, error);
    run->ranking = score.ranking;
    return is_logged;
}

static int find_place(const Paths *paths, const Score *score)
{
    Boards boards;
    Error ignored;

    boards_read(&boards, paths, score->board, BOARD_MAX_PLACES, &ignored);

    const int place = boards.count > 0 ? board_place_of(&boards.boards[0], score->id) : 0;
    boards_free(&boards);
    return place;
}

bool game_results_end_floor(const ScreenContext *context, Error *error)
{
    const Run *run = context->session->run;

    if (run_is_descent(run) && !run_is_over(run))
        return true;

    const Score score = score_now(context);
    if (!run_is_descent(run) && score.points == 0 && score.result == RESULT_DIED)
        return true;

    const bool is_logged = score_log_add(context->paths, &score, error);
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

    if (!is_scored(context->session) || !run_is_descent(run) ||
        run_total_ticks(run) == context->results->logged_ticks)
        return;

    const Score score = score_now(context);
    if (!score_log_add(context->paths, &score, &error))
        host_log_add(context->paths, HOST_FAULT, &score.player, error.text);
}
