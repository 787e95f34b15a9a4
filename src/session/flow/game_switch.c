#include "session/flow/game_switch.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "campaign/recording/recording_store.h"
#include "host/club_events.h"
#include "host/host_privacy.h"
#include "room/room_join.h"
#include "session/flow/game_flow.h"
#include "session/sources/replay_source.h"
#include "session/sources/room_source.h"
#include "session/sources/watch_source.h"

#include <stdio.h>
#include <string.h>

/* Where the player is going. It is a value, so that it can wait while they are asked. */
struct Destination {
    /* NULL leads out of the program. */
    bool (*go)(GameFlow *flow, const Destination *destination, Error *error);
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
    int last_ticks; /* of a recording, if only they are to be shown */
    PlayerName player;
};

static void go_unsaved(GameFlow *flow, const Destination *destination)
{
    Error error;

    if (destination->go == NULL)
        game_flow_tell(flow, FLOW_EXIT, NULL);
    else if (!destination->go(flow, destination, &error))
        game_flow_tell(flow, FLOW_FAULT, error.text);
    game_flow_report_saves(flow);
}

static void ask_to_go_unsaved(GameFlow *flow, const Destination *destination, const char *reason)
{
    flow->destination = memory_resize(flow->destination, sizeof *destination);
    *flow->destination = *destination;
    game_flow_tell(flow, FLOW_NOT_SAVED, reason);
}

void game_switch_unsaved(GameFlow *flow)
{
    const Destination destination = *flow->destination;

    go_unsaved(flow, &destination);
}

static void save_and_go(GameFlow *flow, const Destination *destination)
{
    Error error;

    if (autosave_write(&flow->autosave, &error)) {
        go_unsaved(flow, destination);
        return;
    }
    error_prefix(&error, "This game could not be saved: ");
    ask_to_go_unsaved(flow, destination, error.text);
}

/* False, and nothing starts, if the run could not be had. */
static bool start_if_any(GameFlow *flow, const GameStart *start)
{
    if (start->run != NULL)
        game_flow_start(flow, start);
    return start->run != NULL;
}

static Run *begin_run(GameFlow *flow, const Destination *destination, Error *error)
{
    const GameSetup setup = game_setup(destination->skill, flow->options.seed);
    Paths paths = *flow->paths;

    if (!host_privacy_allows_source(flow->paths, destination->source, error))
        return NULL;
    paths.input.legend = destination->legend[0] != '\0' ? destination->legend : NULL;
    if (destination->kind != RUN_LEVELS)
        return run_begin_descent(flow->paths, destination->kind, destination->seed, 1,
                                 destination->skill, error);
    return run_begin(&paths, destination->source, destination->floor, setup, error);
}

static bool start_new_run(GameFlow *flow, const Destination *destination, Error *error)
{
    return start_if_any(flow, &(GameStart){.run = begin_run(flow, destination, error),
                                           .role = destination->role,
                                           .slot = NO_SLOT,
                                           .keeps_autosave = destination->keeps_autosave});
}

void game_switch_to_new(GameFlow *flow, const char *source, int skill)
{
    Destination destination = {.go = start_new_run, .skill = skill, .role = ROLE_PLAYER};

    path_format(destination.source, "%s", source);
    save_and_go(flow, &destination);
}

/* The new run takes the old one's autosave, unless that holds earlier floors too. */
void game_switch_to_restart(GameFlow *flow)
{
    const Run *run = flow->session.run;
    Destination destination = {.go = start_new_run,
                               .skill = run->game.skill,
                               .role = flow->session.role,
                               .floor = run->floor,
                               .keeps_autosave = run->floor == 1};

    path_format(destination.source, "%s", run->source);
    memcpy(destination.legend, run->legend, sizeof destination.legend);
    save_and_go(flow, &destination);
}

void game_switch_to_descent(GameFlow *flow, RunKind kind, int seed)
{
    save_and_go(flow, &(Destination){.go = start_new_run,
                                     .skill = flow->options.skill,
                                     .role = ROLE_PLAYER,
                                     .kind = kind,
                                     .seed = seed});
}

