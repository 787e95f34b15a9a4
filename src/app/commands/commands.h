/* What the program can be asked to do. Each is defined in the file that has its name. */
#ifndef DIMHALL_APP_COMMANDS_COMMANDS_H
#define DIMHALL_APP_COMMANDS_COMMANDS_H

#include "app/options.h"

#include <stdlib.h>

/* Prints a failure on standard error, and gives the exit status that goes with it. */
static inline int exit_with_error(const Error *error)
{
    fprintf(stderr, "dimhall: %s\n", error->text);
    return EXIT_FAILURE;
}

/* For an error that begins with its file and line, which is where editors look for them. */
static inline int exit_with_file_error(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAILURE;
}

/*
 * Plays in the terminal: from the title, on a level, from a save, in a room or as a spectator.
 * Returns the exit status, having printed any failure.
 */
int command_play_run(const Options *options, const Paths *paths, const Settings *settings);

/*
 * --check validates each floor and prints a line about it, and --print-map prints its grid as it
 * was read. Warnings and errors go to standard error. True if all the floors were good.
 */
bool command_survey_run(const Options *options, const Paths *paths);

/*
 * --cast films a recording as an asciicast of version 2, of $COLUMNS by $LINES or else 80x24.
 * `floor` is the only one to film, or 0 for all. Fails, leaving any file at `cast_path` as it was,
 * if the recording cannot be read, does not hold or lacks that floor.
 */
bool command_cast_run(const char *cast_path, const char *recording_path, int floor,
                      const Paths *paths, const Settings *settings, Error *error);

/*
 * --diagnose prints what the terminal and the link can do, and what would improve each. Fails if
 * there is no usable terminal.
 */
bool command_diagnose_run(const Settings *settings, Error *error);

/*
 * --scores prints a board, or all if `board` is empty, as tab-separated lines or as a page. Bad
 * lines of the log are told of on standard error. Fails if the log cannot be read, or no board has
 * had or could have that name.
 */
bool command_scores_run(FILE *stream, const char *board, bool as_html, const Paths *paths,
                        Error *error);

/* --who prints the games being played, as tab-separated lines under a header. */
void command_who_run(FILE *stream, const Paths *paths);

#endif
