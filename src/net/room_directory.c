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

bool venue_parse_room(const char *text, char room[ROOM_NAME_CAPACITY], Error *error)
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

int venue_lock(const Venue *venue, Micros patience, Error *error)
{
    char inside[PATH_CAPACITY];

    if (venue->directory[0] == '\0') {
        error_set(error, "there is nowhere to meet: set HOME or XDG_STATE_HOME, or give --rooms");
        return -1;
    }
    path_join(inside, venue->directory, "");
    if (!venue->is_shared)
        store_make_directories(inside);

    /* The directory itself is locked, which leaves no file behind. */
    const int fd = store_wait_for_lock(open(inside, O_RDONLY | O_DIRECTORY | O_CLOEXEC), patience);
    if (fd < 0)
        refuse(venue->directory, error);
    return fd;
}

static bool find_address(const Venue *venue, const char *room, struct sockaddr_un *address,
                         Error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    return snprintf(address->sun_path, sizeof address->sun_path, "%s/%s%s", venue->directory, room,
                    suffix) < (int)sizeof address->sun_path ||
           error_set(error, "the path of %s is too long for a socket; give --rooms a shorter one",
                     venue->directory);
}

Knock venue_knock(const Venue *venue, const char *room, Wire *wire, Error *error)
{
    struct sockaddr_un address;
    struct stat status;

    if (!find_address(venue, room, &address, error))
        return KNOCK_FAILED;
    if (lstat(address.sun_path, &status) != 0)
        return KNOCK_NOBODY;

    /* In a shared directory, a link could lead to any other socket of the player's. */
    if (!S_ISSOCK(status.st_mode)) {
        error_set(error, "%s is in the way, and is no room", address.sun_path);
        return KNOCK_FAILED;
    }
    wire_open(wire, socket(AF_UNIX, SOCK_STREAM, 0));
    if (connect(wire->fd, (const struct sockaddr *)&address, sizeof address) == 0)
        return KNOCK_ANSWERED;

    const bool dead = errno == ECONNREFUSED || errno == ENOENT;
    refuse(address.sun_path, error);
    wire_close(wire);
    return dead ? KNOCK_NOBODY : KNOCK_FAILED;
}

int venue_open_room(const Venue *venue, const char *room, Error *error)
{
    enum { BACKLOG = 32 };
    struct sockaddr_un address;

    if (!find_address(venue, room, &address, error))
        return -1;
    unlink(address.sun_path);

    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    const mode_t usual = umask(venue->is_shared ? 0 : S_IRWXG | S_IRWXO);
    const bool listens = fd >= 0 &&
                         bind(fd, (const struct sockaddr *)&address, sizeof address) == 0 &&
                         listen(fd, BACKLOG) == 0 && fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
    umask(usual);
    if (listens)
        return fd;
    refuse(address.sun_path, error);
    if (fd >= 0)
        close(fd);
    return -1;
}

void venue_remove_room(const Venue *venue, const char *room)
{
    struct sockaddr_un address;
    Error ignored;

    if (find_address(venue, room, &address, &ignored))
        unlink(address.sun_path);
}

static bool ask(const Venue *venue, const char *file, RoomInfo *info)
{
    static const Micros patience = MILLISECONDS(150);
    char stem[PATH_CAPACITY];
    Message answer;
    Error ignored;
    Wire wire;

    path_format(stem, "%.*s", (int)(path_suffix(file) - file), file);
    if (!venue_parse_room(stem, info->name, &ignored) ||
        venue_knock(venue, info->name, &wire, &ignored) != KNOCK_ANSWERED)
        return false;
    wire_send(&wire, &(Message){.kind = MESSAGE_ASK});

    const bool answered = wire_await(&wire, &answer, patience) == WIRE_MESSAGE &&
                          answer.kind == MESSAGE_INFO && answer.number <= GAME_MOST_PLAYERS;
    wire_close(&wire);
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

void venue_list(const Venue *venue, RoomList *list)
{
    enum { MOST_ASKED = 2 * VENUE_MOST_LISTED };
    struct dirent **entries = NULL;
    const int count = scandir(venue->directory, &entries, is_room, alphasort);

    list->count = 0;
    for (int i = 0; i < count; i++) {
        if (i < MOST_ASKED && list->count < VENUE_MOST_LISTED)
            list->count += ask(venue, entries[i]->d_name, &list->rooms[list->count]);
        free(entries[i]);
    }
    free(entries);
}
