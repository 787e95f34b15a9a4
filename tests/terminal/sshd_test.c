/* The hosting recipe that is installed, run by a private sshd on loopback. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include "room/client.h"
#include "terminal/program_run.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char sshd[] = "/usr/sbin/sshd";
static const char ssh[] = "/usr/bin/ssh";
static const char recipe[] = "sshd-dimhall.conf";

/* The account exists only in a mount namespace of sshd's own, with this user's id. */
static const char with_guest_account[] =
    "mount --bind passwd /etc/passwd && mount --bind shadow /etc/shadow && "
    "exec /usr/sbin/sshd -i -f sshd_config -E sshd.log";

static bool has_guest_account;
static char test_directory[PATH_CAPACITY];
static pid_t server;
static int port;

static void make_key(const char *name)
{
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        execlp("ssh-keygen", "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", name, NULL);
        _exit(EXIT_FAILURE);
    }
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(status, 0);
}

/* Takes the comment sign off the recipe's line that begins with `first`, and those that follow. */
static void uncomment(const char *first, int line_count)
{
    char *text = strdup(fixture_read(recipe));
    char *line = strstr(text, first);

    ck_assert_ptr_nonnull(line);
    for (int i = 0; i < line_count; i++, line = strchr(line, '\n') + 1) {
        ck_assert_int_eq(*line, '#');
        *line = ' ';
    }
    fixture_write(recipe, text);
    free(text);
}

static void write_recipe(bool open_to_all, const char *options)
{
    const char *user = getpwuid(getuid())->pw_name;
    char text[PATH_CAPACITY];

    path_format(text, "%s/src/packaging/%s.in", getenv("DIMHALL_SOURCE"), recipe);
    fixture_write(recipe, fixture_read(text));
    if (has_guest_account)
        uncomment("#Match User guest", 4);
    if (open_to_all)
        uncomment("#    AuthorizedKeysCommand ", 2);

    path_format(text, "User %s", user);
    fixture_replace(recipe, "User play", text);
    path_format(text, "%s --hosted=%s/game %s", getenv("DIMHALL"), test_directory, options);
    fixture_replace(recipe, "@bindir@/dimhall --hosted=/var/lib/dimhall", text);
    path_format(text, "%s/ada.pub", test_directory);
    fixture_replace(recipe, "/etc/ssh/dimhall_keys", text);
    if (open_to_all && getuid() != 0)
        fixture_replace(recipe, "nobody", user);
}

/* The recipe is included first, as from Debian's sshd_config.d. */
static void write_server_config(void)
{
    FILE *config = fopen("sshd_config", "w");

    fprintf(config, "Include %s/%s\n", test_directory, recipe);
    fprintf(config, "HostKey %s/host\nStrictModes no\nPermitRootLogin yes\nUsePAM no\n",
            test_directory);
    fclose(config);
}

/* Starts an sshd for each connection, as inetd does, so that the test can pick a free port. */
static void serve(int listener)
{
    for (int fd = -1; (fd = accept(listener, NULL, NULL)) >= 0; close(fd)) {
        if (fork() != 0)
            continue;
        dup2(fd, STDIN_FILENO);
        dup2(fd, STDOUT_FILENO);
        if (has_guest_account)
            execlp("unshare", "unshare", "--mount", "sh", "-c", with_guest_account, NULL);
        else
            execl(sshd, sshd, "-i", "-f", "sshd_config", "-E", "sshd.log", NULL);
        break;
    }
    _exit(EXIT_FAILURE);
}

static void start_server(bool open_to_all, const char *options)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);

    ck_assert_ptr_nonnull(getcwd(test_directory, sizeof test_directory));
    ck_assert_int_eq(mkdir("game", 0700), 0);
    make_key("host");
    make_key("ada");
    make_key("bob");
    write_recipe(open_to_all, options);
    write_server_config();
    ck_assert_int_eq(bind(listener, (struct sockaddr *)&address, size), 0);
    ck_assert_int_eq(listen(listener, 4), 0);
    ck_assert_int_eq(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    port = ntohs(address.sin_port);
    server = fork();
    if (server == 0)
        serve(listener);
    close(listener);

    FILE *config = fopen("ssh_config", "w");
    fprintf(config,
            "HostName 127.0.0.1\nPort %d\nBatchMode yes\nIdentitiesOnly yes\nIdentityAgent none\n"
            "UserKnownHostsFile known\nStrictHostKeyChecking no\nLogLevel INFO\nSendEnv LANG\n",
            port);
    fclose(config);
}

static void stop_server(void)
{
    kill(server, SIGKILL);
    waitpid(server, NULL, 0);
}

static void log_in(Terminal *terminal, const char *key, const char *option, const char *command)
{
    terminal_start(terminal, (TerminalSetup){.program = ssh,
                                             .arguments = {"-Fssh_config", "-i", key, option,
                                                           "game", command}});
}

