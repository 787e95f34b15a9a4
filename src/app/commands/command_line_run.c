#include "app/commands/command_line_run.h"

#include "app/commands/commands.h"
#include "base/memory.h"
#include "campaign/campaign.h"
#include "game/world/collision.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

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

static bool names_piped_level(const Options *options)
{
    const bool takes_levels =
        options->task != TASK_ADMIN && options->task != TASK_HELP && options->task != TASK_VERSION;

    for (int i = 0; takes_levels && i < options->level_count; i++) {
        if (campaign_is_piped(options->levels[i]))
            return true;
    }
    return false;
}

/* If this fails, play says that it needs a terminal. */
static void take_keys_from_terminal(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    int fd = name != NULL ? open(name, O_RDWR | O_NOCTTY) : -1;

    /* After su, the terminal's own name belongs to someone else. */
    if (name != NULL && fd < 0)
        fd = open("/dev/tty", O_RDWR);
    if (fd > STDIN_FILENO) {
        dup2(fd, STDIN_FILENO);
        clearerr(stdin);
        close(fd);
    }
}

bool command_line_run_read_piped(FileData *data, const Options *options, Error *error)
{
    /* A byte past the limit is enough for the level's reader to refuse it. */
    const size_t capacity = (size_t)LEVEL_FILE_MAX_MIB * BYTES_PER_MIB + 1;

    *data = (FileData){0};
    if (!names_piped_level(options))
        return true;
    data->bytes = NEW(char, capacity + 1);
    data->size = fread(data->bytes, 1, capacity, stdin);
    if (ferror(stdin))
        return error_at(error, file_location_start("stdin"), "%s", strerror(errno));
    if (options->task == TASK_PLAY)
        take_keys_from_terminal();
    return true;
}
