#include "app/together.h"

#include "app/progress.h"
#include "game/tick_timer.h"

#include <stdio.h>
#include <string.h>

void together_default_source(const Paths *paths, GameMode mode, char source[PATH_CAPACITY])
{
    source[0] = '\0';
    if (mode == GAME_DEATHMATCH)
        path_join(source, paths->maps, "arenas");
}

Run *together_enter(Client *client, const Paths *paths, const RoomConfig *config, const char *name,
                    Error *error)
{
    Connection connection = {0};

    if (!server_process_connect(&connection, paths, config, error))
        return NULL;
    client_start(client, &connection, paths, name);
    snprintf(client->room, sizeof client->room, "%s", config->room);
    return client_await_state(client, error);
}

static void find_free_name(const RoomDirectory *room_directory, char name[ROOM_NAME_CAPACITY])
{
    enum { MAX_TRIES = 999 };
    Error ignored;
    Connection connection;

    snprintf(name, ROOM_NAME_CAPACITY, "%s", DEFAULT_ROOM);
    for (int number = 2;
         number < MAX_TRIES &&
         room_directory_connect(room_directory, name, &connection, &ignored) == CONNECT_OK;
         number++) {
        connection_close(&connection);
        snprintf(name, ROOM_NAME_CAPACITY, "%s-%d", DEFAULT_ROOM, number);
    }
}

void together_join(Play *play, const char *room, GameMode mode, const char *source)
{
    char free_name[ROOM_NAME_CAPACITY];
    Client client;
    Error error;

    if (room != NULL && strcmp(room, play->client.room) == 0) {
        play_resume(play);
        return;
    }

    Run *own = run_begin(play->paths, source, 0, game_setup(play->skill, play->seed), &error);
    Run *shared = NULL;
    if (room == NULL)
        find_free_name(&play->paths->room_directory, free_name);
    if (own != NULL && progress_autosave(play, &error))
        shared = together_enter(&client, play->paths,
                                &(RoomConfig){room != NULL ? room : free_name, mode, own},
                                play->settings.name.text, &error);
    run_free(own);
    if (shared == NULL) {
        play_show_notice(play, &error);
        return;
    }
    client_leave(&play->client);
    play->client = client;
    progress_take_up(play, shared, ROLE_PLAYER, NO_SLOT);
}

static void be_put_out(Play *play, const char *text)
{
    Error reason;
    progress_leave_for_title(play);
    error_set(&reason, "You are out of the room: %s.", text);
    play_show_notice(play, &reason);
}

void together_update(Play *play)
{
    /* A room that talks without end must not keep the keys from being read. */
    enum { MAX_AT_ONCE = 1000 };
    Command command = {0};
    int ticks = 0;

    for (int i = 0; i < MAX_AT_ONCE && client_is_connected(&play->client); i++) {
        const bool was_picking = run_player(play->run)->shadow_lock.state != SHADOW_LOCK_NONE;
        const ClientEvent heard = client_receive(&play->client, &play->run->game);

        if (heard.kind == CLIENT_EVENT_NONE)
            break;
        play->text_changed |= heard.kind != CLIENT_EVENT_TICK;
        if (heard.kind == CLIENT_EVENT_TICK)
            game_tick(&play->run->game, heard.commands);

        /* Ticks that were missed are only run: they get no sound, and no keys. */
        if (heard.kind == CLIENT_EVENT_TICK && ticks++ < TICK_TIMER_MAX_CATCH_UP) {
            command = command_merge(command, play_next_command(play));
            play_after_tick(play, &command, was_picking);
        } else if (heard.kind == CLIENT_EVENT_LINE) {
            feed_add(&play->feed, heard.seat, heard.text);
        } else if (heard.kind == CLIENT_EVENT_STATE) {
            progress_follow(play, heard.run, heard.is_new_round);
        } else if (heard.kind == CLIENT_EVENT_END) {
            be_put_out(play, heard.text);
        }
    }
    if (ticks > 0)
        client_send_command(&play->client, command);
}
