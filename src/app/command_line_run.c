#include "app/command_line_run.h"

#include "app/exit_status.h"
#include "game/collision.h"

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

Run *command_line_run_begin(const Options *options, const Paths *paths, uint64_t seed)
{
    const char *source = options->level_count > 0 ? options->levels[0] : "";
    Error error;
    Run *run = run_begin(paths, source, options->floor, game_setup(options->skill, seed), &error);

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
    return run;
}
