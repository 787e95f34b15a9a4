#include "bench/ssh_game.h"

#include "base/file.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* As recorded from xterm 379. It reports no key releases. */
static const TerminalModel xterm = {.version = "\033P>|XTerm(379)\033\\",
                                    .da2 = "\033[>41;379;0c",
                                    .da1 = "\033[?64;1;2;6;9;15;16;17;18;21;22;28c",
                                    .synchronized = "\033[?2026;0$y",
                                    .palette = MODEL_PALETTE_WORKS};

#define TMUX_COMMANDS                                                                  \
    .version = "tmux -V", .start = "tmux -S \"$PWD/socket\" -f /dev/null new-session", \
    .stop = "tmux -S \"$PWD/socket\" kill-server"

const Host ssh_game_direct = {
    .name = "direct", .version = "echo direct", .start = "", .stop = "true"};
const Host ssh_game_multiplexers[MULTIPLEXER_HOST_COUNT] = {
    {.name = "tmux", TMUX_COMMANDS},
    {.name = "new tmux", .directory_variable = "DIMHALL_NEW_TMUX", TMUX_COMMANDS},
    {.name = "screen",
     .version = "screen -v | cut -d ' ' -f 1,3",
     .start = "env SCREENDIR=\"$PWD\" screen -c /dev/null -S bench",
     .stop = "env SCREENDIR=\"$PWD\" screen -S bench -X quit"},
};

const char *ssh_game_build_name(Build build)
{
    return build == BUILD_RELEASE ? "release" : "this";
}

static const char *variable_or(const char *name, const char *fallback)
{
    const char *value = name != NULL ? getenv(name) : NULL;

    return value != NULL ? value : fallback;
}

BuildPaths ssh_game_build_paths(Build build)
{
    BuildPaths paths;

    if (build == BUILD_RELEASE) {
        path_join(paths.program, variable_or("DIMHALL_RELEASE", "."), "dimhall");
        path_join(paths.maps, variable_or("DIMHALL_RELEASE", "."), "maps");
    } else {
        path_format(paths.program, "%s", variable_or("DIMHALL", ""));
        path_format(paths.maps, "%s", variable_or("DIMHALL_MAPS", ""));
    }
    return paths;
}

/* The game runs tmux too, and must find the same one. With no home it has no saves or settings. */
static void write_script(char script[PATH_CAPACITY], const Host *host, Build build,
                         const char *command)
{
    const BuildPaths paths = ssh_game_build_paths(build);

    path_format(script,
                "unset HOME XDG_STATE_HOME XDG_CONFIG_HOME TMUX STY\n"
                "export LANG=C.UTF-8 DIMHALL='%s' DIMHALL_MAPS='%s' PATH='%s:%s'\n"
                "exec 2>/dev/null\n%s",
                paths.program, paths.maps, variable_or(host->directory_variable, "/nonexistent"),
                variable_or("PATH", ""), command);
}

bool ssh_game_read_version(const Host *host, char version[HOST_NAME_CAPACITY])
{
    char path[PATH_CAPACITY];
    char script[PATH_CAPACITY];

    path_join(path, variable_or(host->directory_variable, "/nonexistent"), "tmux");
    if (host->directory_variable != NULL && !file_exists(path))
        return false;
    write_script(script, host, BUILD_THIS, host->version);

    FILE *output = popen(script, "r"); /* NOLINT(cert-env33-c): the commands need a shell */
    if (output == NULL)
        return false;
    if (fgets(version, HOST_NAME_CAPACITY, output) == NULL)
        version[0] = '\0';
    pclose(output);
    version[strcspn(version, "\r\n")] = '\0';
    return version[0] != '\0';
}

bool ssh_game_wait_until(Terminal *terminal, const char *text, bool is_shown)
{
    const Micros deadline = clock_now() + 10 * SECOND;

    while ((strstr(emulator_text(&terminal->emulator), text) != NULL) != is_shown) {
        if (terminal->ended || clock_now() >= deadline)
            return false;
        terminal_pump(terminal);
    }
    return true;
}

bool ssh_game_start(SshLogin *login, const Host *host, Build build, const char *arguments,
                    SshSetup setup)
{
    char command[PATH_CAPACITY];
    char start[PATH_CAPACITY];
    char stop[PATH_CAPACITY];

    path_format(command, "exec %s \"$DIMHALL\" %s 2>&1", host->start, arguments);
    write_script(start, host, build, command);
    write_script(stop, host, build, host->stop);
    setup.start = start;
    setup.stop = stop;
    setup.model = &xterm;
    if (!ssh_login_start(login, &setup)) {
        puts(" could not set up sshd");
        return false;
    }
    if (ssh_game_wait_until(&login->terminal, "Health", true))
        return true;

    const char *screen = emulator_text(&login->terminal.emulator);
    printf(" did not start: %.*s\n", (int)strcspn(screen, "\n"), screen);
    ssh_login_end(login);
    return false;
}
