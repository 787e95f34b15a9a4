/* The command line. */
#ifndef DIMHALL_APP_OPTIONS_H
#define DIMHALL_APP_OPTIONS_H

#include "config/settings.h"
#include "net/room_directory.h"

#include <stdio.h>

enum { EXIT_USAGE = 2 };

typedef enum {
    TASK_PLAY,
    TASK_DUMP,
    TASK_CHECK,
    TASK_DIAGNOSE,
    TASK_HEADLESS,
    TASK_HELP,
    TASK_VERSION
} Task;

typedef struct {
    Task task;
    char **levels; /* borrowed from argv */
    int level_count;

    int values[SETTING_COUNT];
    bool given[SETTING_COUNT];

    const char *sound_command; /* borrowed from argv, or NULL */

    int floor; /* 0 if not given */
    int skill;
    int seed;
    bool has_skill, seeded;
    bool resumes, autoplay, strict;

    const char *name; /* these three are borrowed from argv, or NULL */
    const char *rooms, *hosted;
    char room[ROOM_NAME_CAPACITY]; /* empty unless it joins one */
    GameMode mode;                 /* GAME_SOLO if not given */
    int max_players, idle_seconds; /* 0 if not given */

    int dump_cols, dump_rows;
    bool placed; /* by --at */
    Vec position;
    Angle facing;
} Options;

/* Fails on wrong usage. It may reorder `argv`. */
bool options_parse(Options *options, int argc, char **argv, Error *error);

/* Lays what was given over the settings. */
void options_override(const Options *options, Settings *settings);

void options_print_help(FILE *stream);

#endif
