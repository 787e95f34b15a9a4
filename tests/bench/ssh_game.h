/* Starts this build or the last release through OpenSSH: directly, in tmux or in GNU screen. */
#ifndef DIMHALL_TESTS_BENCH_SSH_GAME_H
#define DIMHALL_TESTS_BENCH_SSH_GAME_H

#include "base/file.h"
#include "bench/ssh_login.h"

enum { HOST_NAME_CAPACITY = 32, MULTIPLEXER_HOST_COUNT = 3 };

/* What the game runs in. */
typedef struct {
    const char *name;
    const char *directory_variable; /* names the directory of a tmux that is not on PATH; or NULL */

    /* Shell commands. The game's command line is added to `start`. */
    const char *version, *start, *stop;
} Host;

extern const Host ssh_game_direct;

/* The first is the tmux on PATH. */
extern const Host ssh_game_multiplexers[MULTIPLEXER_HOST_COUNT];

/* $DIMHALL_RELEASE names the directory in which the release was unpacked and built. */
typedef enum { BUILD_RELEASE, BUILD_THIS, BUILD_COUNT } Build;

const char *ssh_game_build_name(Build build);

typedef struct {
    char program[PATH_CAPACITY], maps[PATH_CAPACITY];
} BuildPaths;

BuildPaths ssh_game_build_paths(Build build);

/* False if the host's program is missing. */
bool ssh_game_read_version(const Host *host, char version[HOST_NAME_CAPACITY]);

/* Waits for the first frame. If none comes, it prints why, and leaves nothing to end. */
bool ssh_game_start(SshLogin *login, const Host *host, Build build, const char *arguments,
                    SshSetup setup);

/* Waits for `text` to come, or to go. False after ten seconds. */
bool ssh_game_wait_until(Terminal *terminal, const char *text, bool is_shown);

#endif
