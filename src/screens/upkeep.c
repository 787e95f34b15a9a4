#include "screens/upkeep.h"

#include "host/host_log.h"
#include "host/host_names.h"
#include "host/host_privacy.h"
#include "screens/game_switch.h"
#include "screens/menus/watch_screen.h"
#include "screens/widgets/menu.h"
#include "screens/widgets/notice_screen.h"
#include "session/sources/room_source.h"
#include "session/sources/watch_source.h"

#include <sys/stat.h>
#include <unistd.h>

enum { ROOM_WARNING_SECONDS = 3, ROOM_PATIENCE_SECONDS = 20 };

void upkeep_init(Upkeep *upkeep, const ScreenContext *context)
{
    PresenceList lost = presence_sweep(context->paths);
    Paths host = *context->paths;

    *upkeep = (Upkeep){.context = context, .since = date_now()};
    host.state[0] = '\0'; /* the faults are not this visitor's */
    for (int i = 0; i < lost.count; i++) {
        char text[ERROR_CAPACITY];

        snprintf(text, sizeof text, "process %d crashed or was killed", lost.presences[i].pid);
        host_log_add(&host, HOST_FAULT, &lost.presences[i].player, text);
    }
    presence_list_free(&lost);
}

void upkeep_free(Upkeep *upkeep)
{
    presence_withdraw(upkeep->context->presence);
    presence_watch(upkeep->context->presence, upkeep->context->paths, 0);
}

static void describe_room(Presence *presence, const ScreenContext *context, const Client *client)
{
    const RoomDirectory *rooms = &context->paths->room_directory;
    const Run *run = context->session->run;

    snprintf(presence->game, sizeof presence->game, "%s", mode_info[run->game.mode].name);
    snprintf(presence->room, sizeof presence->room, "%s", client->room);
    presence->seat = run->seat;
    if (rooms->is_shared)
        path_make_absolute(presence->shared_rooms, rooms->directory);
}

static void describe_game(Presence *presence, const ScreenContext *context)
{
    const Run *run = context->session->run;
    const Client *client = room_source_client(context->session->source);

    presence->activity = ACTIVITY_PLAYING;
    if (host_privacy_hides_run(context->paths, run)) {
        snprintf(presence->game, sizeof presence->game, "private");
        return;
    }
    presence->floor = run->floor;
    presence->allows_watchers = context->settings->values[SETTING_WATCHERS];
    presence->recording = run->recording.id;
    snprintf(presence->level_name, sizeof presence->level_name, "%s", run->level.name);
    if (client != NULL)
        describe_room(presence, context, client);
    else
        score_board_of_run(run, presence->game);
}

/* A host lists every visitor. Anywhere else, only a game is worth telling of. */
static void publish(Upkeep *upkeep)
{
    const ScreenContext *context = upkeep->context;
    Presence presence = {
        .pid = (int)getpid(), .player = context->settings->name, .since = upkeep->since};

    upkeep->run_serial = context->session->run_serial;
    paths_key_id(context->paths, presence.key);
    if (session_is_played(context->session))
        describe_game(&presence, context);
    else if (session_is_spectating(context->session))
        presence.activity = ACTIVITY_WATCHING;
    if (presence.activity == ACTIVITY_PLAYING || context->paths->is_hosted)
        presence_publish(context->presence, context->paths, &presence);
    else
        presence_withdraw(context->presence);
}

static void count_watchers(const ScreenContext *context)
{
    const bool is_playing = session_is_played(context->session);
    const int count = is_playing ? presence_count_watchers(context->paths, (int)getpid()) : 0;

    if (count != context->presence->watcher_count)
        hud_invalidate(context->hud);
    context->presence->watcher_count = count;
    context->session->recorder.is_live = count > 0;
    recorder_flush(&context->session->recorder);
}

static void follow_watched_player(const ScreenContext *context)
{
    Presence now;

    if (!presence_read(&now, context->paths, context->watched->pid) ||
        !watch_source_is_allowed(&now)) {
        watch_screen_after_game_ends(context);
        return;
    }
    if (!watch_source_is_same_game(context->watched, &now))
        game_switch_to_watching(context, now.pid);
    *context->watched = now;
}

static void check_room_answers(const ScreenContext *context)
{
    Client *client = room_source_client(context->session->source);

    if (client == NULL)
        return;
    client->silent_seconds++;
    if (client->silent_seconds == ROOM_WARNING_SECONDS)
        hud_add_to_feed(context->hud, context->session->viewed_seat,
                        "The room is not answering. Wait, or leave by the menu");
    if (client->silent_seconds == ROOM_PATIENCE_SECONDS) {
        game_switch_to_title(context);
        notice_screen_open(context, "You are out of the room: it has stopped answering.");
    }
}

/* The host may have renamed the player. */
static void check_name(Upkeep *upkeep)
{
    const ScreenContext *context = upkeep->context;
    char path[PATH_CAPACITY];
    char key[KEY_ID_CAPACITY];
    struct stat status;

    host_names_path(context->paths, path);
    paths_key_id(context->paths, key);
    if (key[0] == '\0' || stat(path, &status) != 0 || status.st_size == upkeep->names_size)
        return;
    upkeep->names_size = status.st_size;
    if (host_names_is_barred(context->paths, context->settings->name.text) &&
        host_names_find_latest(context->paths, key, &context->settings->name))
        screen_stack_invalidate(context->stack);
}

void upkeep_run(Upkeep *upkeep, Micros now)
{
    const ScreenContext *context = upkeep->context;

    if (upkeep->run_serial != context->session->run_serial)
        publish(upkeep);
    if (now < upkeep->next_at)
        return;
    upkeep->next_at = now + SECOND;
    check_name(upkeep);
    check_room_answers(context);
    if (context->session->role == ROLE_WATCHER)
        follow_watched_player(context);
    publish(upkeep);
    count_watchers(context);
    if (context->stack->top->def->refresh != NULL)
        menu_refresh(context->stack->top);
    screen_stack_collect(context->stack);
}

Micros upkeep_deadline(const Upkeep *upkeep)
{
    const ScreenContext *context = upkeep->context;
    const bool is_alone =
        !session_is_played(context->session) && context->session->role != ROLE_WATCHER;

    if (is_alone && !context->paths->is_hosted && context->stack->top->def->refresh == NULL)
        return NEVER;
    return upkeep->next_at;
}
