#include "session/flow/upkeep.h"

#include "host/host_log.h"
#include "host/host_names.h"
#include "host/host_notices.h"
#include "host/host_privacy.h"
#include "session/flow/game_results.h"
#include "session/flow/game_switch.h"
#include "session/sources/room_source.h"
#include "session/sources/watch_source.h"

#include <sys/stat.h>
#include <unistd.h>

enum { ROOM_WARNING_SECONDS = 3, ROOM_PATIENCE_SECONDS = 20 };

void upkeep_init(Upkeep *upkeep, GameFlow *flow)
{
    PresenceList lost = presence_sweep(flow->paths);
    Paths host = *flow->paths;
    Notice earlier;

    host_notices_read(flow->paths, NOTICE_ANNOUNCEMENT, 0, &earlier);
    *upkeep = (Upkeep){.flow = flow, .since = date_now(), .announced = earlier.id};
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
    presence_withdraw(&upkeep->flow->presence);
    presence_watch(&upkeep->flow->presence, upkeep->flow->paths, 0);
}

static void describe_room(Presence *presence, GameFlow *flow, const Client *client)
{
    const RoomDirectory *rooms = &flow->paths->room_directory;
    const Run *run = flow->session.run;

    snprintf(presence->game, sizeof presence->game, "%s", mode_info[run->game.mode].name);
    snprintf(presence->room, sizeof presence->room, "%s", client->room);
    presence->seat = run->seat;
    presence->allows_watchers &= (client->closed_to & ROOM_CLOSED_TO_WATCHERS) == 0;
    if (rooms->is_shared)
        path_make_absolute(presence->shared_rooms, rooms->directory);
}

static void describe_game(Presence *presence, GameFlow *flow)
{
    const Run *run = flow->session.run;
    const Client *client = flow->session.source.client;

    presence->activity = ACTIVITY_PLAYING;
    if (host_privacy_hides_run(flow->paths, run)) {
        snprintf(presence->game, sizeof presence->game, "private");
        return;
    }
    presence->floor = run->floor;
    presence->allows_watchers = flow->settings->values[SETTING_WATCHERS];
    presence->recording = run->recording.id;
    snprintf(presence->level_name, sizeof presence->level_name, "%s", run->level.name);
    if (client != NULL)
        describe_room(presence, flow, client);
    else
        score_board_of_run(run, presence->game);
}

/* A host lists every visitor. Anywhere else, only a game is worth telling of. */
static void publish(Upkeep *upkeep)
{
    GameFlow *flow = upkeep->flow;
    Presence presence = {
        .pid = (int)getpid(), .player = flow->settings->name, .since = upkeep->since};

    upkeep->run_serial = flow->session.run_serial;
    snprintf(presence.key, sizeof presence.key, "%s", paths_key_id(flow->paths));
    if (session_is_played(&flow->session))
        describe_game(&presence, flow);
    else if (session_is_spectating(&flow->session))
        presence.activity = ACTIVITY_WATCHING;
    if (presence.activity == ACTIVITY_PLAYING || flow->paths->is_hosted)
        presence_publish(&flow->presence, flow->paths, &presence);
    else
        presence_withdraw(&flow->presence);
}

static void count_watchers(GameFlow *flow)
{
    const bool is_playing = session_is_played(&flow->session);
    const int count = is_playing ? presence_count_watchers(flow->paths, (int)getpid()) : 0;

    if (count != flow->presence.watcher_count)
        hud_invalidate(&flow->hud);
    flow->presence.watcher_count = count;
    flow->session.recorder.is_live = count > 0;
    recorder_flush(&flow->session.recorder);
}

static void follow_watched_player(GameFlow *flow)
{
    Presence now;

    if (!presence_read(&now, flow->paths, flow->watched.pid) || !watch_source_is_allowed(&now) ||
        (!watch_source_is_same_game(&flow->watched, &now) &&
         !game_switch_may_watch(flow, &now, &(Error){0}))) {
        game_switch_from_watching(flow);
        return;
    }
    if (!watch_source_is_same_game(&flow->watched, &now))
        game_switch_to_watching(flow, now.pid);
    flow->watched = now;
}

static void check_room_answers(GameFlow *flow)
{
    Client *client = flow->session.source.client;

    if (client == NULL)
        return;
    client->silent_seconds++;
    if (client->silent_seconds == ROOM_WARNING_SECONDS)
        hud_add_to_feed(&flow->hud, flow->session.viewed_seat,
                        "The room is not answering. Wait, or leave by the menu");
    if (client->silent_seconds == ROOM_PATIENCE_SECONDS) {
        game_switch_to_title(flow);
        game_flow_tell(flow, FLOW_FAULT, "You are out of the room: it has stopped answering.");
    }
}

/* The host may have renamed the player. */
static void check_name(Upkeep *upkeep)
{
    GameFlow *flow = upkeep->flow;
    const char *key = paths_key_id(flow->paths);
    struct stat status;

    if (key[0] == '\0' || stat(host_names_path(flow->paths).text, &status) != 0 ||
        status.st_size == upkeep->names_size)
        return;
    upkeep->names_size = status.st_size;
    if (host_names_is_barred(flow->paths, flow->settings->name.text) &&
        host_names_find_latest(flow->paths, key, &flow->settings->name))
        hud_invalidate(&flow->hud);
}

static void hear_host(Upkeep *upkeep)
{
    GameFlow *flow = upkeep->flow;
    Notice notice;

    if (host_notices_read(flow->paths, NOTICE_ANNOUNCEMENT, 0, &notice) &&
        notice.id != upkeep->announced) {
        upkeep->announced = notice.id;
        game_flow_tell(flow, FLOW_ANNOUNCEMENT, notice.text);
    }
    if (game_results_close_event(flow))
        game_flow_tell(flow, FLOW_ANNOUNCEMENT,
                       "The event has closed. Your try counts as it stands now.");
}

bool upkeep_run(Upkeep *upkeep, Micros now)
{
    GameFlow *flow = upkeep->flow;

    if (upkeep->run_serial != flow->session.run_serial)
        publish(upkeep);
    if (now < upkeep->next_at)
        return false;
    upkeep->next_at = now + SECOND;
    check_name(upkeep);
    hear_host(upkeep);
    check_room_answers(flow);
    if (flow->session.role == ROLE_WATCHER)
        follow_watched_player(flow);
    publish(upkeep);
    count_watchers(flow);
    return true;
}

Micros upkeep_deadline(const Upkeep *upkeep)
{
    GameFlow *flow = upkeep->flow;
    const bool is_alone = !session_is_played(&flow->session) && flow->session.role != ROLE_WATCHER;

    if (is_alone && !flow->paths->is_hosted)
        return NEVER;
    return upkeep->next_at;
}
