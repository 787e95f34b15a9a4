/* Talks to the tmux or screen that this process runs in, by running it and waiting for it. */
#ifndef DIMHALL_TERM_TMUX_H
#define DIMHALL_TERM_TMUX_H

#include "term/probe/terminal_table.h"

#include <sys/types.h>

typedef struct {
    bool is_known;     /* false if tmux could not be asked */
    int version;       /* as terminal_version_number gives it */
    bool has_keyboard; /* the pane is the active one of its window, and not in copy mode */
    int viewers;       /* clients that show its window */

    /* Of the client that was used last. */
    int client_pid;
    bool spans_client; /* the pane is as wide as its terminal, and no taller */
    bool has_truecolour;
    bool erases_in_colour; /* so tmux passes ECH on, and does not turn it into spaces */
    TerminalIdentity terminal;
} TmuxState;

/* Starts zeroed. */
typedef struct {
    pid_t guard; /* the process that will undo it, or 0 */
    int fd;
} TmuxPassthrough;

/* `previous` is the last result, or zeroed; it saves asking again about the same client. */
TmuxState tmux_read_state(const TmuxState *previous);

/* Has tmux or GNU screen take the next key as if its prefix had just been pressed. */
void multiplexer_press_prefix(Multiplexer multiplexer);

/*
 * Turns on the pane's allow-passthrough, unless it is on. A child process puts the option back at
 * tmux_forbid_passthrough, or when this process ends, however it ends.
 */
void tmux_allow_passthrough(TmuxPassthrough *passthrough);
void tmux_forbid_passthrough(TmuxPassthrough *passthrough);

#endif
