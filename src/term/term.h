/* The terminal as the game sees it: grids go out at the link's pace, and events come in. */
#ifndef DIMHALL_TERM_TERM_H
#define DIMHALL_TERM_TERM_H

#include "render/palette.h"
#include "term/curses_screen.h"
#include "term/frame_pacer.h"
#include "term/input_decoder.h"

/* Of a larger window, only this much is used. */
enum { TERM_MAX_COLS = 1000, TERM_MAX_ROWS = 500 };

typedef struct {
    int min_colours;     /* a terminfo entry with fewer is replaced by xterm-256color */
    bool insist_on_utf8; /* even if the locale does not ask for it */
    bool ask_about_palette;
    bool ask_about_width;   /* of block glyphs, which means printing one */
    int max_kbit;           /* in kbit/s; 0 for no limit */
    int fps;                /* the most frames a second; positive */
    int max_cols, max_rows; /* 0 for TERM_MAX_COLS and TERM_MAX_ROWS */
    bool never_suspends;    /* Ctrl-Z and SIGTSTP are ignored */
} TermOptions;

/* What has happened besides events. */
typedef struct {
    bool repaint;              /* the size may be new, and nothing on the screen can be trusted */
    bool capabilities_changed; /* an answer has changed the capabilities */
    bool resumed;              /* after being stopped: keys and time have moved on without us */
    bool hand_over_asked;      /* by SIGNAL_HAND_OVER, perhaps long ago if the game was stopped */
    bool quit;                 /* by Ctrl-C, a signal or a hang-up */
} TermChanges;

typedef struct {
    /* For callers to read. */
    Capabilities capabilities;
    Pacer pacer;
    int cols, rows; /* at least 1 */
    int ended_by;   /* a signal, or 0 */
    bool hung_up;

    /* Private to term.c. */
    TermOptions options;
    CursesScreen *screen;
    OutputQueue output;
    Decoder decoder;
    int signal_fd;
    bool input_ready;
    bool wants_suspend;
    TermChanges changes; /* since the last term_read */
    EventSink sink;      /* during term_read */
    Micros probe_deadline;
    Micros fence_sent_at;
    Micros woke_at;
    bool asked_width;

    bool mouse;
    bool has_palette;
    Rgb palette[PALETTE_SIZE];
    int uncounted_bytes; /* queued outside a frame, and counted with the next one */
} Term;

/* Fails, with term_open's error, if there is no terminal or TERM is not set. */
bool term_is_available(Error *error);

/*
 * Takes over the terminal and sends the probe: the queries about its capabilities. From then on a
 * crash or fatal_exit restores it. On failure the terminal is untouched, and needs no term_close.
 */
bool term_open(Term *term, TermOptions options, Error *error);

/* Restores the terminal. If a signal ended the game, the process then dies of it. */
void term_close(Term *term);

/* True until the probe is answered or given up on. Later answers still count. */
bool term_is_probing(const Term *term, Micros now);

/* Asks how wide blocks are, if the probe did not. The next frame then repaints everything. */
void term_ask_width(Term *term);

/* Sleeps until `deadline`, a signal, or input here or on `other_fd` (or -1). Flushes output. */
void term_wait(Term *term, int other_fd, Micros deadline);

/* Passes keys, text, mouse and focus to `sink`. Handles Ctrl-C, Ctrl-Z and Ctrl-L itself. */
TermChanges term_read(Term *term, Micros now, EventSink sink);

/* The earliest time for the next frame. NEVER until term_wait has seen the link catch up. */
Micros term_next_frame(const Term *term, Micros now);

/* Sends a frame, and returns its size in bytes. A grid that changes nothing sends nothing. */
int term_send_frame(Term *term, const Grid *grid, bool coloured);

/* Loads colours 16 to 255 with the next frame, until the terminal is restored. */
void term_set_palette(Term *term, const Rgb colours[PALETTE_SIZE]);

/* Turns reports of mouse buttons and drags on or off. */
void term_set_mouse(Term *term, bool on);

/* Rings the terminal's bell. */
void term_ring_bell(Term *term);

#endif
