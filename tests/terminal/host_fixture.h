/* A host in the directory "game", and visitors to it, with no sshd. */
#ifndef DIMHALL_TESTS_TERMINAL_HOST_FIXTURE_H
#define DIMHALL_TESTS_TERMINAL_HOST_FIXTURE_H

#include "terminal/game_driver.h"

/* What sshd would set for each visitor. */
#define AS_ADA "SSH_USER_AUTH=ada"
#define AS_BOB "SSH_USER_AUTH=bob"
#define AS_GUEST "SSH_USER_AUTH=guest"

/* Makes the directory, and the files that name the visitors' keys. */
void host_fixture_set_up(void);

/* Copies what a directory of tests/released holds into `directory`. */
void host_fixture_copy_released(const char *name, const char *directory);

/* Waits for the title, in a terminal that reports releases. `option` may be NULL. */
void host_fixture_visit(Terminal *terminal, const char *auth, const char *option);

#endif
