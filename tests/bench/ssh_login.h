/*
 * A real ssh in a terminal, logged in to a real sshd over a slow link. The keys and settings are
 * made for the one login, in a private directory. The link is two FIFOs, so nothing listens.
 */
#ifndef DIMHALL_TESTS_BENCH_SSH_LOGIN_H
#define DIMHALL_TESTS_BENCH_SSH_LOGIN_H

#include "support/terminal.h"

typedef struct {
    int cols, rows, kbit, round_trip_ms;
    bool compresses; /* as ssh -C does */
    const TerminalModel *model;

    /* Shell scripts, which run in the private directory. */
    const char *start; /* is what the login runs */
    const char *stop;  /* runs once the link has closed, even if the benchmark was interrupted */
} SshSetup;

typedef struct {
    Terminal terminal;
    pid_t server; /* runs the link and sshd, and cleans up after them */
} SshLogin;

/* Names what this machine lacks for a login, or gives NULL. */
const char *ssh_login_missing(void);

/* False, with nothing left to end, if the files cannot be made. The link closes after a minute. */
bool ssh_login_start(SshLogin *login, const SshSetup *setup);

/* Drops the connection, and waits until the private directory is gone. */
void ssh_login_end(SshLogin *login);

#endif
