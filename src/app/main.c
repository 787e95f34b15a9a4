/* Reads the options and the settings, and runs the command that they ask for. */
#include "app/commands/command_ask.h"
#include "app/commands/command_dump.h"
#include "app/commands/command_headless.h"
#include "app/commands/command_line_run.h"
#include "app/commands/commands.h"
#include "campaign/answers.h"
#include "campaign/campaign_pack.h"
#include "config/terminal_choices.h"
#include "host/host_account.h"
#include "host/host_admin.h"
#include "host/host_names.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static int dump(const Options *options, const Paths *paths, const Settings *settings)
{
    Run *run = command_line_run_begin(options, paths, (uint64_t)options->seed);

    if (run == NULL)
        return EXIT_FAILURE;
    command_dump_run(stdout, &run->game, settings, options->dump_cols, options->dump_rows);
    run_free(run);
    return EXIT_SUCCESS;
}

static int play_headless(const Options *options, const Paths *paths)
{
    const RecorderSetup recorder = {.paths = paths,
                                    .is_only_copied = true,
                                    .player = {"bot"},
                                    .copy_path = options->record_path};
    Error error;

    if (options->replay_path != NULL)
        return command_headless_replay(stdout, options->replay_path, paths, &error)
                   ? EXIT_SUCCESS
                   : exit_with_file_error(&error);

    Run *run = command_line_run_begin(options, paths, (uint64_t)options->seed);
    if (run == NULL)
        return EXIT_FAILURE;
    if (!command_headless_run(stdout, run, paths, options->record_path != NULL ? &recorder : NULL,
                              &error))
        return exit_with_file_error(&error);
    return EXIT_SUCCESS;
}

static void print_generated_map(const Options *options)
{
    const FileData map = generator_make_floor(
        run_request_floor(options->kind, options->kind == RUN_DAILY ? options->date : options->seed,
                          int_max(options->floor, 1)));

    fwrite(map.bytes, 1, map.size, stdout);
    free(map.bytes);
}

static int pack(const Options *options, const Paths *paths)
{
    int file_count = 0;
    Error error;

    if (!campaign_pack(paths, options->levels[0], options->pack_path, &file_count, &error))
        return exit_with_file_error(&error);
    printf("files=%d\n", file_count);
    return EXIT_SUCCESS;
}

/* A recording can do without its level, so a wrong name would otherwise go unnoticed. */
static bool check_replayed_level(const Paths *paths, Error *error)
{
    Campaign campaign = {0};
    const bool is_open = paths->input.replayed == NULL ||
                         campaign_open(&campaign, paths, paths->input.replayed, error);

    campaign_free(&campaign);
    return is_open;
}

static int run_admin(const Options *options, const Paths *paths)
{
    Error error;
    const AdminResult result = host_admin_run(options->levels, options->level_count, paths, &error);

    if (result == ADMIN_FAILED)
        return exit_with_error(&error);
    return result == ADMIN_DONE ? EXIT_SUCCESS : EXIT_USAGE;
}

static int run_command(const Options *options, const Paths *paths, const Settings *settings)
{
    const bool plays = options->task == TASK_PLAY || options->task == TASK_HEADLESS;
    Error error;

    if (plays && options->record_path != NULL &&
        !recorder_check_copy_path(options->record_path, &error))
        return exit_with_error(&error);
    if (!check_replayed_level(paths, &error))
        return exit_with_file_error(&error);
    switch (options->task) {
    case TASK_PLAY:
        return command_play_run(options, paths, settings);
    case TASK_DUMP:
        return dump(options, paths, settings);
    case TASK_HEADLESS:
        return play_headless(options, paths);
    case TASK_CHECK:
    case TASK_PRINT_MAP:
        return command_survey_run(options, paths) ? EXIT_SUCCESS : EXIT_FAILURE;
    case TASK_DIAGNOSE:
        if (!command_diagnose_run(settings, &error))
            return exit_with_error(&error);
        break;
    case TASK_GENERATE:
        print_generated_map(options);
        break;
    case TASK_CAST:
        if (!command_cast_run(options->cast_path, options->replay_path, options->floor, paths,
                              settings, &error))
            return exit_with_error(&error);
        break;
    case TASK_PACK:
        return pack(options, paths);
    case TASK_SCORES:
        if (!command_scores_run(stdout, options->board, options->wants_html, paths, &error))
            return exit_with_error(&error);
        break;
    case TASK_WHO:
        command_who_run(stdout, paths);
        break;
    case TASK_ADMIN:
        return run_admin(options, paths);
    case TASK_HELP:
        options_print_help(stdout);
        break;
    case TASK_VERSION:
        puts("dimhall " PACKAGE_VERSION);
        break;
    }
    return EXIT_SUCCESS;
}

