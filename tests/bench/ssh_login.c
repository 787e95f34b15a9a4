/* Sets up, runs and removes a private sshd and the slow link to it. */
#include "bench/ssh_login.h"

#include "base/file.h"
#include "bench/slow_pipe.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LINK_TIMEOUT_SECONDS = 60 };

static const char sshd[] = "/usr/sbin/sshd";
static const char ssh[] = "/usr/bin/ssh";

static const char make_files[] = "set -e\n"
                                 "ssh-keygen -q -t ed25519 -N '' -f host_key\n"
                                 "ssh-keygen -q -t ed25519 -N '' -f user_key\n"
                                 "echo \"bench $(cat host_key.pub)\" >known_hosts\n"
                                 "mkfifo up down\n"
                                 "cat >sshd_config <<END\n"
                                 "HostKey $PWD/host_key\n"
                                 "AuthorizedKeysFile $PWD/user_key.pub\n"
                                 "StrictModes no\n"
                                 "UsePAM no\n"
                                 "PermitUserRC no\n"
                                 "ForceCommand cd $PWD && exec /bin/sh ./start\n"
                                 "END\n"
                                 "cat >ssh_config <<END\n"
                                 "ProxyCommand /bin/sh -c 'cat $PWD/down & exec cat >$PWD/up'\n"
                                 "IdentityFile $PWD/user_key\n"
                                 "UserKnownHostsFile $PWD/known_hosts\n"
                                 "IdentitiesOnly yes\n"
                                 "IdentityAgent none\n"
                                 "BatchMode yes\n"
                                 "END\n"
                                 "printf '%s\\n' \"$1\" >start\n";

const char *ssh_login_missing(void)
{
    if (!file_exists(ssh))
        return ssh;
    if (!file_exists(sshd))
        return sshd;
    return getuid() == 0 && !file_exists("/run/sshd") ? "/run/sshd" : NULL;
}

/* The script gets `argument` as $1. True if it succeeds. */
static bool run_script(const char *directory, const char *script, const char *argument)
{
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        if (chdir(directory) == 0)
            execl("/bin/sh", "sh", "-c", script, "sh", argument, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static void remove_directory(const char *directory)
{
    run_script("/", "rm -r \"$1\"", directory);
}

/* Starts one direction of the link, and makes its far end the standard input or output. */
static void attach_link(int standard_fd, const SshSetup *setup)
{
    const bool is_up = standard_fd == STDIN_FILENO;
    int ends[2];

    if (pipe(ends) != 0)
        _exit(EXIT_FAILURE);

    const int server_end = ends[is_up ? 0 : 1];
    const int link_end = ends[is_up ? 1 : 0];
    if (fork() == 0) {
        close(server_end);
        close(STDIN_FILENO);
        alarm(LINK_TIMEOUT_SECONDS);

        const int from = is_up ? open("up", O_RDONLY) : link_end;
        const int to = is_up ? link_end : open("down", O_WRONLY);
        if (from >= 0 && to >= 0)
            slow_pipe_copy(from, to, setup->kbit, MILLISECONDS(setup->round_trip_ms) / 2);
        _exit(EXIT_SUCCESS);
    }
    dup2(server_end, standard_fd);
    close(server_end);
    close(link_end);
}

/* Returns when sshd and both directions of the link have ended. */
static void serve(const SshSetup *setup)
{
    attach_link(STDIN_FILENO, setup);
    attach_link(STDOUT_FILENO, setup);

    /* Ctrl-C ends the link, and so ssh and sshd. This process must outlast it, to clean up. */
    setsid();
    if (fork() == 0) {
        execl(sshd, sshd, "-i", "-f", "sshd_config", "-E", "sshd.log", (char *)NULL);
        _exit(EXIT_FAILURE);
    }

    /* Held open here, the pipes would never end. */
    const int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    while (wait(NULL) > 0)
        continue;
}

static void run_server(const char *directory, const SshSetup *setup)
{
    if (chdir(directory) == 0)
        serve(setup);
    run_script(directory, setup->stop, NULL);
    remove_directory(directory);
    _exit(EXIT_SUCCESS);
}

bool ssh_login_start(SshLogin *login, const SshSetup *setup)
{
    /* The build tree's path may be too long for a socket. */
    char directory[] = "/tmp/dimhall-bench-XXXXXX";
    char config[PATH_CAPACITY];

    if (mkdtemp(directory) == NULL)
        return false;
    login->server = run_script(directory, make_files, setup->start) ? fork() : -1;
    if (login->server == 0)
        run_server(directory, setup);
    if (login->server < 0) {
        remove_directory(directory);
        return false;
    }
    path_join(config, directory, "ssh_config");
    terminal_start(
        &login->terminal,
        (TerminalSetup){.program = ssh,
                        .arguments = {"-F", config, setup->compresses ? "-Ct" : "-t", "bench"},
                        .cols = setup->cols,
                        .rows = setup->rows,
                        .profile = PROFILE_PLAIN,
                        .model = setup->model});
    return true;
}

void ssh_login_end(SshLogin *login)
{
    terminal_end(&login->terminal);
    waitpid(login->server, NULL, 0);
}