START_TEST(an_invited_key_gets_the_game_and_nothing_else)
{
    char text[PATH_CAPACITY];
    Terminal terminal;

    start_server(false, "");
    log_in(&terminal, "bob", "-t", NULL);
    driver_wait_for(&terminal, "Permission denied");
    terminal_end(&terminal);

    path_format(text, "-W127.0.0.1:%d", port);
    log_in(&terminal, "ada", text, NULL);
    driver_wait_for(&terminal, "administratively prohibited");
    terminal_end(&terminal);

    path_format(text, "touch %s/owned", test_directory);
    log_in(&terminal, "ada", "-t", text);
    driver_wait_for(&terminal, "lamp-");
    driver_type(&terminal, "\033[13u", "Lantern");
    driver_type(&terminal, "\033[13u", "Health 100");
    terminal_end(&terminal);

    log_in(&terminal, "ada", "-t", NULL);
    driver_wait_for(&terminal, "Continue");
    terminal_end(&terminal);
    ck_assert(!file_exists("owned"));
    stop_server();
}
END_TEST

static bool has_in_sights(Terminal *terminal, const char *name)
{
    enum { SLACK_COLS = 16 };
    const int cols = terminal->emulator.cols;
    const char *screen = emulator_text(&terminal->emulator);
    const char *tag = strstr(screen, name);

    if (tag == NULL)
        return false;

    const int row = (int)(tag - screen) / (cols + 1);
    const int col = (int)(tag - screen) % (cols + 1);
    return row < terminal->emulator.rows / 2 && abs(col - cols / 2) < SLACK_COLS;
}

/* Holds fire, and turns whenever the name is not near the middle, until the feed has that line. */
static void hunt(Terminal *terminal, const char *name, const char *feed_line)
{
    bool turning = false;

    terminal_send(terminal, "\033[32u");
    for (const Micros since = clock_now(); !driver_sees(terminal, feed_line);) {
        if (turning == has_in_sights(terminal, name)) {
            turning = !turning;
            terminal_send(terminal, turning ? "\033[C" : "\033[1;1:3C");
        }
        driver_wait_step(terminal, since, feed_line);
    }
    terminal_send(terminal, "\033[32;1:3u\033[1;1:3C");
    driver_sync(terminal);
}

START_TEST(any_two_keys_shoot_each_other_and_one_is_killed_and_comes_back)
{
    static Client bystanders[2]; /* so that no bot comes to spoil the duel */
    const RoomDirectory room_directory = {.directory = "game/rooms"};
    char options[PATH_CAPACITY];
    Terminal ada;
    Terminal bob;
    Error error;
    Connection connection;

    fixture_write("pit.map", "dimhall-map 1\np = item powder\ngrid\npp\npp\n");
    ck_assert_ptr_nonnull(getcwd(test_directory, sizeof test_directory));
    path_format(options, "--join --mode=deathmatch --skill=4 --name=duel %s/pit.map",
                test_directory);
    start_server(true, options);
    log_in(&ada, "ada", "-t", NULL);
    driver_wait_for(&ada, "Frags");
    log_in(&bob, "bob", "-t", NULL);
    driver_wait_for(&bob, "Frags");
    for (int i = 0; i < COUNT_OF(bystanders); i++) {
        ck_assert_int_eq(room_directory_connect(&room_directory, "hall", &connection, &error),
                         CONNECT_OK);
        client_start(&bystanders[i], &connection, fixture_paths(),
                     message_with_text(MESSAGE_HELLO, 0, "post"));
    }

    hunt(&ada, "duel2", "duel put out duel2");
    hunt(&bob, "duel", "duel2 put out duel");

    kill(ada.program, SIGKILL);
    driver_wait_for(&bob, "duel has left");
    terminal_end(&ada);
    log_in(&ada, "ada", "-t", NULL);
    driver_wait_for(&ada, "Frags");
    driver_wait_for(&bob, "duel has arrived");
    terminal_end(&ada);
    terminal_end(&bob);
    stop_server();
}
END_TEST

/* Every terminal must be read, or a player's would stall and pause its game. */
static void wait_on_all(Terminal terminals[3], int index, const char *text)
{
    for (const Micros since = clock_now(); !driver_sees(&terminals[index], text);) {
        for (int i = 0; i < 3; i++)
            terminal_step(&terminals[i]);
        driver_wait_step(&terminals[index], since, text);
    }
}

static void begin_daily(Terminal *terminal, const char *key)
{
    log_in(terminal, key, "-t", NULL);
    driver_click(terminal, "Daily descent");
    driver_click(terminal, "Begin");
    driver_wait_for(terminal, "One life");
}

static void quit(Terminal *terminal)
{
    terminal_send(terminal, "\003");
    driver_wait_for_exit(terminal);
    terminal_end(terminal);
}

/* While the day lasts, only one whose own try is over may watch. */
static void end_daily_of(Terminal *terminal, const char *key)
{
    begin_daily(terminal, key);
    quit(terminal);

    char *line = strdup(fixture_read("game/scores.log"));
    line[strcspn(line, "\n") + 1] = '\0';
    fixture_write("game/scores.log", line);
    free(line);
    fixture_replace("game/scores.log", "result=unfinished\tranked=yes", "result=died\tranked=no");
}

