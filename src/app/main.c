#include "app/diagnose.h"
#include "app/dump.h"
#include "app/loop.h"
#include "app/options.h"
#include "app/paths.h"
#include "game/move.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char first_level[] = "keep";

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

static void print_summary(const Level *level)
{
    printf("width=%d height=%d start=%d,%d facing=%c doors=%d secrets=%d treasure=0 enemies=0 "
           "name=%s\n",
           level->width, level->height, level->start.x, level->start.y,
           toupper(compass_names[level->facing][0]), level_count_tiles(level, TILE_DOOR),
           level_count_tiles(level, TILE_SECRET), level->name);
}

static int check_levels(const Options *options, const Paths *paths)
{
    int status = EXIT_SUCCESS;

    for (int i = 0; i < options->level_count; i++) {
        Level level;
        Error error;

        if (paths_read_level(paths, options->levels[i], &level, &error)) {
            print_summary(&level);
            level_free(&level);
        } else {
            status = fail_in_file(&error);
        }
    }
    return status;
}

static bool place_player(Game *game, const Options *options, Error *error)
{
    Player *player = &game->players[0];
    const Spot spot = spot_of(options->position);

    if (!options->placed)
        return true;
    player->position = options->position;
    player->facing = options->facing;
    return move_settle(&game->world, &player->position) ||
           error_set(error, "--at: cell %d,%d is %s", spot.x, spot.y,
                     level_contains(game->world.level, spot) ? "not open floor"
                                                             : "outside the map");
}

static int enter_level(const Options *options, const Paths *paths, const Settings *settings)
{
    Level level;
    Game game;
    Error error;

    if (!paths_read_level(paths, options->level_count > 0 ? options->levels[0] : first_level,
                          &level, &error))
        return fail_in_file(&error);
    game_init(&game, &level);

    bool succeeded = place_player(&game, options, &error);
    if (succeeded && options->task == TASK_DUMP)
        dump_view(stdout, &game, settings, options->dump_cols, options->dump_rows);
    else if (succeeded)
        succeeded = loop_run(&game, settings, &error);
    game_free(&game);
    level_free(&level);
    return succeeded ? EXIT_SUCCESS : fail(&error);
}

static int run_task(const Options *options, const char *program)
{
    Settings settings = settings_default();
    Paths paths;
    Error error;

    paths_find(&paths, program);

    /* What scripts read does not depend on anyone's settings. */
    const bool interactive = options->task == TASK_PLAY || options->task == TASK_DIAGNOSE;
    if (interactive && file_exists(paths.settings) &&
        !settings_read(&settings, paths.settings, &error))
        return fail_in_file(&error);
    options_override(options, &settings);

    switch (options->task) {
    case TASK_HELP:
        options_print_help(stdout);
        return EXIT_SUCCESS;
    case TASK_VERSION:
        puts("dimhall " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    case TASK_CHECK:
        return check_levels(options, &paths);
    case TASK_DIAGNOSE:
        return diagnose_run(&settings, &error) ? EXIT_SUCCESS : fail(&error);
    default:
        return enter_level(options, &paths, &settings);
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
