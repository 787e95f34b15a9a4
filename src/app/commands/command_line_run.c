#include "app/commands/command_line_run.h"

#include "app/exit_status.h"
#include "game/world/collision.h"

static bool place_player(Game *game, const Options *options, Error *error)
{
    Player *player = &game->players[0];
    const TileCoord coord = coord_of(options->position);

    player->position = options->position;
    player->facing = options->facing;
    if (collision_settle(&game->world, &player->position))
        return true;
    return error_set(error, "--at: cell %d,%d is %s", coord.x, coord.y,
                     level_contains(game->world.level, coord) ? "not open floor"
                                                              : "outside the map");
}

static Run *begin_run(const Options *options, const Paths *paths, uint64_t seed, Error *error)
{
    const char *source = options->level_count > 0 ? options->levels[0] : "";

    if (options->kind == RUN_LEVELS)
        return run_begin(paths, source, options->floor, game_setup(options->skill, seed), error);
    return run_begin_descent(paths, options->kind,
                             options->kind == RUN_DAILY ? options->date : (int)seed, options->floor,
                             options->skill, error);
}

Run *command_line_run_begin(const Options *options, const Paths *paths, uint64_t seed)
{
    Error error;
    Run *run = begin_run(options, paths, seed, &error);

    if (run == NULL) {
        exit_with_file_error(&error);
        return NULL;
    }
    if (run->warning.text[0] != '\0')
        fprintf(stderr, "%s\n", run->warning.text);
    if (options->has_position && !place_player(&run->game, options, &error)) {
        exit_with_error(&error);
        run_free(run);
        return NULL;
    }
    if (options->has_position)
        run->ranking = RANKED_NOT;
    return run;
}
