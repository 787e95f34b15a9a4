#include "room/room_join.h"

#include "base/fatal.h"
#include "game/tick_timer.h"
#include "room/server.h"
#include "term/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const Micros lock_timeout = 3 * SECOND;

typedef struct {
    int fd;
    SocketId id;
} Listener;

static volatile sig_atomic_t stop_signal;

static void request_stop(int number)
{
    stop_signal = number;
}

/* Lets go of the player's terminal, session, locks and signal handlers. */
static void detach(int listener)
{
    const int null_fd = open("/dev/null", O_RDWR);

    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(null_fd, fd);
    file_close_all_but(listener);
    fatal_set_cleanup(NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    signal(SIGTERM, request_stop);
    signal(SIGINT, request_stop);
    signal(SIGHUP, SIG_IGN);
}

static void accept_peers(Server *server, int listener)
{
    for (int i = 0; i < SERVER_MAX_PEERS; i++) {
        const int fd = accept(listener, NULL, NULL);

        if (fd < 0)
            return;
        server_accept(server, fd, clock_now());
    }
}

static bool should_close(const Server *server)
{
    return server_is_empty(server) || stop_signal;
}

/* Removes the room's socket. False if a client connected before the lock was taken. */
static bool try_to_close(Server *server, Listener listener, const RoomDirectory *room_directory,
                         const char *name)
{
    Error ignored;
    const int lock = room_directory_lock(room_directory, lock_timeout, &ignored);

    accept_peers(server, listener.fd);

    const bool closes = should_close(server);
    if (closes)
        room_directory_remove(room_directory, name, listener.id);
    if (lock >= 0)
        close(lock);
    return closes;
}

/* The server's main loop. Nothing is needed before the next tick, so input does not wake it. */
static void serve(Listener listener, const Paths *paths, const RoomConfig *config)
{
    static Server server;
    TickTimer timer = {0};
    bool closed = false;

    server_open(&server, paths, config->run, config->mode);
    tick_timer_set_awake(&timer, true, clock_now());
    while (!closed) {
        poll(NULL, 0, clock_timeout_until(tick_timer_deadline(&timer)));
        accept_peers(&server, listener.fd);
        server_update(&server, tick_timer_take(&timer, clock_now()), clock_now());
        if (should_close(&server))
            closed = try_to_close(&server, listener, &paths->room_directory, config->room);
    }
    server_close(&server);
}

/* Forks twice, with a child that exits at once, so that no player has to wait for the server. */
static bool fork_server(Listener listener, const Paths *paths, const RoomConfig *config,
                        Error *error)
{
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        setsid();
        detach(listener.fd);

        const pid_t server_pid = fork();
        if (server_pid == 0)
            serve(listener, paths, config);
        _exit(server_pid >= 0 ? EXIT_SUCCESS : errno);
    }
    if (child < 0)
        return error_set(error, "cannot start the room: %s", strerror(errno));
    waitpid(child, &status, 0);
    if (status != 0)
        return error_set(error, "cannot start the room: %s", strerror(WEXITSTATUS(status)));
    return true;
}

static bool start_room(Connection *connection, const Paths *paths, const RoomConfig *config,
                       Error *error)
{
    const RoomDirectory *rooms = &paths->room_directory;
    Listener listener = {.fd = room_directory_listen(rooms, config->room, error)};

    if (listener.fd < 0)
        return false;
    listener.id = room_directory_identify(rooms, config->room);

    /* Connect before forking, so that the server does not find its room empty and exit. */
    const bool started =
        room_directory_connect(rooms, config->room, connection, error) == CONNECT_OK &&
        fork_server(listener, paths, config, error);

    close(listener.fd);
    if (!started) {
        connection_close(connection);
        room_directory_remove(rooms, config->room, listener.id);
    }
    return started;
}

/* The socket of a server that is there but does not answer, or 0. It may take seconds. */
static SocketId find_silent_server(const RoomDirectory *rooms, const char *room)
{
    static const Micros patience = 3 * SECOND;
    const SocketId socket = room_directory_identify(rooms, room);
    Connection connection;
    RoomInfo info;
    Error ignored;

    /* A socket that this account may not connect to is not its to replace. */
    if (room_directory_connect(rooms, room, &connection, &ignored) != CONNECT_OK)
        return 0;
    connection_close(&connection);
    return room_directory_query(rooms, room, patience, &info) == CONNECT_FAILED ? socket : 0;
}

/* Connects to the room, first forking a server if it has none that answers. */
static bool connect_or_start(Connection *connection, const Paths *paths, const RoomConfig *config,
                             Error *error)
{
    const RoomDirectory *rooms = &paths->room_directory;
    const SocketId silent = find_silent_server(rooms, config->room);
    const int lock = room_directory_lock(rooms, lock_timeout, error);

    if (lock < 0)
        return false;
    room_directory_remove(rooms, config->room, silent);

    const ConnectResult result = room_directory_connect(rooms, config->room, connection, error);
    const bool connected = result == CONNECT_NO_SERVER
                               ? start_room(connection, paths, config, error)
                               : result == CONNECT_OK;

    close(lock);
    return connected;
}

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

    if (!connect_or_start(&connection, paths, config, error))
        return NULL;
    client_start(client, &connection, paths, message_with_text(MESSAGE_HELLO, 0, player_name));
    snprintf(client->room, sizeof client->room, "%s", config->room);
    return client_await_state(client, error);
}

Run *room_watch(Client *client, const Paths *paths, const RoomDirectory *directory,
                const char *room, int seat, Error *error)
{
    Connection connection;

    if (room_directory_connect(directory, room, &connection, error) != CONNECT_OK)
        return NULL;
    client_start(client, &connection, paths, (Message){.kind = MESSAGE_WATCH, .seat = seat});
    snprintf(client->room, sizeof client->room, "%s", room);
    return client_await_state(client, error);
}
