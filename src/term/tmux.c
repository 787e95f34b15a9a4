#include "term/tmux.h"

#include "base/string_append.h"
#include "base/text_file.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LINE_CAPACITY = 1024, TIMEOUT_MS = 5000 };

/* Its standard input and output are the other end of `*fd`. Returns 0 on failure. */
static pid_t start_shell(const char *script, int *fd)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return 0;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);

    const pid_t child = fork();
    if (child == 0) {
        /* Out of reach of the signals that end the game. */
        setsid();
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return 0;
    }
    *fd = ends[0];
    return child;
}

/* Reads up to a newline, which is left out, or to the end. False if that does not come in time. */
static bool read_line(int fd, char line[LINE_CAPACITY])
{
    struct pollfd watched = {.fd = fd, .events = POLLIN};
    size_t size = 0;

    line[0] = '\0';
    while (strchr(line, '\n') == NULL && size + 1 < LINE_CAPACITY) {
        const int ready = poll(&watched, 1, TIMEOUT_MS);

        if (ready == 0)
            return false;
        if (ready < 0)
            continue;

        const ssize_t count = read(fd, line + size, LINE_CAPACITY - 1 - size);
        if (count <= 0)
            break;
        size += (size_t)count;
        line[size] = '\0';
    }
    line[strcspn(line, "\n")] = '\0';
    return true;
}

/* Ends the shell's input, and waits for it. `line` gets the next line that it prints. */
static void finish_shell(pid_t shell, int fd, char line[LINE_CAPACITY])
{
    shutdown(fd, SHUT_WR);
    if (!read_line(fd, line))
        kill(-shell, SIGKILL);
    close(fd);
    waitpid(shell, NULL, 0);
}

static void run_shell(const char *script, char line[LINE_CAPACITY])
{
    int fd = -1;
    const pid_t shell = start_shell(script, &fd);

    line[0] = '\0';
    if (shell != 0)
        finish_shell(shell, fd, line);
}

/* Cuts the next field from `*cursor`. Past the last there are empty ones. */
static const char *next_field(char **cursor)
{
    return *cursor != NULL ? strsep(cursor, "|") : "";
}

/* A field that this version of tmux lacks is empty, and gives `fallback`. */
static int next_number(char **cursor, int fallback)
{
    int number = fallback;

    text_to_int(next_field(cursor), 0, INT32_MAX, &number);
    return number;
}

/* tmux goes by the terminfo entry of its client, which says more than its list of features. */
static void read_client_terminfo(TmuxState *state)
{
    char line[LINE_CAPACITY];

    run_shell("client=$(tmux display -p -t \"$TMUX_PANE\" '#{client_name}') &&\n"
              "tmux show-messages -T -t \"$client\" |\n"
              "grep -E ' (setrgbf|ech): .string| bce: .flag. true' | tr '\\n' ' '",
              line);
    state->has_truecolour |= strstr(line, " setrgbf:") != NULL;
    state->erases_in_colour = strstr(line, " ech:") != NULL && strstr(line, " bce:") != NULL;
}

TmuxState tmux_read_state(const TmuxState *previous)
{
    char line[LINE_CAPACITY];
    char *cursor = line;

    run_shell(
        "exec tmux display -p -t \"$TMUX_PANE\" '#{version}|#{pane_active}|#{pane_in_mode}|"
        "#{window_active_clients}|#{client_pid}|#{pane_width}|#{client_width}|#{window_bigger}|"
        "#{client_termfeatures}|#{client_termname}|"
        "#{client_termtype}'",
        line);

    TmuxState state = {.is_known = line[0] != '\0'};
    const char *version = next_field(&cursor);
    const bool is_active = next_number(&cursor, 1) != 0;
    const bool is_in_mode = next_number(&cursor, 0) != 0;

    /* A version in the making is called "next-3.7". */
    state.version = terminal_version_number(version + strcspn(version, "0123456789"));
    state.has_keyboard = is_active && !is_in_mode;
    state.viewers = next_number(&cursor, 1);
    state.client_pid = next_number(&cursor, 0);

    const int pane_width = next_number(&cursor, 0);
    const int client_width = next_number(&cursor, -1);
    state.spans_client = next_number(&cursor, 0) == 0 && pane_width == client_width;
    state.has_truecolour = strstr(next_field(&cursor), "RGB") != NULL;
    if (state.client_pid != 0 && state.client_pid != previous->client_pid) {
        read_client_terminfo(&state);
    } else if (state.client_pid != 0) {
        state.has_truecolour |= previous->has_truecolour;
        state.erases_in_colour = previous->erases_in_colour;
    }
    string_append(state.terminal.term, TERMINAL_NAME_CAPACITY, "%s", next_field(&cursor));
    string_append(state.terminal.version, TERMINAL_NAME_CAPACITY, "%s", next_field(&cursor));
    return state;
}

void multiplexer_press_prefix(Multiplexer multiplexer)
{
    const bool is_tmux = multiplexer == MULTIPLEXER_TMUX;
    char line[LINE_CAPACITY];

    run_shell(is_tmux ? "exec tmux switch-client -T prefix" : "exec screen -X command", line);
}

void tmux_allow_passthrough(TmuxPassthrough *passthrough)
{
    /* Before tmux 3.3 there is no such option, and passthrough is always on. */
    static const char script[] =
        "trap '' HUP INT TERM PIPE\n"
        "pane=$TMUX_PANE option=allow-passthrough\n"
        "old=$(tmux show -pqv -t \"$pane\" $option)\n"
        "case $old in on|all) echo; exit; esac\n"
        "tmux set -p -t \"$pane\" $option on\n"
        "echo\n"
        "read -r end\n"
        "if [ -n \"$old\" ]; then tmux set -p -t \"$pane\" $option \"$old\"\n"
        "else tmux set -pu -t \"$pane\" $option; fi\n";
    char line[LINE_CAPACITY];

    if (passthrough->guard != 0)
        return;
    passthrough->guard = start_shell(script, &passthrough->fd);
    if (passthrough->guard != 0)
        read_line(passthrough->fd, line);
}

void tmux_forbid_passthrough(TmuxPassthrough *passthrough)
{
    char line[LINE_CAPACITY];

    if (passthrough->guard != 0)
        finish_shell(passthrough->guard, passthrough->fd, line);
    *passthrough = (TmuxPassthrough){0};
}
