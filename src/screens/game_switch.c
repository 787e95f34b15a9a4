#include "screens/game_switch.h"

#include "room/room_join.h"
#include "screens/game_flow.h"
#include "screens/screen_stack.h"
#include "screens/widgets/confirm_screen.h"
#include "screens/widgets/notice_screen.h"
#include "session/sources/replay_source.h"
#include "session/sources/room_source.h"
#include "session/sources/watch_source.h"

#include <stdio.h>
#include <string.h>

/* Where the player is going. It is a value, so that it can wait while they are asked. */
typedef struct Destination Destination;
struct Destination {
    bool (*go)(const ScreenContext *context, const Destination *destination, Error *error);
    char source[PATH_CAPACITY];
    char legend[LEGEND_CAPACITY];
    int skill;
    SessionRole role;
    int slot;
    bool keeps_autosave;
    char room[ROOM_NAME_CAPACITY];
    GameMode mode;
    RunKind kind;
    int seed, floor, pid;
    PlayerName player;
};

static void go_unsaved(const ScreenContext *context, const void *argument)
{
    const Destination *destination = argument;
    Error error;

    if (!destination->go(context, destination, &error))
        notice_screen_open(context, error.text);
    notice_screen_report_saves(context);
}

static void ask_to_go_unsaved(const ScreenContext *context, const Destination *destination,
                              const char *reason)
{
    confirm_screen_open(context, &(Confirmation){.title = "NOT SAVED",
                                                 .text = reason,
                                                 .accept = "Go on unsaved",
                                                 .on_accept = go_unsaved,
                                                 .argument = destination,
                                                 .argument_size = sizeof *destination});
}

static void save_and_go(const ScreenContext *context, const Destination *destination)
{
    Error error;

    if (autosave_write(context->autosave, &error)) {
        go_unsaved(context, destination);
        return;
    }
    error_prefix(&error, "This game could not be saved: ");
    ask_to_go_unsaved(context, destination, error.text);
}

static Run *begin_run(const ScreenContext *context, const Destination *destination, Error *error)
{
    const GameSetup setup = game_setup(destination->skill, context->options.seed);
    Paths paths = *context->paths;

    paths.input.legend = destination->legend[0] != '\0' ? destination->legend : NULL;
    if (destination->kind != RUN_LEVELS)
        return run_begin_descent(context->paths, destination->kind, destination->seed, 1,
                                 destination->skill, error);
    return run_begin(&paths, destination->source, destination->floor, setup, error);
}

static bool start_new_run(const ScreenContext *context, const Destination *destination,
                          Error *error)
{
    Run *run = begin_run(context, destination, error);

    if (run == NULL)
        return false;
    game_flow_start(context, &(GameStart){.run = run,
                                          .role = destination->role,
                                          .slot = NO_SLOT,
                                          .keeps_autosave = destination->keeps_autosave});
    return true;
}

void game_switch_to_new(const ScreenContext *context, const char *source, int skill)
{
    Destination destination = {.go = start_new_run, .skill = skill, .role = ROLE_PLAYER};

    path_format(destination.source, "%s", source);
    save_and_go(context, &destination);
}

/* The new run takes the old one's autosave, unless that holds earlier floors too. */
void game_switch_to_restart(const ScreenContext *context)
{
    const Run *run = context->session->run;
    Destination destination = {.go = start_new_run,
                               .skill = run->game.skill,
                               .role = context->session->role,
                               .floor = run->floor,
                               .keeps_autosave = run->floor == 1};

    path_format(destination.source, "%s", run->source);
    memcpy(destination.legend, run->legend, sizeof destination.legend);
    save_and_go(context, &destination);
}

void game_switch_to_descent(const ScreenContext *context, RunKind kind, int seed)
{
    save_and_go(context, &(Destination){.go = start_new_run,
                                        .skill = context->options.skill,
                                        .role = ROLE_PLAYER,
                                        .kind = kind,
                                        .seed = seed});
}

static bool start_replay(const ScreenContext *context, const Destination *destination, Error *error)
{
    GameStart start = {.role = ROLE_REPLAY, .slot = NO_SLOT};

    start.run = replay_source_open(&start.source, context->paths, destination->source,
                                   PLAYBACK_WHOLE, error);
    if (start.run == NULL)
        return false;

    Playback *playback = &replay_source_replay(start.source)->playback;
    const int chapter =
        int_clamp(destination->floor - start.run->floor, 0, playback->chapter_count - 1);
    playback->player = destination->player;
    game_flow_start(context, &start);
    if (!replay_source_seek(context->session, playback->chapters[chapter].tick, error))
        return false;
    game_flow_after_state(context, true);
    return true;
}

void game_switch_to_replay(const ScreenContext *context, const char *path, const PlayerName *player,
                           int floor)
{
    Destination destination = {.go = start_replay, .floor = floor, .player = *player};

    path_format(destination.source, "%s", path);
    save_and_go(context, &destination);
}