/* Fills in the paths, and the name of a player who has not chosen one. */
static bool find_paths(Paths *paths, PlayerName *name, const Options *options, const char *program,
                       Error *error)
{
    const int max_players =
        options->max_players > 0 ? options->max_players : DEFAULT_HOSTED_PLAYERS;
    const char *user = getenv("USER");
    const char *host = options->hosted_directory;
    bool are_found = true;

    *name = player_name_from(user != NULL && user[0] != '\0' ? user : "guest");
    if (host == NULL || options->task == TASK_HELP || options->task == TASK_VERSION)
        paths_find(paths, program);
    else if (options->task == TASK_PLAY)
        are_found = host_account_enter(
            paths, name, (HostSetup){host, max_players, options->player_variable}, program, error);
    else
        are_found = host_account_find_paths(paths, host, program, error);
    if (options->rooms_directory != NULL) {
        path_format(paths->room_directory.directory, "%s", options->rooms_directory);
        paths->room_directory.is_shared = true;
    }
    return are_found;
}

/* The game wrote this file, and can do without it, so a fault in it is only a warning. */
static void read_terminal_choices(Settings *settings, const Options *options, const Paths *paths)
{
    char path[PATH_CAPACITY];
    Error error;

    paths_terminals_file(paths, path);
    if (!file_exists(path) || terminals_file_read(&settings->terminal_choices, path, &error))
        return;
    if (options->hosted_directory == NULL)
        fprintf(stderr, "%s\n", error.text);
}

static bool read_settings(Settings *settings, const Options *options, const Paths *paths,
                          Error *error)
{
    /* What scripts read does not depend on anyone's settings. */
    const bool is_interactive = options->task == TASK_PLAY || options->task == TASK_DIAGNOSE;

    if (is_interactive && file_exists(paths->settings)) {
        const bool is_read = settings_read(settings, paths->settings, error);

        /* A hosted player could never mend the file. */
        if (!is_read && options->hosted_directory == NULL)
            return false;
    }
    if (is_interactive)
        read_terminal_choices(settings, options, paths);
    if (is_interactive && paths->is_hosted)
        host_names_settle(&settings->name, paths);
    options_override(options, settings);
    return true;
}

static bool settle_doubts(const Options *options, const Paths *paths, MazeAnswers *answers)
{
    const char *source = options->level_count > 0 ? options->levels[0] : options->edit_path;

    return options->task != TASK_PLAY || source == NULL || paths->is_hosted ||
           command_ask_about(source, paths, answers, options->asks_anew);
}

static int run_with_input(const Options *options, Paths *paths, const Settings *settings)
{
    MazeAnswers answers = answers_read(paths);
    int status = EXIT_FAILURE;
    Error error;

    paths->input = (LevelInput){.legend = options->legend[0] != '\0' ? options->legend : NULL,
                                .answers = &answers,
                                .is_only_viewed = options->task == TASK_DUMP};
    if (options->replay_path != NULL && options->level_count > 0)
        paths->input.replayed = options->levels[0];
    if (!command_line_run_read_piped(&paths->input.piped, options, &error))
        exit_with_file_error(&error);
    else if (settle_doubts(options, paths, &answers))
        status = run_command(options, paths, settings);
    free(paths->input.piped.bytes);
    free(answers.answers);
    paths->input = (LevelInput){0};
    return status;
}

int main(int argc, char **argv)
{
    Settings settings = settings_default();
    Options options;
    Paths paths;
    Error error;

    /* A write past the limit on file size must fail, and not end the process. */
    signal(SIGXFSZ, SIG_IGN);
    if (!options_parse(&options, argc, argv, &error)) {
        fprintf(stderr, "dimhall: %s\nTry 'dimhall --help'.\n", error.text);
        return EXIT_USAGE;
    }
    if (!find_paths(&paths, &settings.name, &options, argv[0], &error))
        return exit_with_error(&error);
    if (!read_settings(&settings, &options, &paths, &error))
        return exit_with_file_error(&error);

    const int status = run_with_input(&options, &paths, &settings);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    error_set(&error, "cannot write the output: %s", strerror(errno));
    return exit_with_error(&error);
}
