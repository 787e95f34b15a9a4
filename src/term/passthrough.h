/* Sends a control sequence through tmux or GNU screen to the terminal beyond it. */
#ifndef DIMHALL_TERM_PASSTHROUGH_H
#define DIMHALL_TERM_PASSTHROUGH_H

#include "term/output/output_queue.h"
#include "term/probe/terminal_table.h"

/* With any other multiplexer, or none, the bytes are queued as they are. They contain no ST. */
void passthrough_add(OutputQueue *output, Multiplexer multiplexer, const char *bytes);

#endif