static bool start_watching(const ScreenContext *context, const Destination *destination,
                           Error *error)
{
    Presence player;
    GameStart start = {.role = ROLE_WATCHER, .slot = NO_SLOT, .watched = &player};

    if (!presence_read(&player, context->paths, destination->pid) ||
        player.activity != ACTIVITY_PLAYING)
        return error_set(error, "That game is over.");
    start.run = watch_source_open(&start.source, context->paths, &player, error);
    if (start.run == NULL)
        return false;
    game_flow_start(context, &start);
    return true;
}

void game_switch_to_watching(const ScreenContext *context, int pid)
{
    save_and_go(context, &(Destination){.go = start_watching, .pid = pid});
}

void game_switch_to_title(const ScreenContext *context)
{
    save_and_go(context,
                &(Destination){.go = start_new_run, .skill = MIN_SKILL, .role = ROLE_DEMO});
}

static bool load_slot(const ScreenContext *context, const Destination *destination, Error *error)
{
    Run *run = save_slots_load(context->slots, destination->slot, error);

    if (run == NULL) {
        /* A slot that fails to load is left unlocked. */
        if (destination->slot == context->autosave->slot)
            autosave_use_slot(context->autosave, NO_SLOT);
        return false;
    }
    game_flow_start(context, &(GameStart){.run = run,
                                          .role = ROLE_PLAYER,
                                          .slot = destination->slot,
                                          .keeps_autosave = destination->keeps_autosave});
    return true;
}

/* True if the slot holds the run in hand, on the floor that it has reached. */
static bool is_same_attempt(const ScreenContext *context, int slot)
{
    const Run *present = context->session->run;
    char path[PATH_CAPACITY];
    Error ignored;

    if (!autosave_applies(context->autosave))
        return false;
    save_slots_path(context->slots, slot, path);

    Run *saved = save_read(context->paths, path, &ignored);
    const bool is_same =
        saved != NULL && saved->id == present->id && saved->floor == present->floor;
    run_free(saved);
    return is_same;
}

/* To go back within a floor is to give up what came after. An earlier floor is another run. */
void game_switch_to_slot(const ScreenContext *context, int slot)
{
    const bool is_own_slot = slot == context->autosave->slot;
    const bool may_go_back = is_own_slot || !slot_is_automatic(slot);
    const bool is_own_descent = is_own_slot && run_is_descent(context->session->run);
    const bool goes_back = may_go_back && is_same_attempt(context, slot);
    const Destination destination = {
        .go = load_slot, .slot = slot, .keeps_autosave = goes_back && !is_own_slot};

    /* The game's own slot holds something else until a save succeeds, which would replace it. */
    if (is_own_descent)
        screen_stack_close_all(context->stack); /* there is no going back on one life */
    else if (goes_back)
        go_unsaved(context, &destination);
    else if (is_own_slot)
        ask_to_go_unsaved(context, &destination,
                          "That is this game's autosave, but it holds another floor or run.");
    else
        save_and_go(context, &destination);
}

static bool load_newest(const ScreenContext *context, const Destination *destination, Error *error)
{
    GameStart start = {.role = ROLE_PLAYER};

    (void)destination;
    start.run = save_slots_load_newest(context->slots, &start.slot, error);
    if (start.run == NULL)
        return false;
    game_flow_start(context, &start);
    return true;
}

void game_switch_to_newest_save(const ScreenContext *context)
{
    save_and_go(context, &(Destination){.go = load_newest});
}

static bool join_room(const ScreenContext *context, const Destination *destination, Error *error)
{
    char name[ROOM_NAME_CAPACITY];
    const RoomConfig config = {
        .room = name, .mode = destination->mode, .run = begin_run(context, destination, error)};
    Client client;

    if (config.run == NULL)
        return false;
    memcpy(name, destination->room, sizeof name);
    if (name[0] == '\0')
        room_find_free_name(&context->paths->room_directory, name);

    Run *run = room_join(&client, context->paths, &config, context->settings->name.text, error);
    run_free(config.run);
    if (run == NULL)
        return false;
    game_flow_start(
        context, &(GameStart){.run = run, .role = ROLE_PLAYER, .slot = NO_SLOT, .client = &client});
    return true;
}

void game_switch_to_room(const ScreenContext *context, const char *room, GameMode mode,
                         const char *source)
{
    const Client *client = room_source_client(context->session->source);
    Destination destination = {.go = join_room, .skill = context->options.skill, .mode = mode};

    if (client != NULL && client_is_connected(client) && strcmp(room, client->room) == 0 &&
        !session_is_spectating(context->session)) {
        screen_stack_close_all(context->stack);
        return;
    }
    snprintf(destination.room, sizeof destination.room, "%s", room);
    path_format(destination.source, "%s", source);
    save_and_go(context, &destination);
}

static bool exit_program(const ScreenContext *context, const Destination *destination, Error *error)
{
    (void)destination;
    (void)error;
    screen_stack_exit(context->stack);
    return true;
}

void game_switch_to_shell(const ScreenContext *context)
{
    save_and_go(context, &(Destination){.go = exit_program});
}
