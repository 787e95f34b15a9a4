/* The game inside real tmux and GNU screen, with stock settings and private sockets. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"
#include "terminal/processes.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define TMUX "tmux -S \"$PWD/socket\" -f /dev/null "
#define SCREEN "screen -U -c /dev/null "

typedef struct {
    const char *name;
    const char *directory_variable; /* names the directory that it is in; NULL for PATH */
    const char *need;
    bool is_tmux;
} Program;

static const Program programs[] = {
    {.name = "tmux", .need = "tmux 3.3 or later", .is_tmux = true},
    {.name = "tmux",
     .directory_variable = "DIMHALL_NEW_TMUX",
     .need = "tmux 3.6 or later in $DIMHALL_NEW_TMUX",
     .is_tmux = true},
    {.name = "screen", .need = "GNU screen"},
};

static const Program *program; /* that this test runs */

/* Out of the test's process group, which Check kills. `input` is -1 for none. */
static pid_t start_shell(const char *script, int input)
{
    const pid_t child = fork();

    if (child == 0) {
        setsid();
        dup2(input >= 0 ? input : open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    return child;
}

static bool succeeds(const char *script)
{
    int status = 0;

    return waitpid(start_shell(script, -1), &status, 0) > 0 && status == 0;
}

static void set_environment(void)
{
    const char *variable = program->directory_variable;
    char directory[PATH_CAPACITY];
    char text[2 * PATH_CAPACITY];

    if (variable != NULL) {
        snprintf(text, sizeof text, "%s:%s", getenv(variable), getenv("PATH"));
        setenv("PATH", text, true);
    }
    ck_assert_ptr_nonnull(getcwd(directory, sizeof directory));
    terminal_keep_files_here();
    snprintf(text, sizeof text, "%s/screens", directory);
    ck_assert_int_eq(mkdir(text, 0700), 0);
    setenv("SCREENDIR", text, true);
    setenv("LEVEL", fixture_path("keep.map"), true);
    setenv("LC_ALL", "C.UTF-8", true);
    setenv("TERM", "xterm-256color", true);
    setenv("SHELL", "/bin/sh", true);
    unsetenv("ENV");
    unsetenv("TMUX");
    unsetenv("STY");
}

static void attach(Terminal *terminal, TerminalSetup setup)
{
    setup.program = "/bin/sh";
    setup.arguments[0] = "-c";
    setup.arguments[1] = program->is_tmux ? "exec " TMUX "attach" : "exec " SCREEN "-A -x";
    terminal_start(terminal, setup);
}

/*
 * Starts a server with a shell in it, and attaches. The server's parent kills it on reading the
 * end of a pipe that only this process holds, so it goes however the test ends.
 */
static void start_multiplexer(Terminal *terminal, int index, TerminalSetup setup)
{
#define UNTIL_THE_END " & read -r end; kill -KILL $!; wait"
#define SHELL "env PS1=ready: sh"
    int ends[2];

    program = &programs[index];
    set_environment();
    fixture_write("play", "echo $$ >pid\nexec \"$DIMHALL\" --sound=off \"$@\" \"$LEVEL\"\n");
    ck_assert_int_eq(pipe(ends), 0);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    start_shell(program->is_tmux ? TMUX "-D" UNTIL_THE_END : SCREEN "-D -m " SHELL UNTIL_THE_END,
                ends[0]);
    close(ends[0]);

    /* With -N, a client that comes too soon does not start a server of its own. */
    const char *is_up = program->is_tmux ? TMUX "-N new -d " SHELL : SCREEN "-X select 0";
    while (!succeeds(is_up))
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    attach(terminal, setup);
    driver_wait_for(terminal, "ready:");
}

/* Returns once the server has dealt with what it had been sent, and its output has been read. */
static void sync_with_server(Terminal *terminal)
{
    AWAIT(terminal, terminal_is_drained(terminal));
    ck_assert(succeeds(program->is_tmux ? TMUX "has" : SCREEN "-Q @number"));
    terminal_step(terminal);
}

static void press_prefix(Terminal *terminal)
{
    /* tmux takes a key that follows others at once for a paste. */
    sync_with_server(terminal);
    terminal_send(terminal, program->is_tmux ? "\002" : "\001");
    sync_with_server(terminal);
    if (program->is_tmux)
        AWAIT(terminal, succeeds(TMUX "list-clients -F '#{client_prefix}' | grep -q 1"));
}

static void send_command_key(Terminal *terminal, const char *key)
{
    press_prefix(terminal);
    terminal_send(terminal, key);
}

/* A game whose receipts stopped may have paused itself, and the help opens over that too. */
static void assert_game_responds(Terminal *terminal)
{
    AWAIT(terminal, driver_sees(terminal, "Health") || driver_sees(terminal, "Resume"));

    /* A key that does nothing, or the help's key might be taken for a repeat of its last press. */
    terminal_send(terminal, "~");
    driver_sync(terminal);
    if (driver_sees(terminal, "Resume")) {
        terminal_send(terminal, "\r");
        driver_wait_until_gone(terminal, "Resume");
    }
}

/* Waits until the game sleeps, and all that it wrote has been answered and has led to no more. */
static void wait_until_answered(Terminal *terminal)
{
    enum { DECIMAL = 10 };
    const pid_t game = (pid_t)strtol(fixture_read("pid"), NULL, DECIMAL);
    int64_t written = -1;

    for (const Micros since = clock_now(); written != terminal->bytes_written;) {
        written = terminal->bytes_written;
        sync_with_server(terminal);
        AWAIT(terminal, process_is_asleep(game));
        sync_with_server(terminal);
        driver_wait_step(terminal, since, "every query is answered");
    }
}

/* Waits until no frame is to come and no receipt is on its way. The link's figures must show. */
static void wait_until_quiet(Terminal *terminal)
{
    driver_wait_for(terminal, "ms  still");
    wait_until_answered(terminal);
}

/* Presses the key that turns, and waits for the first of what that has the game write. */
static void turn(Terminal *terminal)
{
    const int64_t before = terminal->bytes_written;

    terminal_send(terminal, "\033[C");
    AWAIT(terminal, terminal->bytes_written > before && terminal_is_drained(terminal));
}

/* Only a frame that comes in the instant after a key asks for one, so it turns until one has. */
static void hold_a_receipt(Terminal *terminal)
{
    terminal_hold_answers(terminal);
    AWAIT(terminal, (turn(terminal), terminal->held_answers.bytes > 0));
}

/* True if the first window has `text`, whether or not it is shown. */
static bool first_window_has(const char *text)
{
    char script[PATH_CAPACITY];

    path_format(script, "%s && grep -aq '%s' window",
                program->is_tmux ? TMUX "capture-pane -p -t :0 >window"
                                 : SCREEN "-p 0 -X @hardcopy \"$PWD/window\"",
                text);
    return succeeds(script);
}

/* For where `cat >typed` is reading the keyboard. */
static void assert_nothing_was_typed(Terminal *terminal)
{
    terminal_send(terminal, "mark\r");
    AWAIT(terminal, succeeds("grep -q mark typed"));
    ck_assert_str_eq(fixture_read("typed"), "mark\n");
}

START_TEST(receipts_come_from_beyond_the_multiplexer)
{
    enum { ROUND_TRIP_MS = 120, DECIMAL = 10 };
    static const char label[] = "round trip:";
    Terminal terminal;

    start_multiplexer(&terminal, _i,
                      (TerminalSetup){.cols = 100, .rows = 40, .round_trip_ms = ROUND_TRIP_MS});
    driver_type(&terminal, "\"$DIMHALL\" --diagnose; echo status $?\r", "status 0");

    const char *text = emulator_text(&terminal.emulator);
    if (program->directory_variable != NULL)
        ASSERT_CONTAINS(text, "for every frame, through tmux");
    ASSERT_CONTAINS(text, label);
    ck_assert_int_ge(strtol(strstr(text, label) + strlen(label), NULL, DECIMAL), ROUND_TRIP_MS);
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_turn_on_a_slow_link_slides_and_erases_through_tmux_and_leaves_nothing_behind)
{
    enum { COLS = 80, FIRST_ROW = 2, CELLS = COLS * 19, MIN_FRAME_BYTES = 2000 };
    Terminal terminal;
    int halves[CELLS];

    start_multiplexer(&terminal, _i, (TerminalSetup){0});
    driver_type(&terminal, "sh play --max-rate=256\r", "Health");
    driver_type(&terminal, "i", " fps");
    wait_until_quiet(&terminal);
    terminal.emulator.saw_slide = terminal.emulator.saw_erase = false;
    for (const Micros since = clock_now(); !terminal.emulator.saw_slide ||
                                           !terminal.emulator.saw_erase ||
                                           driver_sees(&terminal, "still");) {
        if (terminal_is_drained(&terminal))
            terminal_send(&terminal, "l");
        driver_wait_step(&terminal, since, "a slide and an erase");
    }
    wait_until_quiet(&terminal);
    for (int i = 0; i < CELLS; i++)
        halves[i] = emulator_halves(&terminal.emulator, i % COLS, FIRST_ROW + i / COLS);

    /* Ctrl-L draws everything afresh. */
    const int64_t before = terminal.bytes_written;
    terminal_send(&terminal, "\f");
    AWAIT(&terminal, terminal.bytes_written > before + MIN_FRAME_BYTES);
    wait_until_quiet(&terminal);
    for (int i = 0; i < CELLS; i++)
        ck_assert_int_eq(emulator_halves(&terminal.emulator, i % COLS, FIRST_ROW + i / COLS),
                         halves[i]);
    terminal_end(&terminal);
}
END_TEST

START_TEST(no_receipt_reaches_the_shell_after_the_game)
{
    Terminal terminal;

    start_multiplexer(&terminal, _i, (TerminalSetup){.round_trip_ms = 200});
    driver_type(&terminal, "sh play; echo status $?; cat >typed\r", "Health");
    assert_game_responds(&terminal);
    hold_a_receipt(&terminal);

    /* The receipt sets out only once the key that ends the game has arrived. */
    terminal_send(&terminal, "\003");
    AWAIT(&terminal, terminal.to_program.first == NULL);
    terminal_release_answers(&terminal);
    driver_wait_for(&terminal, "status 0");
    assert_nothing_was_typed(&terminal);
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_game_that_starts_hidden_types_nothing_into_the_window_that_is_shown)
{
    Terminal terminal;

    start_multiplexer(&terminal, _i, (TerminalSetup){0});
    driver_type(&terminal, "echo status $?; until [ -e typed ]; do sleep 0.1; done; sh play\r",
                "status 0");
    send_command_key(&terminal, "c");
    driver_wait_until_gone(&terminal, "status 0");
    terminal_send(&terminal, "cat >typed\r");

    /* The first frame comes after all the questions that the game asks at the start. */
    AWAIT(&terminal, first_window_has("Health"));
    wait_until_answered(&terminal);
    assert_nothing_was_typed(&terminal);

    send_command_key(&terminal, "n");
    assert_game_responds(&terminal);
    driver_show_position(&terminal);
    wait_until_quiet(&terminal);
    send_command_key(&terminal, "n");
    driver_wait_for(&terminal, "mark");
    terminal_end(&terminal);
}
END_TEST

START_TEST(the_game_outlasts_copy_mode_resizing_suspension_and_other_clients)
{
    Terminal first;
    Terminal second;

    start_multiplexer(&first, _i, (TerminalSetup){0});
    driver_type(&first, "sh play\r", "Health");
    driver_show_position(&first);
    wait_until_quiet(&first);
    send_command_key(&first, "[");
    driver_wait_for(&first, program->is_tmux ? "[0/" : "Copy mode");
    terminal_send(&first, "q");
    sync_with_server(&first);
    assert_game_responds(&first);

    terminal_resize(&first, 100, 30);
    driver_wait_for_status_below(&first, 24);
    wait_until_quiet(&first);
    assert_game_responds(&first);

    driver_type(&first, "\032", "Stopped");
    terminal_send(&first, "fg\r");
    driver_wait_until_gone(&first, "Stopped");
    assert_game_responds(&first);
    wait_until_quiet(&first);

    attach(
        &second,
        (TerminalSetup){
            .cols = 100, .rows = 30, .kbit = 1000, .round_trip_ms = 60, .profile = PROFILE_PLAIN});
    assert_game_responds(&second);
    terminal_end(&first);
    assert_game_responds(&second);
    wait_until_quiet(&second);
    send_command_key(&second, "d");
    driver_wait_for_exit(&second);
    terminal_end(&second);

    attach(&first, (TerminalSetup){0});
    assert_game_responds(&first);
    terminal_end(&first);
}
END_TEST

static bool has_passthrough(const char *value)
{
    char script[PATH_CAPACITY];

    path_format(script, "v=$(" TMUX "show -pqv allow-passthrough) && [ \"$v\" = '%s' ]", value);
    return succeeds(script);
}

/* The emulator gives tmux no name, so even under tmux 3.6 the game asks past it for one. */
START_TEST(allow_passthrough_is_put_back_on_every_way_out)
{
    static const struct {
        const char *value; /* that the user has set */
        const char *keys, *script;
    } exits[] = {
        {.value = "", .keys = "\003"},
        {.value = "", .script = "kill -TERM $(cat pid)"},
        {.value = "", .script = "kill -SEGV $(cat pid)"},
        {.value = "", .script = "kill -KILL $(cat pid)"},
        {.value = "", .keys = "\032"},
        {.value = "off", .keys = "\003"},
        {.value = "on", .keys = "\003"},
    };
    char script[PATH_CAPACITY];
    Terminal terminal;

    start_multiplexer(&terminal, _i, (TerminalSetup){0});
    for (int i = 0; i < COUNT_OF(exits); i++) {
        ck_assert(succeeds(TMUX "respawn-pane -k 'ulimit -c 0; exec " SHELL "'"));
        driver_wait_until_gone(&terminal, "status");
        path_format(script, TMUX "set -p allow-passthrough %s", exits[i].value);
        ck_assert(exits[i].value[0] == '\0' || succeeds(script));
        driver_type(&terminal, "sh play; echo sta''tus\r", "Health");
        AWAIT(&terminal, has_passthrough("on"));
        if (exits[i].keys != NULL)
            terminal_send(&terminal, exits[i].keys);
        else
            ck_assert(succeeds(exits[i].script));
        driver_wait_for(&terminal, "status");
        AWAIT(&terminal, has_passthrough(exits[i].value));
    }
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_terminal_that_ignores_colour_queries_is_asked_past_tmux)
{
    Terminal terminal;

    start_multiplexer(&terminal, _i, (TerminalSetup){.profile = PROFILE_PLAIN});
    driver_type(&terminal, "sh play; echo status $?; cat >typed\r", "Health");
    AWAIT(&terminal, (turn(&terminal), terminal.emulator.receipts >= 10));
    driver_type(&terminal, "\003", "status 0");
    assert_nothing_was_typed(&terminal);
    terminal_end(&terminal);
}
END_TEST

START_TEST(tmux_is_sent_24_bit_colour_only_if_its_client_has_it)
{
    static const char diagnose[] = "clear; \"$DIMHALL\" --diagnose; echo status $?\r";
    const TerminalSetup tall = {.cols = 100, .rows = 40};
    TerminalSetup with_terminfo = tall;
    Terminal terminal;

    start_multiplexer(&terminal, _i, tall);
    driver_type(&terminal, diagnose, "status 0");
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "256, stock palette");
    driver_type(&terminal, "clear; echo detach''ing\r", "detaching");
    send_command_key(&terminal, "d");
    driver_wait_for_exit(&terminal);
    terminal_end(&terminal);

    /* As in kitty's own entry. The rest is cut to the 4096 bytes that any ncurses reads. */
    fixture_write("rgb.ti", "rgb|with 24-bit colour,\n"
                            " setrgbf=\\E[38;2;%p1%d;%p2%d;%p3%dm,\n"
                            " setrgbb=\\E[48;2;%p1%d;%p2%d;%p3%dm,\n"
                            " initc@, sgr@, use=xterm-256color,\n");
    ck_assert(succeeds("tic -x -o terminfo rgb.ti"));
    with_terminfo.environment[0] = "TERM=rgb";
    with_terminfo.environment[1] = "TERMINFO=terminfo";
    attach(&terminal, with_terminfo);
    driver_wait_for(&terminal, "detaching");
    driver_type(&terminal, diagnose, "status 0");
    ck_assert(!driver_sees(&terminal, "stock palette") && driver_sees(&terminal, "24-bit"));
    terminal_end(&terminal);
}
END_TEST

/* Stands in for the multiplexer in the game's PATH, and leaves a file once it has pressed. */
static void write_prefix_witness(void)
{
    char path[PATH_CAPACITY];

    path_format(path, "bin/%s", program->name);
    ck_assert_int_eq(mkdir("bin", 0700), 0);
    fixture_write(path, "#!/bin/sh\n"
                        "PATH=${PATH#bin:}\n"
                        "\"${0##*/}\" \"$@\" || exit\n"
                        "case $* in *'-T prefix' | '-X command') : >pressed ;; esac\n");
    ck_assert_int_eq(chmod(path, 0700), 0);
}

START_TEST(a_prefix_that_a_receipt_has_used_up_is_pressed_again)
{
    Terminal terminal;

    start_multiplexer(&terminal, _i, (TerminalSetup){0});
    write_prefix_witness();
    driver_type(&terminal, "PATH=bin:$PATH sh play\r", "Health");
    driver_show_position(&terminal);
    wait_until_quiet(&terminal);
    hold_a_receipt(&terminal);
    press_prefix(&terminal);
    terminal_release_answers(&terminal);

    /* A receipt for a colour, as in tmux 3.6, is no keystroke, and leaves the prefix alone. */
    if (program->directory_variable == NULL)
        AWAIT(&terminal, file_exists("pressed"));
    wait_until_quiet(&terminal);
    terminal_send(&terminal, "c");
    driver_wait_until_gone(&terminal, "Health");
    terminal_end(&terminal);
}
END_TEST

START_TEST(the_mouse_turns_and_fires_through_tmux)
{
    Terminal terminal;

    start_multiplexer(&terminal, _i, (TerminalSetup){0});
    driver_type(&terminal, "sh play --mouse\r", "Health");
    driver_show_position(&terminal);
    AWAIT(&terminal, terminal.emulator.modes[1003] && terminal.emulator.modes[1006]);
    driver_type(&terminal, "\033[<35;21;5M\033[<35;61;5M", " 90 deg");
    driver_type(&terminal, "\033[<0;61;5M", "Shot  6");
    driver_type(&terminal, "\033[<0;61;5m\033[<65;61;5M", "Pole");
    terminal_end(&terminal);
}
END_TEST

static bool is_installed(const Program *candidate)
{
    char text[PATH_CAPACITY];

    /* The tests read allow-passthrough, which came with tmux 3.3. */
    if (candidate->directory_variable != NULL)
        path_format(text, "\"${%s:?}/tmux\" -V", candidate->directory_variable);
    else if (candidate->is_tmux)
        path_format(text, "tmux -V | grep -Ev ' ([12]\\.|3\\.[012]([^0-9]|$))'");
    else
        path_format(text, "command -v %s", candidate->name);
    return succeeds(text);
}

static void add_tests_in(TCase *cases, int index)
{
    const TTest *const tests[] = {
        receipts_come_from_beyond_the_multiplexer,
        no_receipt_reaches_the_shell_after_the_game,
        a_game_that_starts_hidden_types_nothing_into_the_window_that_is_shown,
        the_game_outlasts_copy_mode_resizing_suspension_and_other_clients,
        a_prefix_that_a_receipt_has_used_up_is_pressed_again,
    };

    for (int i = 0; i < COUNT_OF(tests); i++)
        tcase_add_loop_test(cases, tests[i], index, index + 1);
    if (programs[index].is_tmux) {
        tcase_add_loop_test(
            cases, a_turn_on_a_slow_link_slides_and_erases_through_tmux_and_leaves_nothing_behind,
            index, index + 1);
        tcase_add_loop_test(cases, the_mouse_turns_and_fires_through_tmux, index, index + 1);
        tcase_add_loop_test(cases, allow_passthrough_is_put_back_on_every_way_out, index,
                            index + 1);
        tcase_add_loop_test(cases, tmux_is_sent_24_bit_colour_only_if_its_client_has_it, index,
                            index + 1);
    }
    if (programs[index].directory_variable != NULL)
        tcase_add_loop_test(cases, a_terminal_that_ignores_colour_queries_is_asked_past_tmux, index,
                            index + 1);
}

TEST_SUITE("multiplexer", cases)
{
    for (int i = 0; i < COUNT_OF(programs); i++) {
        if (is_installed(&programs[i]))
            add_tests_in(cases, i);
        else
            runner_skip(programs[i].name, programs[i].need);
    }
}
