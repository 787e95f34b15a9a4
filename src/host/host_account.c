#include "host/host_account.h"

#include "base/text_file.h"
#include "host/host_home.h"
#include "host/host_log.h"
#include "host/host_names.h"
#include "host/host_notices.h"
#include "host/host_seats.h"
#include "host/ssh_key.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): not every unistd.h has it */

/* The visitor chooses these values, and ncurses and the C library make file names of some. */
static bool has_harmless_text(const char *entry)
{
    enum { MAX_ENTRY_BYTES = 127 };
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789=+-_.:@% ";
    const size_t size = strlen(entry);

    return size <= MAX_ENTRY_BYTES && strspn(entry, allowed) == size && strstr(entry, "..") == NULL;
}

/* `entry` is NAME=value. */
static bool is_needed_variable(const char *entry)
{
    static const char *const prefixes[] = {
        "TERM=", "LANG=", "LC_ALL=", "LC_CTYPE=", "NO_COLOR=", "SSH_CONNECTION="};

    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        if (text_has_prefix(entry, prefixes[i]))
            return true;
    }
    return false;
}

static void clean_environment(void)
{
    char **kept = environ;

    for (char **entry = environ; *entry != NULL; entry++) {
        if (is_needed_variable(*entry) && has_harmless_text(*entry))
            *kept++ = *entry;
    }
    *kept = NULL;
    setenv("TERM", "xterm-256color", false);
    setenv("LANG", "C.UTF-8", false); /* many clients send no locale */
}

/* No key that sshd accepts has the type "front", so neither kind can pass for the other. */
static bool read_key(char key[SSH_KEY_CAPACITY], const char *variable)
{
    const char *named = variable != NULL ? getenv(variable) : NULL;

    if (named == NULL || named[0] == '\0')
        return ssh_key_read(key);
    return snprintf(key, SSH_KEY_CAPACITY, "front %s\n", named) < SSH_KEY_CAPACITY;
}

static bool refuse(const char *what, const char *reason, Error *error)
{
    return error_set(error, "%s%s%s", what, reason[0] != '\0' ? ": " : "", reason);
}

/* Leaves the visitor a guest if the home cannot be used. Fails if it is full or banned. */
static bool enter_home(Paths *paths, PlayerName *name, const char *directory, const char *key,
                       Error *error)
{
    char home[PATH_CAPACITY];
    HostSeatResult seat = HOST_SEAT_FAILED;
    Error cause;

    if (host_home_open(home, directory, key, &cause)) {
        *name = host_names_of_home(home);
        if (host_sanction_is_on(home, SANCTION_BAN))
            return refuse("this key has been banned here",
                          host_sanction_reason(home, SANCTION_BAN).text, error);
        seat = host_seats_take(home, MAX_GAMES_PER_HOME, &cause);
    }
    if (seat == HOST_SEATS_FULL)
        return error_set(error, "this key has too many games open; end one first");
    if (seat == HOST_SEAT_FAILED) {
        fprintf(stderr, "dimhall: %s; you are a guest, with no saves\n", cause.text);
        host_log_add(paths, HOST_FAULT, name, cause.text);
        *name = host_names_for_guest();
        return true;
    }
    path_format(paths->state, "%s", home);
    path_join(paths->settings, home, "config");
    return true;
}

bool host_account_find_paths(Paths *paths, const char *directory, const char *program, Error *error)
{
    /* With no HOME left in the environment, paths_find finds only what is installed. */
    clean_environment();
    paths_find(paths, program);
    if (!file_is_directory(directory))
        return error_set(error, "--hosted: there is no such directory");
    paths->is_hosted = true;
    path_format(paths->shared, "%s", directory);
    path_join(paths->levels, directory, "levels");
    path_join(paths->room_directory.directory, directory, "rooms");
    return true;
}

static bool take_seat(const Paths *paths, int max_players, Error *error)
{
    Notice notice;

    if (host_notices_read(paths, NOTICE_DOORS_CLOSED, 0, &notice))
        return refuse("the hall is closed for now", notice.text, error);
    host_notices_remove(paths, NOTICE_FAREWELL, (int)getpid(), error);

    const HostSeatResult seat = host_seats_take(paths->shared, max_players, error);
    if (seat == HOST_SEATS_FULL)
        return error_set(error, "the hall is full; please try again in a while");
    return seat == HOST_SEAT_TAKEN;
}

bool host_account_enter(Paths *paths, PlayerName *name, HostSetup setup, const char *program,
                        Error *error)
{
    const char *directory = setup.directory;
    char key[SSH_KEY_CAPACITY];
    const bool has_key = read_key(key, setup.player_variable);

    setrlimit(RLIMIT_CORE, &(struct rlimit){.rlim_cur = 0, .rlim_max = 0});
    error_hide_paths(directory);
    if (!host_account_find_paths(paths, directory, program, error))
        return false;
    *name = host_names_for_guest();
    if (take_seat(paths, setup.max_players, error) &&
        (!has_key || enter_home(paths, name, directory, key, error)))
        return true;
    host_log_add(paths, HOST_REFUSED, name, error->text);
    return false;
}
