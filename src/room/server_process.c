#include "room/server_process.h"

#include "room/server.h"
#include "game/tick_timer.h"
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
    enum { MOST_DESCRIPTORS = 1024 };
    const int nothing = open("/dev/null", O_RDWR);

    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(nothing, fd);
    for (int fd = STDERR_FILENO + 1; fd < MOST_DESCRIPTORS; fd++) {
        if (fd != listener)
            close(fd);
    }
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    signal(SIGTERM, note_stop);
    signal(SIGINT, note_stop);
    signal(SIGHUP, SIG_IGN);
}

static void admit_callers(Room *room, int listener)
{
    int fd = -1;

    for (int i = 0; i < ROOM_MOST_CALLERS && (fd = accept(listener, NULL, NULL)) >= 0; i++)
        room_admit(room, fd, clock_now());
}

/* Whoever knocked before the lock was taken is let in, and the room goes on. */
static bool try_to_close(Room *room, int listener, const Venue *venue, const char *name)
{
    Error ignored;
    const int lock = venue_lock(venue, lock_patience, &ignored);

    admit_callers(room, listener);

    const bool closes = room_is_empty(room) || told_to_stop;
    if (closes)
        venue_remove_room(venue, name);
    if (lock >= 0)
        close(lock);
    return closes;
}

/* Nothing is needed before the next tick, so it sleeps until then, whatever comes. */
static void keep(int listener, const Paths *paths, const Charter *charter)
{
    static Room room;
    Ticker ticker = {0};

    room_open(&room, paths, charter->quest, charter->mode);
    ticker_set_awake(&ticker, true, clock_now());
    do {
        poll(NULL, 0, clock_timeout_until(ticker_deadline(&ticker)));
        admit_callers(&room, listener);
        room_update(&room, ticker_take(&ticker, clock_now()), clock_now());
    } while (!(room_is_empty(&room) || told_to_stop) ||
             !try_to_close(&room, listener, &paths->venue, charter->room));
    room_close(&room);
}

/* By way of a child that exits at once, so that the keeper is nobody's to wait for. */
static bool fork_keeper(int listener, const Paths *paths, const Charter *charter, Error *error)
{
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        setsid();
        detach(listener);

        const pid_t keeper = fork();
        if (keeper == 0)
            keep(listener, paths, charter);
        _exit(keeper >= 0 ? EXIT_SUCCESS : errno);
    }
    if (child > 0)
        waitpid(child, &status, 0);
    return (child > 0 && status == 0) ||
           error_set(error, "cannot start the room: %s",
                     strerror(child < 0 ? errno : WEXITSTATUS(status)));
}

static bool found_room(Wire *wire, const Paths *paths, const Charter *charter, Error *error)
{
    const int listener = venue_open_room(&paths->venue, charter->room, error);

    if (listener < 0)
        return false;

    /* The founder knocks first, so that the keeper never finds its room empty. */
    const bool founded = venue_knock(&paths->venue, charter->room, wire, error) == KNOCK_ANSWERED &&
                         fork_keeper(listener, paths, charter, error);
    close(listener);
    if (!founded) {
        wire_close(wire);
        venue_remove_room(&paths->venue, charter->room);
    }
    return founded;
}

bool keeper_reach(Wire *wire, const Paths *paths, const Charter *charter, Error *error)
{
    const int lock = venue_lock(&paths->venue, lock_patience, error);

    if (lock < 0)
        return false;

    const Knock knock = venue_knock(&paths->venue, charter->room, wire, error);
    const bool reached = knock == KNOCK_ANSWERED ||
                         (knock == KNOCK_NOBODY && found_room(wire, paths, charter, error));
    close(lock);
    return reached;
}
