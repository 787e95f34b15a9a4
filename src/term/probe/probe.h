/* Asks a terminal what it can do; and in a multiplexer, finds the way to the terminal beyond. */
#ifndef DIMHALL_TERM_PROBE_PROBE_H
#define DIMHALL_TERM_PROBE_PROBE_H

#include "term/output/palette_loader.h"
#include "term/pacing/link.h"
#include "term/probe/capabilities.h"
#include "term/tmux.h"

typedef enum {
    PROBE_ASKING_TERMINAL,
    PROBE_REACHING_OUTER, /* for the first receipt from beyond the multiplexer */
    PROBE_ASKING_OUTER,   /* for its name */
    PROBE_DONE,
} ProbeStage;

/* Fill in the pointers, which are borrowed, and zero the rest. */
typedef struct {
    Capabilities *capabilities;
    OutputQueue *output;
    Link *link;
    PaletteLoader *palette;

    ProbeStage stage;
    Micros deadline; /* for the first frame to wait until */
    TerminalIdentity identity, outer_identity;
    bool has_asked_width, awaits_width;
    bool window_fits_receipts;

    bool is_in_multiplexer; /* tmux or screen, on this side of the link */
    TmuxState tmux;
    Micros tmux_read_at;
    TmuxPassthrough passthrough;
} Probe;

/* Queues the first queries, which the caller follows with a fence. */
void probe_start(Probe *probe, bool asks_width, bool asks_palette, Micros now);

/* Undoes whatever has been changed in the multiplexer. */
void probe_leave(Probe *probe);

/* Call it on coming back after probe_leave. */
void probe_resume(Probe *probe);

/* True while the first frame should wait for answers. Later answers still count. */
bool probe_is_waiting(const Probe *probe, Micros now);

/* Asks how wide blocks are, which prints on the screen. False if there was no need. */
bool probe_ask_width(Probe *probe);

void probe_take_answer(Probe *probe, const Answer *answer, Micros now);

/* Says that a key or a mouse event has come. */
void probe_note_input(Probe *probe, Micros now);

/* Says that the window's size may be new, as when another client attaches. */
void probe_note_window(Probe *probe, int cols, int rows, Micros now);

/* Call it before each frame. `loads_palette` says that the frame has a custom palette. */
void probe_prepare_frame(Probe *probe, bool loads_palette, Micros now);

/* True if receipts measure only the way to a multiplexer on this side of the link. */
bool probe_is_link_hidden(const Probe *probe);

#endif
