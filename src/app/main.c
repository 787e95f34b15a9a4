#include "app/command_check.h"
#include "app/command_diagnose.h"
#include "app/command_dump.h"
#include "app/command_headless.h"
#include "app/hosted_account.h"
#include "app/loop.h"
#include "app/together.h"
#include "game/collision.h"
#include "term/term.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int fail(const Error *error)
{
    fprintf(stderr, "dimhall: %s\n", error->text);
    return EXIT_FAILURE;
}

/* The message begins with the place, as editors expect. */
static int fail_in_file(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAILURE;
}

static bool place_player(Game *game, const Options *options, Error *error)
{
    Player *player = &game->players[0];
    const TileCoord coord = coord_of(options->position);

    if (!options->placed)
        return true;
    player->position = options->position;
    player->facing = options->facing;
    return collision_settle(&game->world, &player->position) ||
           error_set(error, "--at: cell %d,%d is %s", coord.x, coord.y,
                     level_contains(game->world.level, coord) ? "not open floor"
                                                              : "outside the map");
}

static int resume(Opening opening)
{
    char path[PATH_CAPACITY];
    Shelf shelf;
    Error error;

    slots_survey(&shelf, opening.paths);
    opening.slot = slots_newest(&shelf);
    if (opening.slot == NO_SLOT) {
        error_set(&error, "there is no saved game to continue");
        return fail(&error);
    }
    if (!slots_recall(opening.paths, opening.slot, &error))
        return fail(&error);
    slots_path(opening.paths, opening.slot, path);
    opening.run = save_read(opening.paths, path, &error);
    if (opening.run == NULL)
        return fail_in_file(&error);
    return loop_run(&opening, &error) ? EXIT_SUCCESS : fail(&error);
}

/* Whoever names a level means to play it with others, not against them. */
static int join(Opening opening, const Options *options)
{
    const bool names_place = options->level_count > 0 || options->floor > 0;
    RoomConfig config = {options->room, options->mode};
    char default_value[PATH_CAPACITY];
    Client client;
    Error error;

    if (!term_is_available(&error))
        return fail(&error);
    if (config.mode == GAME_SOLO)
        config.mode = names_place ? GAME_COOP : GAME_DEATHMATCH;
    together_default_source(opening.paths, config.mode, default_value);
    config.run =
        run_begin(opening.paths, options->level_count > 0 ? options->levels[0] : default_value,
                  options->floor, game_setup(options->skill, opening.seed), &error);
    if (config.run == NULL)
        return fail_in_file(&error);

    opening.role = options->autoplay ? ROLE_BOT : ROLE_PLAYER;
    opening.client = &client;
    opening.run =
        together_enter(&client, opening.paths, &config, opening.settings->name.text, &error);
    run_free(config.run);
    return opening.run != NULL && loop_run(&opening, &error) ? EXIT_SUCCESS : fail(&error);
}

static int begin(Opening opening, const Options *options)
{
    const bool names_place = options->level_count > 0 || options->floor > 0 || options->placed;
    Error error;

    opening.role = names_place ? ROLE_PLAYER : ROLE_TITLE;
    if (options->autoplay)
        opening.role = ROLE_BOT;
    opening.run = run_begin(opening.paths, options->level_count > 0 ? options->levels[0] : "",
                            options->floor, game_setup(options->skill, opening.seed), &error);
    if (opening.run == NULL)
        return fail_in_file(&error);
    if (opening.run->warning.text[0] != '\0')
        fprintf(stderr, "%s\n", opening.run->warning.text);
    if (!place_player(&opening.run->game, options, &error)) {
        run_free(opening.run);
        return fail(&error);
    }

    if (options->task == TASK_HEADLESS)
        return headless_run(stdout, opening.run, opening.paths, &error) ? EXIT_SUCCESS
                                                                        : fail_in_file(&error);
    if (options->task == TASK_PLAY)
        return loop_run(&opening, &error) ? EXIT_SUCCESS : fail(&error);
    dump_view(stdout, &opening.run->game, opening.settings, options->dump_cols, options->dump_rows);
    run_free(opening.run);
    return EXIT_SUCCESS;
}

static bool find_places(Paths *paths, PlayerName *name, const Options *options, const char *program,
                        Error *error)
{
    const int max_players =
        options->max_players > 0 ? options->max_players : HOSTED_DEFAULT_PLAYERS;
    const char *user = getenv("USER");

    *name = player_name_from(user != NULL && user[0] != '\0' ? user : "guest");
    if (options->hosted == NULL || options->task != TASK_PLAY)
        paths_find(paths, program);
    else if (!hosted_enter(paths, name, options->hosted, max_players, program, error))
        return false;
    if (options->rooms != NULL) {
        path_format(paths->room_directory.directory, "%s", options->rooms);
        paths->room_directory.is_shared = true;
    }
    return true;
}

static int idle_seconds_of(const Options *options)
{
    if (options->hosted == NULL)
        return 0;
    return options->idle_seconds > 0 ? options->idle_seconds : HOSTED_DEFAULT_IDLE_SECONDS;
}

static int run_task(const Options *options, const char *program)
{
    Settings settings = settings_default();
    Paths paths;
    Error error;

    if (!find_places(&paths, &settings.name, options, program, &error))
        return fail(&error);

    /* What scripts read does not depend on anyone's settings, or on the time. */
    const bool interactive = options->task == TASK_PLAY || options->task == TASK_DIAGNOSE;
    const bool read = !interactive || !file_exists(paths.settings) ||
                      settings_read(&settings, paths.settings, &error);

    /* A hosted player could never mend the file. */
    if (!read && options->hosted == NULL)
        return fail_in_file(&error);
    options_override(options, &settings);

    const int64_t seed = interactive && !options->seeded ? run_unique_number() : options->seed;
    const Opening opening = {.paths = &paths,
                             .settings = &settings,
                             .slot = NO_SLOT,
                             .skill = options->skill,
                             .seed = (uint64_t)seed,
                             .idle_seconds = idle_seconds_of(options)};
    switch (options->task) {
    case TASK_HELP:
        options_print_help(stdout);
        return EXIT_SUCCESS;
    case TASK_VERSION:
        puts("dimhall " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    case TASK_CHECK:
        return check_levels(options, &paths) ? EXIT_SUCCESS : EXIT_FAILURE;
    case TASK_DIAGNOSE:
        return diagnose_run(&settings, &error) ? EXIT_SUCCESS : fail(&error);
    default:
        if (options->room[0] != '\0')
            return join(opening, options);
        return options->resumes ? resume(opening) : begin(opening, options);
    }
}

int main(int argc, char **argv)
{
    Options options;
    Error error;

    if (!options_parse(&options, argc, argv, &error)) {
        fprintf(stderr, "dimhall: %s\nTry 'dimhall --help'.\n", error.text);
        return EXIT_USAGE;
    }

    const int status = run_task(&options, argv[0]);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    error_set(&error, "cannot write the output: %s", strerror(errno));
    return fail(&error);
}
