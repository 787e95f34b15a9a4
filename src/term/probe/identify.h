/* Works out a terminal's name and capabilities from what it, and any beyond it, have said. */
#ifndef DIMHALL_TERM_PROBE_IDENTIFY_H
#define DIMHALL_TERM_PROBE_IDENTIFY_H

#include "term/input/event.h"
#include "term/probe/capabilities.h"
#include "term/tmux.h"

/* Takes an ANSWER_VERSION or an ANSWER_IDENTITY. */
void identify_take_answer(TerminalIdentity *identity, const Answer *answer);

/*
 * Sets the name, and the capabilities that follow from it. `outer` and `tmux` are zeroed unless
 * they are known. `palette_works` says that an entry that was set has read back the same.
 */
void identify_terminal(Capabilities *capabilities, const TerminalIdentity *identity,
                       const TerminalIdentity *outer, const TmuxState *tmux, bool palette_works);

#endif
