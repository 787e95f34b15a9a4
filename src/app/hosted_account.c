#include "app/hosted_account.h"

#include "base/hash.h"
#include "base/safe_file.h"
#include "base/text_file.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { KEY_CAPACITY = 16384 };

extern char **environ; /* NOLINT(readability-redundant-declaration): not every unistd.h has it */

/* The player chooses these, and ncurses and the C library make file names of some. */
static bool is_harmless(const char *entry)
{
    enum { LONGEST = 128 };
    static const char *const names[] = {
        "TERM=", "LANG=", "LC_ALL=", "LC_CTYPE=", "NO_COLOR=", "SSH_CONNECTION="};
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789=+-_.:@% ";

    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strncmp(entry, names[i], strlen(names[i])) == 0)
            return strlen(entry) < LONGEST && entry[strspn(entry, plain)] == '\0' &&
                   strstr(entry, "..") == NULL;
    }
    return false;
}

static void clean_environment(void)
{
    char **kept = environ;

    for (char **entry = environ; *entry != NULL; entry++) {
        if (is_harmless(*entry))
            *kept++ = *entry;
    }
    *kept = NULL;
    setenv("TERM", "xterm-256color", false);
}

/* sshd writes a line for each way in that succeeded: "publickey TYPE BASE64". */
static bool read_key(char key[KEY_CAPACITY])
{
    static const char method[] = "publickey ";
    const char *path = getenv("SSH_USER_AUTH");
    bool found = false;
    Error ignored;
    TextFile text;

    if (path == NULL || !text_read(&text, path, 1, &ignored))
        return false;
    for (int i = 0; i < text.line_count && !found; i++)
        found = strncmp(text.lines[i], method, strlen(method)) == 0 &&
                snprintf(key, KEY_CAPACITY, "%s\n", text.lines[i] + strlen(method)) < KEY_CAPACITY;
    text_free(&text);
    return found;
}

static int count_entries(const char *path)
{
    DIR *directory = opendir(path);
    int count = 0;

    for (const struct dirent *entry = NULL;
         directory != NULL && (entry = readdir(directory)) != NULL;)
        count += entry->d_name[0] != '.';
    if (directory != NULL)
        closedir(directory);
    return count;
}

static void write_key(FILE *stream, const void *key)
{
    fputs(key, stream);
}

static bool holds(const char *path, const char *key)
{
    FileData data;
    Error ignored;

    if (!file_read(&data, path, 1, &ignored))
        return false;

    const bool same = strcmp(data.bytes, key) == 0;
    free(data.bytes);
    return same;
}

/*
 * A hash names the player's directory, but anyone could make two keys hash alike. So the directory
 * holds the whole key, and another key moves on to the next name. Empty if there is no more room.
 */
static bool find_home(char home[PATH_CAPACITY], const char *players, const char *key, Error *error)
{
    char key_path[PATH_CAPACITY];
    Hash hash = HASH_START;

    for (const char *at = key; *at != '\0'; at++)
        hash = hash_add(hash, (unsigned char)*at);
    do {
        path_format(home, "%s/%016" PRIx64, players, hash++);
        path_join(key_path, home, "key");
        if (holds(key_path, key))
            return true;
    } while (file_exists(key_path));

    if (count_entries(players) < HOSTED_MAX_KEYS)
        return safe_file_write(key_path, write_key, key, error);
    home[0] = '\0';
    return true;
}

/* A seat is a locked file, so even kill -9 gives it up. */
static bool take_seat(const char *directory, int max, const char *refusal, Error *error)
{
    char path[PATH_CAPACITY];

    for (int seat = 1; seat <= max; seat++) {
        path_format(path, "%s/seats/%d", directory, seat);
        if (safe_file_lock(path, 0, error) >= 0)
            return true;
        if (errno != EWOULDBLOCK)
            return false;
    }
    return error_set(error, "%s", refusal);
}

static bool settle(Paths *paths, PlayerName *name, const char *directory, const char *key,
                   Error *error)
{
    enum { DIGITS_IN_NAME = 4 };
    char players[PATH_CAPACITY];

    path_join(players, directory, "players");

    const int lock = safe_file_lock(players, LOCK_TIMEOUT, error);
    if (lock < 0)
        return false;

    const bool found = find_home(paths->state, players, key, error);
    close(lock);
    if (!found || paths->state[0] == '\0')
        return found;
    path_join(paths->settings, paths->state, "config");
    snprintf(name->text, sizeof name->text, "lamp-%.*s", DIGITS_IN_NAME,
             path_base_name(paths->state));
    return take_seat(paths->state, HOSTED_GAMES_PER_KEY,
                     "this key has too many games open; end one first", error);
}

bool hosted_enter(Paths *paths, PlayerName *name, const char *directory, int max_players,
                  const char *program, Error *error)
{
    char key[KEY_CAPACITY];
    const bool has_key = read_key(key);

    /* With no home in the environment, this finds only what is installed. */
    clean_environment();
    paths_find(paths, program);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (!file_is_directory(directory))
        return error_set(error, "--hosted: %s is not a directory", directory);

    *name = player_name_from("guest");
    path_join(paths->scores, directory, "scores");
    path_join(paths->levels, directory, "levels");
    path_join(paths->room_directory.directory, directory, "rooms");
    return take_seat(directory, max_players, "the hall is full; please try again in a while",
                     error) &&
           (!has_key || settle(paths, name, directory, key, error));
}