static bool start_try(GameFlow *flow, const Destination *destination, Error *error)
{
    ClubEvent event;

    if (!club_events_find(flow->paths, destination->source, &event) ||
        club_event_state(&event) != CLUB_EVENT_OPEN)
        return error_set(error, "That event is not open.");
    return start_if_any(flow, &(GameStart){.run = club_event_begin(flow->paths, &event, error),
                                           .role = ROLE_PLAYER,
                                           .slot = NO_SLOT});
}

void game_switch_to_event(GameFlow *flow, const char *name)
{
    Destination destination = {.go = start_try};

    path_format(destination.source, "%s", name);
    save_and_go(flow, &destination);
}

static bool start_replay(GameFlow *flow, const Destination *destination, Error *error)
{
    GameStart start = {.role = ROLE_REPLAY, .slot = NO_SLOT};

    start.run =
        replay_source_open(&start.source, flow->paths, destination->source, PLAYBACK_WHOLE, error);
    if (start.run == NULL)
        return false;

    Playback *playback = &start.source.replay->playback;
    const int chapter =
        int_clamp(destination->floor - start.run->floor, 0, playback->chapter_count - 1);
    playback->player = destination->player;
    game_flow_start(flow, &start);
    if (!replay_source_seek(&flow->session,
                            destination->last_ticks > 0
                                ? playback->end.tick - destination->last_ticks
                                : playback->chapters[chapter].tick,
                            error))
        return false;
    game_flow_after_state(flow, true);
    return true;
}

void game_switch_to_replay(GameFlow *flow, const char *path, const PlayerName *player, int floor)
{
    Destination destination = {.go = start_replay, .floor = floor, .player = *player};

    path_format(destination.source, "%s", path);
    save_and_go(flow, &destination);
}

void game_switch_to_last_seconds(GameFlow *flow)
{
    enum { SECONDS = 8 };
    Destination destination = {.go = start_replay,
                               .last_ticks = GAME_DYING_TICKS + SECONDS * GAME_TICKS_PER_SECOND,
                               .player = flow->settings->name};

    path_format(destination.source, "%s",
                recording_store_path(flow->paths, flow->session.run->recording.id).text);
    save_and_go(flow, &destination);
}

bool game_switch_may_watch(const GameFlow *flow, const Presence *player, Error *error)
{
    return flow->options.watches_all ||
           host_privacy_allows_watching(flow->paths, player->game, player->key, error);
}

static bool start_watching(GameFlow *flow, const Destination *destination, Error *error)
{
    Presence player;
    GameStart start = {.role = ROLE_WATCHER, .slot = NO_SLOT, .watched = &player};

    if (!presence_read(&player, flow->paths, destination->pid) ||
        player.activity != ACTIVITY_PLAYING)
        return error_set(error, "That game is over.");
    if (!game_switch_may_watch(flow, &player, error))
        return false;
    start.run = watch_source_open(&start.source, flow->paths, &player, error);
    return start_if_any(flow, &start);
}

void game_switch_to_watching(GameFlow *flow, int pid)
{
    save_and_go(flow, &(Destination){.go = start_watching, .pid = pid});
}

void game_switch_from_watching(GameFlow *flow)
{
    char text[ERROR_CAPACITY] = "";

    string_append(text, sizeof text, "The game of %s can no longer be watched.",
                  flow->watched.player.text);
    game_switch_to_title(flow);
    game_flow_tell(flow, FLOW_WATCHING_OVER, text);
}

void game_switch_from_source(GameFlow *flow, const char *reason)
{
    const bool is_room = session_is_multiplayer(&flow->session);
    char text[ERROR_CAPACITY] = "";

    if (is_room && flow->session.role == ROLE_WATCHER) {
        game_switch_from_watching(flow);
        return;
    }

    /* Copied first, since the reason goes with the source. */
    string_append(text, sizeof text, "%s%s.", is_room ? "You are out of the room: " : "", reason);
    game_switch_to_title(flow);
    game_flow_tell(flow, FLOW_FAULT, text);
}

