/* Asks on the terminal, before play begins, how each maze that is in doubt is to be read. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_ASK_H
#define DIMHALL_APP_COMMANDS_COMMAND_ASK_H

#include "campaign/paths.h"

/*
 * Adds the answers to `answers`, which is the list that `paths` has, and stores them. With
 * `is_anew` it asks again what has been answered before. Without a terminal, or with a legend, it
 * asks nothing. False if the player gave no answer.
 */
bool command_ask_about(const char *source, const Paths *paths, MazeAnswers *answers, bool is_anew);

#endif
