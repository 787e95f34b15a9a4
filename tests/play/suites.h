/* The tests that run the real program on a pty. Each function adds those of one file. */
#ifndef DIMHALL_TESTS_PLAY_SUITES_H
#define DIMHALL_TESTS_PLAY_SUITES_H

#include "play/player.h"
#include "support/fixture.h"
#include "support/runner.h"

void command_tests(TCase *cases);
void screen_tests(TCase *cases);
void keys_tests(TCase *cases);
void manners_tests(TCase *cases);
void link_tests(TCase *cases);
void journey_tests(TCase *cases);
void together_tests(TCase *cases);
void hosted_tests(TCase *cases);
void sshd_tests(TCase *cases);

#endif
