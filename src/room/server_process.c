#include "room/server_process.h"

#include "game/tick_timer.h"
#include "room/server.h"
#include "term/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const Micros lock_patience = 3 * SECOND;

static volatile sig_atomic_t told_to_stop;

static void note_stop(int number)
{
    told_to_stop = number;
}

/* Lets go of the player's terminal, session, locks and signal handlers. */
static void detach(int listener)
{
    enum { MAX_DESCRIPTORS = 1024 };
    const int nothing = open("/dev/null", O_RDWR);

    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(nothing, fd);
    for (int fd = STDERR_FILENO + 1; fd < MAX_DESCRIPTORS; fd++) {
        if (fd != listener)
            close(fd);
    }
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    signal(SIGTERM, note_stop);
    signal(SIGINT, note_stop);
    signal(SIGHUP, SIG_IGN);
}

static void admit_callers(Server *room, int listener)
{
    int fd = -1;

    for (int i = 0; i < ROOM_MAX_CALLERS && (fd = accept(listener, NULL, NULL)) >= 0; i++)
        server_accept(room, fd, clock_now());
}

/* Whoever knocked before the lock was taken is let in, and the room goes on. */
static bool try_to_close(Server *room, int listener, const RoomDirectory *room_directory,
                         const char *name)
{
    Error ignored;
    const int lock = room_directory_lock(room_directory, lock_patience, &ignored);

    admit_callers(room, listener);

    const bool closes = server_is_empty(room) || told_to_stop;
    if (closes)
        room_directory_remove_room(room_directory, name);
    if (lock >= 0)
        close(lock);
    return closes;
}

/* Nothing is needed before the next tick, so it sleeps until then, whatever comes. */
static void keep(int listener, const Paths *paths, const RoomConfig *config)
{
    static Server room;
    TickTimer timer = {0};

    server_open(&room, paths, config->run, config->mode);
    tick_timer_set_awake(&timer, true, clock_now());
    do {
        poll(NULL, 0, clock_timeout_until(tick_timer_deadline(&timer)));
        admit_callers(&room, listener);
        server_update(&room, tick_timer_take(&timer, clock_now()), clock_now());
    } while (!(server_is_empty(&room) || told_to_stop) ||
             !try_to_close(&room, listener, &paths->room_directory, config->room));
    server_close(&room);
}

/* By way of a child that exits at once, so that the keeper is nobody's to wait for. */
static bool fork_keeper(int listener, const Paths *paths, const RoomConfig *config, Error *error)
{
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        setsid();
        detach(listener);

        const pid_t keeper = fork();
        if (keeper == 0)
            keep(listener, paths, config);
        _exit(keeper >= 0 ? EXIT_SUCCESS : errno);
    }
    if (child > 0)
        waitpid(child, &status, 0);
    return (child > 0 && status == 0) ||
           error_set(error, "cannot start the room: %s",
                     strerror(child < 0 ? errno : WEXITSTATUS(status)));
}

static bool found_room(Connection *connection, const Paths *paths, const RoomConfig *config,
                       Error *error)
{
    const int listener = room_directory_open_room(&paths->room_directory, config->room, error);

    if (listener < 0)
        return false;

    /* The founder knocks first, so that the keeper never finds its room empty. */
    const bool founded = room_directory_connect(&paths->room_directory, config->room, connection,
                                                error) == CONNECT_OK &&
                         fork_keeper(listener, paths, config, error);
    close(listener);
    if (!founded) {
        connection_close(connection);
        room_directory_remove_room(&paths->room_directory, config->room);
    }
    return founded;
}

bool server_process_connect(Connection *connection, const Paths *paths, const RoomConfig *config,
                            Error *error)
{
    const int lock = room_directory_lock(&paths->room_directory, lock_patience, error);

    if (lock < 0)
        return false;

    const ConnectResult knock =
        room_directory_connect(&paths->room_directory, config->room, connection, error);
    const bool reached = knock == CONNECT_OK || (knock == CONNECT_NO_SERVER &&
                                                 found_room(connection, paths, config, error));
    close(lock);
    return reached;
}
