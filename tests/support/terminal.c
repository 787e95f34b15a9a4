/* A program on a pty, behind a simulated link, with an emulator at the far end. */
#include "support/terminal.h"

#include "base/file.h"
#include "base/memory.h"
#include "term/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SSH_WINDOW_BYTES = 1 << 20, PACKET_BYTES = 1400, PACKET_OVERHEAD_BYTES = 90 };

struct Packet {
    Packet *next;
    Micros written, arrives;
    size_t size;
    char bytes[];
};

static void require(bool condition, const char *what)
{
    if (!condition) {
        perror(what);
        abort();
    }
}

static void queue_push(PacketQueue *queue, const char *bytes, size_t size, Micros arrives)
{
    Packet *packet = memory_new(1, sizeof *packet + size);

    packet->written = clock_now();
    packet->arrives = arrives;
    packet->size = size;
    memcpy(packet->bytes, bytes, size);
    if (queue->first == NULL)
        queue->first = packet;
    else
        queue->last->next = packet;
    queue->last = packet;
    queue->bytes += size;
}

/* The caller frees it. NULL if none has arrived by `now`. */
static Packet *queue_pop(PacketQueue *queue, Micros now)
{
    Packet *packet = queue->first;

    if (packet == NULL || packet->arrives > now)
        return NULL;
    queue->first = packet->next;
    queue->bytes -= packet->size;
    return packet;
}

static Micros one_way_delay(const Terminal *terminal)
{
    return MILLISECONDS(terminal->setup.round_trip_ms) / 2;
}

static void send_bytes(Terminal *terminal, const char *bytes, size_t size)
{
    queue_push(&terminal->to_program, bytes, size, clock_now() + one_way_delay(terminal));
}

static void send_answer(void *context, const char *bytes, size_t size)
{
    Terminal *terminal = context;

    if (terminal->holds_answers)
        queue_push(&terminal->held_answers, bytes, size, 0);
    else
        send_bytes(terminal, bytes, size);
}

void terminal_send(Terminal *terminal, const char *bytes)
{
    send_bytes(terminal, bytes, strlen(bytes));
}

void terminal_hold_answers(Terminal *terminal)
{
    terminal->holds_answers = true;
}

void terminal_release_answers(Terminal *terminal)
{
    char *bytes = memory_new(terminal->held_answers.bytes + 1, 1);
    size_t size = 0;
    Packet *packet = NULL;

    while ((packet = queue_pop(&terminal->held_answers, NEVER)) != NULL) {
        memcpy(bytes + size, packet->bytes, packet->size);
        size += packet->size;
        free(packet);
    }
    if (size > 0)
        send_bytes(terminal, bytes, size);
    free(bytes);
    terminal->holds_answers = false;
}

static void apply_environment(const char *const entries[])
{
    for (int i = 0; entries[i] != NULL; i++) {
        if (strchr(entries[i], '=') != NULL)
            putenv(strdup(entries[i]));
        else
            unsetenv(entries[i]);
    }
}

void terminal_keep_files_here(void)
{
    char directory[PATH_CAPACITY];

    require(getcwd(directory, sizeof directory) != NULL, "getcwd");
    setenv("XDG_CONFIG_HOME", directory, true);
    setenv("XDG_STATE_HOME", directory, true);
}

static void exec_program(const TerminalSetup *setup)
{
    static const char *const default_environment[] = {"TERM=xterm-256color",
                                                      "LANG=C.UTF-8",
                                                      "SSH_TTY=/dev/tty",
                                                      "LC_ALL",
                                                      "LC_CTYPE",
                                                      "NO_COLOR",
                                                      "SSH_CONNECTION",
                                                      "COLORTERM",
                                                      "TMUX",
                                                      "STY",
                                                      NULL};
    const char *program = setup->program != NULL ? setup->program : getenv("DIMHALL");
    enum { EXTRA_WORDS = 3 }; /* the program, the level and a final NULL */
    char *words[MAX_SETUP_STRINGS + EXTRA_WORDS] = {
        strdup(program != NULL ? program : "./dimhall")};
    int count = 1;

    for (int i = 0; i < MAX_SETUP_STRINGS && setup->arguments[i] != NULL; i++)
        words[count++] = strdup(setup->arguments[i]);
    if (setup->level != NULL)
        words[count] = strdup(setup->level);
    terminal_keep_files_here();
    apply_environment(default_environment);
    apply_environment(setup->environment);
    setrlimit(RLIMIT_CORE, &(struct rlimit){.rlim_cur = 0, .rlim_max = 0});
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    signal(SIGTTOU, SIG_DFL);
    signal(SIGHUP, setup->ignores_hangup ? SIG_IGN : SIG_DFL);
    execv(words[0], words);
    require(false, words[0]);
}

/* Ctrl-Z works only on a process whose parent is in the same session, as a shell is. */
static void run_shell(const Terminal *terminal, int reports)
{
    int status = 0;

    setsid();
    const int tty = open(ptsname(terminal->master), O_RDWR);
    close(terminal->master);
    ioctl(tty, TIOCSCTTY, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(tty, fd);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);

    const pid_t program = fork();
    if (program == 0)
        exec_program(&terminal->setup);
    require(write(reports, &program, sizeof program) > 0, "report");
    while (waitpid(program, &status, WUNTRACED) == program)
        require(write(reports, &status, sizeof status) > 0, "report");

    /* It keeps the tty open, so that a test can see what the program left there. */
    poll(&(struct pollfd){.fd = reports}, 1, -1);
    _exit(EXIT_SUCCESS);
}

