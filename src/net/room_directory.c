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
    if (length == 0 || text[length] != '\0')
        return error_set(error, "a room's name is up to %d letters, digits, '-' and '_', not '%s'",
                         ROOM_NAME_CAPACITY - 1, text);
    return true;
}

static void set_errno_error(const char *path, Error *error)
{
    error_set(error, "cannot use %s for a room: %s", path, strerror(errno));
}

int room_directory_lock(const RoomDirectory *rooms, Micros timeout, Error *error)
{
    char path[PATH_CAPACITY];

    if (rooms->directory[0] == '\0') {
        error_set(error, "there is nowhere to meet: set HOME or XDG_STATE_HOME, or give --rooms");
        return -1;
    }
    path_join(path, rooms->directory, "");
    if (!rooms->is_shared)
        safe_file_make_directories(path);

    /* The directory itself is locked, which leaves no file behind. */
    const int fd = safe_file_wait_for_lock(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), timeout);
    if (fd < 0)
        set_errno_error(rooms->directory, error);
    return fd;
}

static bool make_address(const RoomDirectory *rooms, const char *room, struct sockaddr_un *address,
                         Error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};

    const int length = snprintf(address->sun_path, sizeof address->sun_path, "%s/%s%s",
                                rooms->directory, room, suffix);
    if (length >= (int)sizeof address->sun_path)
        return error_set(error,
                         "the path of %s is too long for a socket; give --rooms a shorter one",
                         rooms->directory);
    return true;
}

ConnectResult room_directory_connect(const RoomDirectory *rooms, const char *room,
                                     Connection *connection, Error *error)
{
    struct sockaddr_un address;
    struct stat status;

    *connection = (Connection){0};
    if (!make_address(rooms, room, &address, error))
        return CONNECT_FAILED;
    if (lstat(address.sun_path, &status) != 0) {
        set_errno_error(address.sun_path, error);
        return CONNECT_NO_SERVER;
    }

    /* In a shared directory, a link could lead to any other socket of the player's. */
    if (!S_ISSOCK(status.st_mode)) {
        error_set(error, "%s is in the way, and is no room", address.sun_path);
        return CONNECT_FAILED;
    }
    connection_open(connection, socket(AF_UNIX, SOCK_STREAM, 0));
    if (connect(connection->fd, (const struct sockaddr *)&address, sizeof address) == 0)
        return CONNECT_OK;

    /* A server that has stopped taking connections lets its queue fill, which gives EAGAIN. */
    const bool has_no_server = errno == ECONNREFUSED || errno == ENOENT || errno == EAGAIN;
    set_errno_error(address.sun_path, error);
    connection_close(connection);
    return has_no_server ? CONNECT_NO_SERVER : CONNECT_FAILED;
}

/* False, with errno set, on failure. */
static bool bind_and_listen(int fd, const struct sockaddr_un *address, bool is_shared)
{
    enum { LISTEN_BACKLOG = 32 };
    const mode_t old_mask = umask(is_shared ? 0 : S_IRWXG | S_IRWXO);
    const bool is_bound = bind(fd, (const struct sockaddr *)address, sizeof *address) == 0;

    umask(old_mask);
    return is_bound && listen(fd, LISTEN_BACKLOG) == 0 && fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
}

int room_directory_listen(const RoomDirectory *rooms, const char *room, Error *error)
{
    struct sockaddr_un address;

    if (!make_address(rooms, room, &address, error))
        return -1;
    unlink(address.sun_path);

    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    if (fd >= 0 && bind_and_listen(fd, &address, rooms->is_shared))
        return fd;
    set_errno_error(address.sun_path, error);
    if (fd >= 0)
        close(fd);
    return -1;
}

SocketId room_directory_identify(const RoomDirectory *rooms, const char *room)
{
    struct sockaddr_un address;
    struct stat status;
    Error ignored;

    /* A socket's inode is not used again while its server has it open. */
    if (!make_address(rooms, room, &address, &ignored) || lstat(address.sun_path, &status) != 0)
        return 0;
    return S_ISSOCK(status.st_mode) ? status.st_ino : 0;
}

void room_directory_remove(const RoomDirectory *rooms, const char *room, SocketId socket)
{
    struct sockaddr_un address;
    Error ignored;

    if (socket != 0 && room_directory_identify(rooms, room) == socket &&
        make_address(rooms, room, &address, &ignored))
        unlink(address.sun_path);
}

ConnectResult room_directory_query(const RoomDirectory *rooms, const char *room, Micros timeout,
                                   RoomInfo *info)
{
    Message answer;
    Error ignored;
    Connection connection;
    const ConnectResult result = room_directory_connect(rooms, room, &connection, &ignored);

    if (result != CONNECT_OK)
        return result;
    connection_send(&connection, &(Message){.kind = MESSAGE_INFO_REQUEST});

    const ReceiveResult received = connection_await(&connection, &answer, timeout);
    connection_close(&connection);
    *info = (RoomInfo){0};
    if (received == RECEIVE_MESSAGE && answer.kind == MESSAGE_INFO &&
        answer.number <= GAME_MAX_PLAYERS) {
        snprintf(info->name, sizeof info->name, "%s", room);
        memcpy(info->description, answer.text, sizeof info->description);
        info->human_count = (int)answer.number;
    } else if (received == RECEIVE_OLDER_VERSION || received == RECEIVE_NEWER_VERSION) {
        snprintf(info->name, sizeof info->name, "%s", room);
        snprintf(info->description, sizeof info->description, "runs %s dimhall",
                 received == RECEIVE_OLDER_VERSION ? "an older" : "a newer");
        info->is_other_version = true;
    }
    return received == RECEIVE_NOTHING ? CONNECT_FAILED : CONNECT_OK;
}

/* Asks the server at the socket named `file` about its room. False if it gives no sound answer. */
static bool query_room(const RoomDirectory *rooms, const char *file, RoomInfo *info)
{
    static const Micros timeout = MILLISECONDS(150);
    const FilePath stem = path_of("%.*s", (int)(path_suffix(file) - file), file);
    char room[ROOM_NAME_CAPACITY];
    Error ignored;

    return room_name_parse(stem.text, room, &ignored) &&
           room_directory_query(rooms, room, timeout, info) == CONNECT_OK && info->name[0] != '\0';
}

static int has_room_suffix(const struct dirent *entry)
{
    return strcmp(path_suffix(entry->d_name), suffix) == 0;
}

void room_directory_list(const RoomDirectory *rooms, RoomList *list)
{
    enum { MAX_QUERIES = 2 * MAX_LISTED_ROOMS };
    struct dirent **entries = NULL;
    const int count = scandir(rooms->directory, &entries, has_room_suffix, alphasort);

    list->count = 0;
    for (int i = 0; i < count; i++) {
        if (i < MAX_QUERIES && list->count < MAX_LISTED_ROOMS &&
            query_room(rooms, entries[i]->d_name, &list->rooms[list->count]))
            list->count++;
        free(entries[i]);
    }
    free(entries);
}
