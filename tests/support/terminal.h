/*
 * A terminal at the far end of a simulated link, with a program running on a pty. Like sshd, the
 * link queues up to 1 MiB without pushing back. libvterm keeps the screen. Nothing happens between
 * calls: time passes inside terminal_pump and the functions that wait.
 */
#ifndef DIMHALL_TESTS_SUPPORT_TERMINAL_H
#define DIMHALL_TESTS_SUPPORT_TERMINAL_H

#include "support/emulator.h"

#include <sys/types.h>
#include <termios.h>

enum { MAX_SETUP_STRINGS = 12 };

typedef struct {
    const char *program;                        /* $DIMHALL if NULL */
    const char *arguments[MAX_SETUP_STRINGS];   /* after the program's name */
    const char *level;                          /* the last argument, unless NULL */
    const char *environment[MAX_SETUP_STRINGS]; /* NAME=value to set, or NAME to unset */
    int cols, rows;                             /* 80x24 if both are 0 */
    int kbit, round_trip_ms;                    /* 0 for no limit and no delay */
    const TerminalModel *model;                 /* or NULL */
    Profile profile;
    bool ignores_hangup; /* as under nohup */
} TerminalSetup;

typedef struct Packet Packet;

typedef struct {
    Packet *first, *last;
    size_t bytes;
} PacketQueue;

typedef struct {
    TerminalSetup setup; /* `kbit` may be changed at any time */
    Emulator emulator;
    int master;  /* of the pty; -1 after a hang-up */
    pid_t shell; /* the program's parent, which stands in for a shell with job control */
    pid_t program;
    int reports; /* a pipe, on which the shell says how the program's state changes */
    int status;  /* the program's, as from wait() */
    int frame_count;
    bool stopped, ended;
    bool holds_answers; /* see terminal_hold_answers */

    struct termios settings_at_start;

    PacketQueue to_terminal, to_program, held_answers;
    Micros link_free_at; /* when all that the program has written will have left */
    int64_t bytes_written;
    Micros *frame_ages; /* from the end of a synchronized frame being written to its arrival */
} Terminal;

/*
 * Runs $DIMHALL. Unless the setup says otherwise it is silent, has a UTF-8 locale, and keeps its
 * settings and saves in ./dimhall.
 */
void terminal_start(Terminal *terminal, TerminalSetup setup);

/* Kills the program if it still runs. */
void terminal_end(Terminal *terminal);

/* Moves whatever is due in both directions, waiting a millisecond at most. */
void terminal_pump(Terminal *terminal);

/* Moves whatever is due in both directions, without waiting. */
void terminal_step(Terminal *terminal);

/* Pumps for a fixed time: for the benchmark alone, since a test waits for a condition. */
void terminal_run_for(Terminal *terminal, Micros duration);

/* The program gets the bytes half a round trip later. */
void terminal_send(Terminal *terminal, const char *bytes);

/* Keeps the emulator's answers back, as if the terminal had stopped reading. Keys still go. */
void terminal_hold_answers(Terminal *terminal);

/* Sends all that were kept back, in one piece, and keeps no more. */
void terminal_release_answers(Terminal *terminal);

/* Has every program that is started from now on keep its files in the working directory. */
void terminal_keep_files_here(void);
void terminal_resize(Terminal *terminal, int cols, int rows);

/* Closes the pty, as a dropped connection does. */
void terminal_hang_up(Terminal *terminal);

/* Continues a stopped program, as `fg` does. */
void terminal_continue(Terminal *terminal);

/* True when nothing is on its way in either direction. */
bool terminal_is_drained(const Terminal *terminal);

#endif
