#include "session/sources/watch_source.h"

#include "campaign/recording/recording_store.h"
#include "room/room_join.h"
#include "session/sources/replay_source.h"
#include "session/sources/room_source.h"

#include <string.h>

bool watch_source_is_allowed(const Presence *player)
{
    return player->activity == ACTIVITY_PLAYING && player->allows_watchers;
}

bool watch_source_is_same_game(const Presence *before, const Presence *now)
{
    return before->recording == now->recording && before->seat == now->seat &&
           strcmp(before->room, now->room) == 0;
}

static Run *open_room(CommandSource *source, const Paths *paths, const Presence *player,
                      Error *error)
{
    RoomDirectory directory = paths->room_directory;
    char room[ROOM_NAME_CAPACITY];
    Client client;

    if (player->shared_rooms[0] != '\0')
        path_format(directory.directory, "%s", player->shared_rooms);
    if (!room_name_parse(player->room, room, error))
        return NULL;

    Run *run = room_watch(&client, paths, &directory, room, player->seat, error);
    if (run != NULL)
        *source = room_source_new(&client, (CommandSource){0});
    return run;
}

Run *watch_source_open(CommandSource *source, const Paths *paths, const Presence *player,
                       Error *error)
{
    const FilePath path = recording_store_path(paths, player->recording);

    if (!watch_source_is_allowed(player))
        error_set(error, "%s does not allow watchers", player->player.text);
    else if (player->room[0] != '\0')
        return open_room(source, paths, player, error);
    else if (path.text[0] == '\0')
        error_set(error, "the game of %s cannot be recorded, or watched", player->player.text);
    else
        return replay_source_open(source, paths, path.text, PLAYBACK_LIVE, error);
    return NULL;
}
