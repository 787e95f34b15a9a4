#include "room/room_join.h"

#include <stdio.h>

void room_default_source(const Paths *paths, GameMode mode, char source[PATH_CAPACITY])
{
    source[0] = '\0';
    if (mode_info[mode].maps != NULL)
        path_join(source, paths->maps, mode_info[mode].maps);
}

void room_find_free_name(const RoomDirectory *directory, char name[ROOM_NAME_CAPACITY])
{
    enum { MAX_NUMBER = 999 };
    Connection connection;
    Error ignored;

    snprintf(name, ROOM_NAME_CAPACITY, "%s", DEFAULT_ROOM);
    for (int number = 2; number < MAX_NUMBER; number++) {
        if (room_directory_connect(directory, name, &connection, &ignored) == CONNECT_NO_SERVER)
            return;
        connection_close(&connection);
        snprintf(name, ROOM_NAME_CAPACITY, "%s-%d", DEFAULT_ROOM, number);
    }
}

Run *room_join(Client *client, const Paths *paths, const RoomConfig *config,
               const char *player_name, Error *error)
{
    Connection connection = {0};

    if (!server_process_connect(&connection, paths, config, error))
        return NULL;
    client_start(client, &connection, paths, player_name);
    snprintf(client->room, sizeof client->room, "%s", config->room);
    return client_await_state(client, error);
}

Run *room_watch(Client *client, const Paths *paths, const RoomDirectory *directory,
                const char *room, int seat, Error *error)
{
    Connection connection;

    if (room_directory_connect(directory, room, &connection, error) != CONNECT_OK)
        return NULL;
    client_start_watching(client, &connection, paths, seat);
    snprintf(client->room, sizeof client->room, "%s", room);
    return client_await_state(client, error);
}
