#include "app/command_play.h"

#include "app/command_line_run.h"
#include "app/exit_status.h"
#include "app/hosted_account.h"
#include "app/loop.h"
#include "room/room_join.h"
#include "term/signals.h"
#include "term/term.h"

/* First tells of any saves that were set aside or skipped, if no panel has done so. */
static int exit_with_report(const SaveSlots *slots, const Error *error)
{
    if (slots->report[0] != '\0')
        fprintf(stderr, "dimhall: in %s: %s\n", slots->paths->state, slots->report);
    return exit_with_error(error);
}

static int play(const FrontendSetup *setup)
{
    Error error;

    if (!loop_run(setup, &error))
        return exit_with_report(setup->slots, &error);
    return EXIT_SUCCESS;
}

static int continue_newest(FrontendSetup setup)
{
    Error error;

    /* Until the terminal is open, a request for the slot must not kill the process. */
    signal(SIGNAL_HAND_OVER, SIG_IGN);
    setup.start.run = save_slots_load_newest(setup.slots, &setup.start.slot, &error);
    if (setup.start.run == NULL)
        return exit_with_report(setup.slots, &error);
    return play(&setup);
}

static int join(FrontendSetup setup, const Options *options)
{
    const bool names_level = options->level_count > 0 || options->floor > 0;
    RoomConfig config = {.room = options->room, .mode = options->mode};
    char source[PATH_CAPACITY];
    Client client;
    Error error;

    if (!term_is_available(&error))
        return exit_with_error(&error);

    /* Whoever names a level means to play it with others, not against them. */
    if (config.mode == GAME_SOLO)
        config.mode = names_level ? GAME_COOP : GAME_DEATHMATCH;
    room_default_source(setup.paths, config.mode, source);
    config.run = run_begin(setup.paths, options->level_count > 0 ? options->levels[0] : source,
                           options->floor, game_setup(options->skill, setup.options.seed), &error);
    if (config.run == NULL)
        return exit_with_file_error(&error);
    setup.start.client = &client;
    setup.start.run = room_join(&client, setup.paths, &config, setup.settings->name.text, &error);
    run_free(config.run);
    if (setup.start.run == NULL)
        return exit_with_error(&error);
    return play(&setup);
}

static int begin(FrontendSetup setup, const Options *options)
{
    const bool names_level =
        options->level_count > 0 || options->floor > 0 || options->has_position;

    if (!names_level && !options->autoplay)
        setup.start.role = ROLE_DEMO;
    setup.start.run = command_line_run_begin(options, setup.paths, setup.options.seed);
    if (setup.start.run == NULL)
        return EXIT_FAILURE;
    return play(&setup);
}

static PlayOptions play_options_of(const Options *options)
{
    PlayOptions play_options = {.skill = options->skill, .seed = (uint64_t)options->seed};

    if (!options->has_seed)
        play_options.seed = (uint64_t)run_unique_number();
    if (options->hosted_directory != NULL)
        play_options.idle_seconds =
            options->idle_seconds > 0 ? options->idle_seconds : DEFAULT_HOSTED_IDLE_SECONDS;
    return play_options;
}

int command_play_run(const Options *options, const Paths *paths, const Settings *settings)
{
    SaveSlots slots;
    const FrontendSetup setup = {
        .paths = paths,
        .slots = &slots,
        .settings = settings,
        .options = play_options_of(options),
        .start = {.role = options->autoplay ? ROLE_BOT : ROLE_PLAYER, .slot = NO_SLOT},
    };
    int status = EXIT_SUCCESS;

    save_slots_init(&slots, paths);
    if (options->room[0] != '\0')
        status = join(setup, options);
    else if (options->resumes)
        status = continue_newest(setup);
    else
        status = begin(setup, options);
    save_slots_free(&slots);
    return status;
}