void game_switch_to_title(GameFlow *flow)
{
    save_and_go(flow, &(Destination){.go = start_new_run, .skill = MIN_SKILL, .role = ROLE_TITLE});
}

static bool load_slot(GameFlow *flow, const Destination *destination, Error *error)
{
    const GameStart start = {.run = save_slots_load(flow->slots, destination->slot, error),
                             .role = ROLE_PLAYER,
                             .slot = destination->slot,
                             .keeps_autosave = destination->keeps_autosave};

    /* A slot that fails to load is left unlocked. */
    if (start.run == NULL && destination->slot == flow->autosave.slot)
        autosave_use_slot(&flow->autosave, NO_SLOT);
    return start_if_any(flow, &start);
}

/* True if the slot holds the run in hand, on the floor that it has reached. */
static bool is_same_attempt(GameFlow *flow, int slot)
{
    const Run *present = flow->session.run;
    Error ignored;

    if (!autosave_applies(&flow->autosave))
        return false;

    Run *saved = save_read(flow->paths, save_slots_path(flow->slots, slot).text, &ignored);
    const bool is_same =
        saved != NULL && saved->id == present->id && saved->floor == present->floor;
    run_free(saved);
    return is_same;
}

/* To go back within a floor is to give up what came after. An earlier floor is another run. */
void game_switch_to_slot(GameFlow *flow, int slot)
{
    const bool is_own_slot = slot == flow->autosave.slot;
    const bool may_go_back = is_own_slot || !slot_is_automatic(slot);
    const bool is_own_descent = is_own_slot && run_has_one_life(flow->session.run);
    const bool goes_back = may_go_back && is_same_attempt(flow, slot);
    const Destination destination = {
        .go = load_slot, .slot = slot, .keeps_autosave = goes_back && !is_own_slot};

    /* The game's own slot holds something else until a save succeeds, which would replace it. */
    if (is_own_descent)
        game_flow_tell(flow, FLOW_RESUMED, NULL); /* there is no going back on one life */
    else if (goes_back)
        go_unsaved(flow, &destination);
    else if (is_own_slot)
        ask_to_go_unsaved(flow, &destination,
                          "That is this game's autosave, but it holds another floor or run.");
    else
        save_and_go(flow, &destination);
}

static bool load_newest(GameFlow *flow, const Destination *destination, Error *error)
{
    GameStart start = {.role = ROLE_PLAYER};

    (void)destination;
    start.run = save_slots_load_newest(flow->slots, &start.slot, error);
    return start_if_any(flow, &start);
}

void game_switch_to_newest_save(GameFlow *flow)
{
    save_and_go(flow, &(Destination){.go = load_newest});
}

static bool join_room(GameFlow *flow, const Destination *destination, Error *error)
{
    char name[ROOM_NAME_CAPACITY];
    const RoomConfig config = {
        .room = name, .mode = destination->mode, .run = begin_run(flow, destination, error)};
    Client client;

    if (config.run == NULL)
        return false;
    memcpy(name, destination->room, sizeof name);
    if (name[0] == '\0')
        room_find_free_name(&flow->paths->room_directory, name);

    Run *run = room_join(&client, flow->paths, &config, flow->settings->name.text, error);
    run_free(config.run);
    return start_if_any(
        flow, &(GameStart){.run = run, .role = ROLE_PLAYER, .slot = NO_SLOT, .client = &client});
}

void game_switch_to_room(GameFlow *flow, const char *room, GameMode mode, const char *source)
{
    const Client *client = flow->session.source.client;
    Destination destination = {.go = join_room, .skill = flow->options.skill, .mode = mode};

    if (client != NULL && client_is_connected(client) && strcmp(room, client->room) == 0 &&
        !session_is_spectating(&flow->session)) {
        game_flow_tell(flow, FLOW_RESUMED, NULL);
        return;
    }
    snprintf(destination.room, sizeof destination.room, "%s", room);
    path_format(destination.source, "%s", source);
    save_and_go(flow, &destination);
}

void game_switch_to_shell(GameFlow *flow)
{
    save_and_go(flow, &(Destination){.go = NULL});
}
