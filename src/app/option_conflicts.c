#include "app/option_conflicts.h"

/* Such a task reports on an account or a host, and plays nothing. */
static bool only_reports(Task task)
{
    return task == TASK_SCORES || task == TASK_WHO || task == TASK_ADMIN;
}

static bool check_room_and_host_options(const Options *options, Error *error)
{
    const bool joins = options->room[0] != '\0';
    const bool has_host_limits = options->max_players > 0 || options->idle_seconds > 0;
    const bool misuses_host = options->hosted_directory != NULL && !only_reports(options->task);

    if ((joins || misuses_host) && options->task != TASK_PLAY)
        return error_set(error, "--join and --hosted are only for playing in a terminal");
    if (options->task == TASK_ADMIN && options->hosted_directory == NULL)
        return error_set(error, "--admin needs --hosted");
    if (joins && (options->kind != RUN_LEVELS || options->record_path != NULL))
        return error_set(error, "--descent, --daily and --record are for playing alone");
    if (joins && (options->resumes || options->has_position))
        return error_set(error, "--join cannot go with --continue or --at");
    if (!joins && options->mode != GAME_SOLO)
        return error_set(error, "--mode needs --join");
    if (has_host_limits && options->hosted_directory == NULL)
        return error_set(error, "--max-players and --idle need --hosted");
    if (options->player_variable != NULL && options->hosted_directory == NULL)
        return error_set(error, "--player-from needs --hosted");
    if (options->wants_html && options->task != TASK_SCORES)
        return error_set(error, "--html needs --scores");
    return true;
}

/* True if any option says what is to be played, or how. */
static bool sets_up_game(const Options *options)
{
    const bool names_level = options->level_count > 0 && options->replay_path == NULL;
    const bool names_floor = options->floor > 0 && options->task != TASK_CAST;
    const bool names_place =
        names_level || names_floor || options->has_position || options->kind != RUN_LEVELS;

    return names_place || options->has_skill || options->has_seed || options->autoplay;
}

static bool check_spectator_options(const Options *options, Error *error)
{
    const Task task = options->task;
    const bool replays = options->replay_path != NULL;
    const bool watches = options->watched_name != NULL;
    const bool plays = sets_up_game(options) || options->resumes || options->room[0] != '\0' ||
                       options->record_path != NULL;

    if (task == TASK_CAST && !replays)
        return error_set(error, "--cast needs --replay");
    if (watches && (plays || replays || task != TASK_PLAY))
        return error_set(error, "--watch[=NAME] looks on, so it cannot be told what to play");
    if (replays && plays)
        return error_set(error,
                         "--replay shows a game as it was, so it cannot be told what to play");
    if (replays && task != TASK_PLAY && task != TASK_HEADLESS && task != TASK_CAST)
        return error_set(error, "--replay cannot go with --%s", options_name_task(task));
    if (options->record_path != NULL && task != TASK_PLAY && task != TASK_HEADLESS)
        return error_set(error, "--record cannot go with --%s", options_name_task(task));
    return true;
}

static bool check_edit_options(const Options *options, Error *error)
{
    const bool plays = options->level_count > 0 || options->kind != RUN_LEVELS ||
                       options->autoplay || options->has_position || options->resumes ||
                       options->room[0] != '\0';
    const bool spectates = options->replay_path != NULL || options->watched_name != NULL;

    if (options->edit_path == NULL)
        return true;
    if (options->hosted_directory != NULL)
        return error_set(error,
                         "visitors edit from the title screen, so --edit cannot go with --hosted");
    if (plays || spectates || options->record_path != NULL || options->task != TASK_PLAY)
        return error_set(error, "--edit opens one file, so it cannot also be told what to play");
    return true;
}

static bool check_levels(const Options *options, Error *error)
{
    const Task task = options->task;
    const bool takes_none =
        options->kind != RUN_LEVELS || task == TASK_GENERATE || only_reports(task);
    const bool takes_many = task == TASK_CHECK || task == TASK_PRINT_MAP;

    if ((takes_many || task == TASK_PACK) && options->level_count == 0)
        return error_set(error, "--%s needs a level", options_name_task(task));
    if (task == TASK_ADMIN || options->level_count == 0)
        return true;
    if (takes_none)
        return error_set(error,
                         "no level is wanted; if '%s' is an option's value, write it after =",
                         options->levels[0]);
    if (!takes_many && options->level_count > 1)
        return error_set(error, "one level at a time; '%s' is a second", options->levels[1]);
    return true;
}

bool option_conflicts_check(const Options *options, Error *error)
{
    if (!check_room_and_host_options(options, error) || !check_spectator_options(options, error) ||
        !check_edit_options(options, error))
        return false;
    if (options->resumes && (sets_up_game(options) || options->task != TASK_PLAY))
        return error_set(
            error, "--continue resumes a game as it was, so it cannot also be told what to play");
    if (options->task == TASK_HEADLESS && !options->autoplay && options->replay_path == NULL)
        return error_set(error, "--headless needs --autoplay or --replay");
    if (options->strict && options->task != TASK_CHECK)
        return error_set(error, "--strict needs --check");
    return check_levels(options, error);
}