void terminal_start(Terminal *terminal, TerminalSetup setup)
{
    enum { DEFAULT_COLS = 80, DEFAULT_ROWS = 24, MAX_DESCRIPTORS = 256 };
    const bool sized = setup.cols > 0 || setup.rows > 0;
    int ends[2];

    *terminal = (Terminal){.setup = setup, .master = posix_openpt(O_RDWR | O_NOCTTY)};
    require(terminal->master >= 0, "posix_openpt");
    require(grantpt(terminal->master) == 0, "grantpt");
    require(unlockpt(terminal->master) == 0, "unlockpt");
    require(pipe(ends) == 0, "pipe");
    emulator_init(&terminal->emulator, setup.profile, send_answer, terminal);
    terminal->emulator.model = setup.model;
    terminal_resize(terminal, sized ? setup.cols : DEFAULT_COLS, sized ? setup.rows : DEFAULT_ROWS);
    tcgetattr(terminal->master, &terminal->settings_at_start);

    terminal->shell = fork();
    if (terminal->shell == 0) {
        /* Held open here, another terminal could never hang up. */
        for (int fd = STDERR_FILENO + 1; fd < MAX_DESCRIPTORS; fd++) {
            if (fd != terminal->master && fd != ends[1])
                close(fd);
        }
        run_shell(terminal, ends[1]);
    }
    close(ends[1]);
    terminal->reports = ends[0];
    require(read(ends[0], &terminal->program, sizeof terminal->program) > 0, "start");
    fcntl(terminal->master, F_SETFL, O_NONBLOCK);
    fcntl(terminal->reports, F_SETFL, O_NONBLOCK);
}

void terminal_hang_up(Terminal *terminal)
{
    if (terminal->master >= 0)
        close(terminal->master);
    terminal->master = -1;
}

void terminal_end(Terminal *terminal)
{
    if (!terminal->ended)
        kill(terminal->program, SIGKILL);
    kill(terminal->shell, SIGKILL);
    waitpid(terminal->shell, NULL, 0);
    terminal_hang_up(terminal);
    close(terminal->reports);
    while (terminal->to_terminal.first != NULL)
        free(queue_pop(&terminal->to_terminal, NEVER));
    while (terminal->to_program.first != NULL)
        free(queue_pop(&terminal->to_program, NEVER));
    while (terminal->held_answers.first != NULL)
        free(queue_pop(&terminal->held_answers, NEVER));
    free(terminal->frame_ages);
    emulator_free(&terminal->emulator);
}

void terminal_resize(Terminal *terminal, int cols, int rows)
{
    const struct winsize size = {.ws_col = (unsigned short)cols, .ws_row = (unsigned short)rows};

    emulator_resize(&terminal->emulator, cols, rows);
    ioctl(terminal->master, TIOCSWINSZ, &size);
}

void terminal_continue(Terminal *terminal)
{
    terminal->stopped = false;
    kill(terminal->program, SIGCONT);
}

static void read_output(Terminal *terminal)
{
    enum { BITS_PER_BYTE = 8 };
    char bytes[PACKET_BYTES];

    while (terminal->to_terminal.bytes < SSH_WINDOW_BYTES) {
        const ssize_t size = read(terminal->master, bytes, sizeof bytes);

        if (size <= 0)
            return;

        const int kbit = terminal->setup.kbit;
        const Micros transfer_time =
            kbit > 0 ? MILLISECONDS((size + PACKET_OVERHEAD_BYTES) * BITS_PER_BYTE) / kbit : 0;

        terminal->link_free_at = micros_max(terminal->link_free_at, clock_now()) + transfer_time;
        terminal->bytes_written += size;
        queue_push(&terminal->to_terminal, bytes, (size_t)size,
                   terminal->link_free_at + one_way_delay(terminal));
    }
}

static void deliver(Terminal *terminal, const Packet *packet)
{
    emulator_feed(&terminal->emulator, packet->bytes, packet->size);
    while (terminal->frame_count < terminal->emulator.frames) {
        terminal->frame_ages =
            memory_grow(terminal->frame_ages, terminal->frame_count, sizeof(Micros));
        terminal->frame_ages[terminal->frame_count++] = clock_now() - packet->written;
    }
}

void terminal_pump(Terminal *terminal)
{
    poll(&(struct pollfd){.fd = terminal->master, .events = POLLIN}, 1, 1);
    terminal_step(terminal);
}

static void deliver_output(Terminal *terminal)
{
    Packet *packet = NULL;

    while ((packet = queue_pop(&terminal->to_terminal, clock_now())) != NULL) {
        deliver(terminal, packet);
        free(packet);
    }
}

static void deliver_input(Terminal *terminal)
{
    Packet *packet = NULL;

    while ((packet = queue_pop(&terminal->to_program, clock_now())) != NULL) {
        if (terminal->master >= 0)
            require(write(terminal->master, packet->bytes, packet->size) > 0, "input");
        free(packet);
    }
}

void terminal_step(Terminal *terminal)
{
    while (read(terminal->reports, &terminal->status, sizeof terminal->status) > 0) {
        terminal->stopped = WIFSTOPPED(terminal->status);
        terminal->ended = !terminal->stopped;
    }
    read_output(terminal);
    deliver_output(terminal);
    deliver_input(terminal);
}

void terminal_run_for(Terminal *terminal, Micros duration)
{
    for (const Micros end = clock_now() + duration; clock_now() < end;)
        terminal_pump(terminal);
}

bool terminal_is_drained(const Terminal *terminal)
{
    return terminal->to_terminal.first == NULL && terminal->to_program.first == NULL;
}
