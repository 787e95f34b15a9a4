/* Parses the command line, and prints --help. */
#ifndef DIMHALL_APP_OPTIONS_H
#define DIMHALL_APP_OPTIONS_H

#include "base/date.h"
#include "campaign/run.h"
#include "config/settings.h"

#include <stdio.h>

enum { EXIT_USAGE = 2 };

/* What the program has been asked to do. */
typedef enum {
    TASK_PLAY,
    TASK_DUMP,
    TASK_CHECK,
    TASK_PRINT_MAP,
    TASK_DIAGNOSE,
    TASK_HEADLESS,
    TASK_GENERATE,
    TASK_CAST,
    TASK_PACK,
    TASK_SCORES,
    TASK_WHO,
    TASK_ADMIN,
    TASK_HELP,
    TASK_VERSION,
} Task;

typedef struct {
    Task task;
    char **levels; /* borrowed from argv; with TASK_ADMIN, the words of a command */
    int level_count;

    bool has_setting[SETTING_COUNT];
    int setting_values[SETTING_COUNT]; /* where `has_setting` is true */
    const char *sound_command;         /* borrowed from argv, or NULL */
    const char *name;                  /* the player's; borrowed from argv, or NULL */

    int floor; /* 0 if not given */
    bool has_skill;
    int skill; /* DEFAULT_SKILL if not given */
    bool has_seed;
    int seed;     /* 0 if not given */
    bool resumes; /* --continue */
    bool autoplay;
    bool strict;
    bool wants_html;
    char legend[LEGEND_CAPACITY]; /* of --legend and --grid, as mark_legend.h has it; or empty */
    bool has_legend, asks_anew;

    RunKind kind; /* RUN_LEVELS without --descent or --daily */
    Date date;    /* of --daily */

    /* Each is borrowed from argv, or NULL. The last two are empty if they came with no value. */
    const char *record_path, *replay_path, *cast_path, *edit_path, *pack_path;
    const char *board, *watched_name;

    const char *rooms_directory;   /* a directory; borrowed from argv, or NULL */
    const char *hosted_directory;  /* a directory; borrowed from argv, or NULL */
    const char *player_variable;   /* of --player-from; borrowed from argv, or NULL */
    char room[ROOM_NAME_CAPACITY]; /* the one to join; empty without --join */
    GameMode mode;                 /* GAME_SOLO if not given */
    int max_players, idle_seconds; /* 0 if not given */

    int dump_cols, dump_rows;
    bool has_position; /* --at gave `position` and `facing` */
    Vec position;
    Angle facing;
} Options;

/* Fails on wrong usage. It may reorder `argv`. */
bool options_parse(Options *options, int argc, char **argv, Error *error);

/* The option that asks for a task, which is not TASK_PLAY. */
const char *options_name_task(Task task);

/* Replaces each of the settings that the command line gives. */
void options_override(const Options *options, Settings *settings);

void options_print_help(FILE *stream);

#endif
