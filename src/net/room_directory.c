#include "net/room_directory.h"

#include "base/safe_file.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static const char suffix[] = ".room";

bool room_name_parse(const char *text, char room[ROOM_NAME_CAPACITY], Error *error)
{
    size_t length = 0;

    for (; length + 1 < ROOM_NAME_CAPACITY; length++) {
        const int letter = (unsigned char)text[length];

        if (!(isascii(letter) && isalnum(letter)) && letter != '-' && letter != '_')
            break;
        room[length] = (char)tolower(letter);
    }
    room[length] = '\0';
    return (length > 0 && text[length] == '\0') ||
           error_set(error, "a room's name is up to %d letters, digits, '-' and '_', not '%s'",
                     ROOM_NAME_CAPACITY - 1, text);
}

static bool refuse(const char *path, Error *error)
{
    return error_set(error, "cannot use %s for a room: %s", path, strerror(errno));
}

int room_directory_lock(const RoomDirectory *room_directory, Micros timeout, Error *error)
{
    char inside[PATH_CAPACITY];

    if (room_directory->directory[0] == '\0') {
        error_set(error, "there is nowhere to meet: set HOME or XDG_STATE_HOME, or give --rooms");
        return -1;
    }
    path_join(inside, room_directory->directory, "");
    if (!room_directory->is_shared)
        safe_file_make_directories(inside);

    /* The directory itself is locked, which leaves no file behind. */
    const int fd =
        safe_file_wait_for_lock(open(inside, O_RDONLY | O_DIRECTORY | O_CLOEXEC), timeout);
    if (fd < 0)
        refuse(room_directory->directory, error);
    return fd;
}

static bool find_address(const RoomDirectory *room_directory, const char *room,
                         struct sockaddr_un *address, Error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    return snprintf(address->sun_path, sizeof address->sun_path, "%s/%s%s",
                    room_directory->directory, room, suffix) < (int)sizeof address->sun_path ||
           error_set(error, "the path of %s is too long for a socket; give --rooms a shorter one",
                     room_directory->directory);
}

ConnectResult room_directory_connect(const RoomDirectory *room_directory, const char *room,
                                     Connection *connection, Error *error)
{
    struct sockaddr_un address;
    struct stat status;

    if (!find_address(room_directory, room, &address, error))
        return CONNECT_FAILED;
    if (lstat(address.sun_path, &status) != 0)
        return CONNECT_NO_SERVER;

    /* In a shared directory, a link could lead to any other socket of the player's. */
    if (!S_ISSOCK(status.st_mode)) {
        error_set(error, "%s is in the way, and is no room", address.sun_path);
        return CONNECT_FAILED;
    }
    connection_open(connection, socket(AF_UNIX, SOCK_STREAM, 0));
    if (connect(connection->fd, (const struct sockaddr *)&address, sizeof address) == 0)
        return CONNECT_OK;

    const bool dead = errno == ECONNREFUSED || errno == ENOENT;
    refuse(address.sun_path, error);
    connection_close(connection);
    return dead ? CONNECT_NO_SERVER : CONNECT_FAILED;
}

int room_directory_open_room(const RoomDirectory *room_directory, const char *room, Error *error)
{
    enum { BACKLOG = 32 };
    struct sockaddr_un address;

    if (!find_address(room_directory, room, &address, error))
        return -1;
    unlink(address.sun_path);

    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    const mode_t default_value = umask(room_directory->is_shared ? 0 : S_IRWXG | S_IRWXO);
    const bool listens = fd >= 0 &&
                         bind(fd, (const struct sockaddr *)&address, sizeof address) == 0 &&
                         listen(fd, BACKLOG) == 0 && fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
    umask(default_value);
    if (listens)
        return fd;
    refuse(address.sun_path, error);
    if (fd >= 0)
        close(fd);
    return -1;
}

void room_directory_remove_room(const RoomDirectory *room_directory, const char *room)
{
    struct sockaddr_un address;
    Error ignored;

    if (find_address(room_directory, room, &address, &ignored))
        unlink(address.sun_path);
}

static bool ask(const RoomDirectory *room_directory, const char *file, RoomInfo *info)
{
    static const Micros timeout = MILLISECONDS(150);
    char stem[PATH_CAPACITY];
    Message answer;
    Error ignored;
    Connection connection;

    path_format(stem, "%.*s", (int)(path_suffix(file) - file), file);
    if (!room_name_parse(stem, info->name, &ignored) ||
        room_directory_connect(room_directory, info->name, &connection, &ignored) != CONNECT_OK)
        return false;
    connection_send(&connection, &(Message){.kind = MESSAGE_ASK});

    const bool answered = connection_await(&connection, &answer, timeout) == RECEIVE_MESSAGE &&
                          answer.kind == MESSAGE_INFO && answer.number <= GAME_MAX_PLAYERS;
    connection_close(&connection);
    if (answered) {
        memcpy(info->about, answer.text, sizeof info->about);
        info->people = (int)answer.number;
    }
    return answered;
}

static int is_room(const struct dirent *entry)
{
    return strcmp(path_suffix(entry->d_name), suffix) == 0;
}

void room_directory_list(const RoomDirectory *room_directory, RoomList *list)
{
    enum { MAX_ASKED = 2 * ROOM_LIST_MAX };
    struct dirent **entries = NULL;
    const int count = scandir(room_directory->directory, &entries, is_room, alphasort);

    list->count = 0;
    for (int i = 0; i < count; i++) {
        if (i < MAX_ASKED && list->count < ROOM_LIST_MAX)
            list->count += ask(room_directory, entries[i]->d_name, &list->rooms[list->count]);
        free(entries[i]);
    }
    free(entries);
}