START_TEST(two_keys_play_the_daily_while_a_third_watches_and_the_winner_can_be_replayed)
{
    enum { ADA, BOB, EVE };
    char words[PATH_CAPACITY];
    Terminal terminals[3];

    start_server(true, "--mouse");
    make_key("eve");
    end_daily_of(&terminals[EVE], "eve");
    log_in(&terminals[EVE], "eve", "-t", NULL);
    driver_click(&terminals[EVE], "Watch");
    begin_daily(&terminals[ADA], "ada");
    begin_daily(&terminals[BOB], "bob");
    wait_on_all(terminals, EVE, ", Depth 1");
    driver_click(&terminals[EVE], ", Depth 1");
    wait_on_all(terminals, ADA, "1 watching");
    terminal_send(&terminals[EVE], "\033[C\033[1;1:3C");
    wait_on_all(terminals, BOB, "1 watching");
    terminal_send(&terminals[BOB], "\033[32u\033[32;1:3u");
    wait_on_all(terminals, EVE, "Shot  7");
    quit(&terminals[ADA]);
    quit(&terminals[BOB]);

    driver_wait_for(&terminals[EVE], "can no longer be watched");
    driver_type(&terminals[EVE], "\033[13u", "Nobody else");
    driver_click(&terminals[EVE], "Back");
    driver_click(&terminals[EVE], "Best scores");
    driver_wait_for(&terminals[EVE], " 2        0  lamp-");
    driver_click(&terminals[EVE], " 1        0  lamp-");
    driver_wait_for(&terminals[EVE], "THE END");
    quit(&terminals[EVE]);

    const char *path =
        strstr(run_program_output("--hosted=game --scores=daily"), "game/recordings/");
    ck_assert_ptr_nonnull(path);
    path_format(words, "--headless --replay=%.*s", (int)strcspn(path, "\n"), path);
    ASSERT_CONTAINS(run_program_output(words), "result=quit ticks=");
    stop_server();
}
END_TEST

static const struct {
    const char *option;
    bool is_utf8, has_colour;
} environments[] = {
    {"-oSetEnv=UNRELATED=1", true, true},
    {"-oSetEnv=NO_COLOR=1", true, false},
    {"-oSetEnv=LANG=C", false, true},
};

static bool shows_colour(const Emulator *emulator)
{
    for (int col = 1; col < emulator->cols; col++) {
        if (emulator_cell(emulator, col, emulator->rows - 2).fg !=
            emulator_cell(emulator, 0, emulator->rows - 2).fg)
            return true;
    }
    return false;
}

START_TEST(the_recipe_passes_on_the_locale_and_no_color)
{
    Terminal terminal;

    start_server(false, "--floor=1");
    fixture_replace("ssh_config", "SendEnv LANG\n", "");
    log_in(&terminal, "ada", environments[_i].option, NULL);
    driver_wait_for(&terminal, "Health 100");
    driver_type(&terminal, "p", "Resume");
    ck_assert_int_eq(!driver_sees(&terminal, "+----"), environments[_i].is_utf8);
    ck_assert_int_eq(shows_colour(&terminal.emulator), environments[_i].has_colour);
    terminal_end(&terminal);
    stop_server();
}
END_TEST

START_TEST(a_visitor_with_no_key_gets_in_as_a_guest)
{
    FILE *passwd = fopen("passwd", "w");
    Terminal terminal;

    fprintf(passwd, "%sguest:x:%d:%d::/:/bin/sh\n", fixture_read("/etc/passwd"), (int)getuid(),
            (int)getgid());
    fclose(passwd);
    fixture_write("shadow", "guest::20000::::::\n");
    has_guest_account = true;
    start_server(false, "");
    log_in(&terminal, "/dev/null", "-lguest", NULL);
    driver_wait_for(&terminal, "Guest, no saves");
    terminal_end(&terminal);
    stop_server();
}
END_TEST

static bool can_make_namespace(void)
{
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        close(STDERR_FILENO);
        execlp("unshare", "unshare", "--mount", "mount", "--bind", "/dev/null", "/etc/shadow",
               NULL);
        _exit(EXIT_FAILURE);
    }
    return waitpid(child, &status, 0) == child && status == 0;
}

TEST_SUITE("sshd", cases)
{
    if (!file_exists(sshd) || !file_exists(ssh) || (getuid() == 0 && !file_exists("/run/sshd"))) {
        runner_skip("every test", "ssh, sshd and, as root, /run/sshd");
        return;
    }
    tcase_add_test(cases, an_invited_key_gets_the_game_and_nothing_else);
    tcase_add_test(cases, any_two_keys_shoot_each_other_and_one_is_killed_and_comes_back);
    tcase_add_test(cases,
                   two_keys_play_the_daily_while_a_third_watches_and_the_winner_can_be_replayed);
    ADD_FOR_EACH(cases, the_recipe_passes_on_the_locale_and_no_color, environments);
    if (can_make_namespace())
        tcase_add_test(cases, a_visitor_with_no_key_gets_in_as_a_guest);
    else
        runner_skip("a visitor with no key", "root and unshare");
}
