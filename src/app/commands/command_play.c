#include "app/commands/commands.h"

#include "app/commands/command_line_run.h"
#include "app/loop.h"
#include "base/memory.h"
#include "editor/editor_session.h"
#include "editor/screens/levels_screen.h"
#include "host/host_account.h"
#include "room/room_join.h"
#include "screens/menus/descent_screens.h"
#include "session/flow/game_results.h"
#include "session/sources/replay_source.h"
#include "session/sources/watch_source.h"
#include "term/signals.h"
#include "term/term.h"

#include <strings.h>

/* First tells of any saves that were set aside or skipped, if no panel has done so. */
static int exit_with_report(const SaveSlots *slots, const Error *error)
{
    if (slots->report[0] != '\0')
        fprintf(stderr, "dimhall: in %s: %s\n",
                slots->paths->is_hosted ? "your saves" : slots->paths->state, slots->report);
    return exit_with_error(error);
}

static int play(const FrontendSetup *setup)
{
    Error error;

    if (!loop_run(setup, &error))
        return exit_with_report(setup->slots, &error);
    return EXIT_SUCCESS;
}

/* `slot` may be NO_SLOT, for the newest. A legend on the command line replaces the run's own. */
static int resume(FrontendSetup setup, int slot)
{
    const char *legend = setup.paths->input.legend;
    Error error;

    if (!term_is_available(&error) && slot != NO_SLOT)
        return exit_with_error(&error);

    /* Until the terminal is open, a request for the slot must not kill the process. */
    signal(SIGNAL_HAND_OVER, SIG_IGN);
    setup.start.slot = slot;
    setup.start.run = slot != NO_SLOT
                          ? save_slots_load(setup.slots, slot, &error)
                          : save_slots_load_newest(setup.slots, &setup.start.slot, &error);
    if (setup.start.run == NULL)
        return exit_with_report(setup.slots, &error);
    if (legend != NULL)
        snprintf(setup.start.run->legend, sizeof setup.start.run->legend, "%s", legend);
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

static int replay(FrontendSetup setup, const char *path)
{
    Error error;

    setup.start.role = ROLE_REPLAY;
    setup.start.run =
        replay_source_open(&setup.start.source, setup.paths, path, PLAYBACK_WHOLE, &error);
    if (setup.start.run == NULL)
        return exit_with_file_error(&error);
    return play(&setup);
}

/* An empty name stands for anyone. One who allows watchers comes before one who does not. */
static bool find_player(Presence *found, const Paths *paths, const char *name, Error *error)
{
    PresenceList list = presence_list_games(paths);

    *found = (Presence){0};
    for (int i = 0; i < list.count && !watch_source_is_allowed(found); i++) {
        if (name[0] == '\0' || strcasecmp(name, list.presences[i].player.text) == 0)
            *found = list.presences[i];
    }
    presence_list_free(&list);
    if (found->pid != 0)
        return true;
    if (name[0] == '\0')
        return error_set(error, "nobody is playing");
    return error_set(error, "%s is not playing; --who lists those who are", name);
}

static int watch(FrontendSetup setup, const char *name)
{
    Presence player;
    Error error;

    setup.start.role = ROLE_WATCHER;
    setup.start.watched = &player;
    if (find_player(&player, setup.paths, name, &error))
        setup.start.run = watch_source_open(&setup.start.source, setup.paths, &player, &error);
    if (setup.start.run == NULL)
        return exit_with_error(&error);
    return play(&setup);
}

static int edit(FrontendSetup setup, Editor *editor, const Options *options)
{
    Error error;

    setup.start.role = ROLE_EDITOR;
    if (editor_open(editor, setup.paths, options->edit_path, options->floor, &error))
        setup.start.run = editor_session_backdrop(setup.paths, &error);
    if (setup.start.run == NULL)
        return exit_with_file_error(&error);
    editor->exits_on_leaving = true;
    return play(&setup);
}

/* The question is asked over the title. */
static int offer_daily(FrontendSetup setup)
{
    Error error;

    setup.offered_daily = setup.start.run;
    setup.start.role = ROLE_TITLE;
    setup.start.run =
        run_begin(setup.paths, "", 0, game_setup(MIN_SKILL, setup.options.seed), &error);
    if (setup.start.run != NULL)
        return play(&setup);
    run_free(setup.offered_daily);
    return exit_with_file_error(&error);
}

static int begin(FrontendSetup setup, const Options *options)
{
    const bool names_level = options->level_count > 0 || options->floor > 0 ||
                             options->has_position || options->kind != RUN_LEVELS;
    const bool needs_short_seed = options->kind == RUN_DESCENT && !options->has_seed;

    if (!names_level && !options->autoplay)
        setup.start.role = ROLE_TITLE;
    setup.start.run = command_line_run_begin(options, setup.paths,
                                             needs_short_seed ? (uint64_t)run_new_descent_seed()
                                                              : setup.options.seed);
    if (setup.start.run == NULL)
        return EXIT_FAILURE;
    if (setup.start.role == ROLE_PLAYER &&
        game_results_uses_first_try(setup.paths, &setup.settings->name, setup.start.run))
        return offer_daily(setup);
    return play(&setup);
}

static int play_daily(FrontendSetup setup, const Options *options)
{
    SlotList saves;
    Error error;

    save_slots_list(setup.slots, &saves);

    const int slot = slot_list_find_ranked_daily(&saves, options->date);
    if (slot == NO_SLOT)
        return begin(setup, options);
    if (options->floor <= 1 && !options->has_position)
        return resume(setup, slot);
    error_set(&error, "your ranked try at this daily is not over; --daily alone goes on with it");
    return exit_with_error(&error);
}

static PlayOptions play_options_of(const Options *options)
{
    PlayOptions play_options = {.skill = options->skill,
                                .seed = (uint64_t)options->seed,
                                .has_seed = options->has_seed,
                                .watches_all = options->watched_name != NULL,
                                .record_path = options->record_path};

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
    Editor *editor = NEW(Editor, 1);
    FrontendSetup setup = {
        .paths = paths,
        .slots = &slots,
        .settings = settings,
        .options = play_options_of(options),
        .start = {.role = options->autoplay ? ROLE_BOT : ROLE_PLAYER, .slot = NO_SLOT},
    };
    int status = EXIT_SUCCESS;

    setup.editor = levels_screen_link(editor);
    save_slots_init(&slots, paths);
    if (options->room[0] != '\0')
        status = join(setup, options);
    else if (options->replay_path != NULL)
        status = replay(setup, options->replay_path);
    else if (options->watched_name != NULL)
        status = watch(setup, options->watched_name);
    else if (options->edit_path != NULL)
        status = edit(setup, editor, options);
    else if (options->resumes)
        status = resume(setup, NO_SLOT);
    else if (options->kind == RUN_DAILY && !options->autoplay)
        status = play_daily(setup, options);
    else
        status = begin(setup, options);
    editor_close(editor);
    free(editor);
    save_slots_free(&slots);
    return status;
}
