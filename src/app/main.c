#include "app/command_check.h"
#include "app/command_diagnose.h"
#include "app/command_dump.h"
#include "app/command_headless.h"
#include "app/hosted.h"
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
    opening.quest = save_read(opening.paths, path, &error);
    if (opening.quest == NULL)
        return fail_in_file(&error);
    return loop_run(&opening, &error) ? EXIT_SUCCESS : fail(&error);
}

/* Whoever names a level means to play it with others, not against them. */
static int join(Opening opening, const Options *options)
{
    const bool names_place = options->level_count > 0 || options->floor > 0;
    Charter charter = {options->room, options->mode};
    char usual[PATH_CAPACITY];
    Member member;
    Error error;

    if (!term_is_at_hand(&error))
        return fail(&error);
    if (charter.mode == GAME_ALONE)
        charter.mode = names_place ? GAME_COOP : GAME_DEATHMATCH;
    together_usual_source(opening.paths, charter.mode, usual);
    charter.quest =
        quest_begin(opening.paths, options->level_count > 0 ? options->levels[0] : usual,
                    options->floor, game_setup(options->skill, opening.seed), &error);
    if (charter.quest == NULL)
        return fail_in_file(&error);

    opening.role = options->autoplay ? ROLE_BOT : ROLE_PLAYER;
    opening.member = &member;
    opening.quest =
        together_enter(&member, opening.paths, &charter, opening.settings->name.text, &error);
    quest_free(charter.quest);
    return opening.quest != NULL && loop_run(&opening, &error) ? EXIT_SUCCESS : fail(&error);
}

static int begin(Opening opening, const Options *options)
{
    const bool names_place = options->level_count > 0 || options->floor > 0 || options->placed;
    Error error;

    opening.role = names_place ? ROLE_PLAYER : ROLE_TITLE;
    if (options->autoplay)
        opening.role = ROLE_BOT;
    opening.quest = quest_begin(opening.paths, options->level_count > 0 ? options->levels[0] : "",
                                options->floor, game_setup(options->skill, opening.seed), &error);
    if (opening.quest == NULL)
        return fail_in_file(&error);
    if (opening.quest->warning.text[0] != '\0')
        fprintf(stderr, "%s\n", opening.quest->warning.text);
    if (!place_player(&opening.quest->game, options, &error)) {
        quest_free(opening.quest);
        return fail(&error);
    }

    if (options->task == TASK_HEADLESS)
        return headless_run(stdout, opening.quest, opening.paths, &error) ? EXIT_SUCCESS
                                                                          : fail_in_file(&error);
    if (options->task == TASK_PLAY)
        return loop_run(&opening, &error) ? EXIT_SUCCESS : fail(&error);
    dump_view(stdout, &opening.quest->game, opening.settings, options->dump_cols,
              options->dump_rows);
    quest_free(opening.quest);
    return EXIT_SUCCESS;
}

static bool find_places(Paths *paths, Name *name, const Options *options, const char *program,
                        Error *error)
{
    const int most_players =
        options->most_players > 0 ? options->most_players : HOSTED_USUAL_PLAYERS;
    const char *user = getenv("USER");

    *name = name_from(user != NULL && user[0] != '\0' ? user : "guest");
    if (options->hosted == NULL || options->task != TASK_PLAY)
        paths_find(paths, program);
    else if (!hosted_enter(paths, name, options->hosted, most_players, program, error))
        return false;
    if (options->rooms != NULL) {
        path_format(paths->venue.directory, "%s", options->rooms);
        paths->venue.is_shared = true;
    }
    return true;
}

static int idle_seconds_of(const Options *options)
{
    if (options->hosted == NULL)
        return 0;
    return options->idle_seconds > 0 ? options->idle_seconds : HOSTED_USUAL_IDLE_SECONDS;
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

    const int64_t seed = interactive && !options->seeded ? quest_fresh_number() : options->seed;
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
