/* The terminal as the game sees it: grids go out at the link's pace, and events come in. */
#ifndef DIMHALL_TERM_TERM_H
#define DIMHALL_TERM_TERM_H

#include "term/input/event.h"
#include "term/input/input_decoder.h"
#include "term/input/mouse_throttle.h"
#include "term/output/curses_screen.h"
#include "term/output/direct_screen.h"
#include "term/probe/probe.h"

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
    bool repaint;         /* the size may be new, and nothing on the screen can be trusted */
    bool fell_silent;     /* receipts have stopped, so the player may be seeing nothing */
    bool resumed;         /* after being stopped: keys and time have moved on without us */
    bool hand_over_asked; /* by SIGNAL_HAND_OVER, perhaps long ago if the game was stopped */
    bool quit;            /* by Ctrl-C, a signal or a hang-up */
} TermChanges;

typedef struct {
    const Grid *grid;
    const Palette *palette;
    CellEncoding encoding;
    const AnsiFrame *written; /* as for direct_screen_draw */
    int predicted_bytes;      /* which stands in for a count where ncurses does the writing */
} TermFrame;

/* It points into itself, so it must not be moved. */
typedef struct {
    /* For callers to read. */
    Capabilities capabilities;
    Link link;
    Probe probe;
    int cols, rows; /* at least 1 */
    int ended_by;   /* a signal, or 0 */
    bool hung_up;

    /* Private to term.c. */
    TermOptions options;
    CursesScreen *curses;
    DirectScreen direct;
    bool was_direct; /* the last frame */
    PaletteLoader palette;
    OutputQueue output;
    Decoder decoder;
    int signal_fd;
    bool input_ready;
    bool wants_suspend;
    TermChanges changes; /* since the last term_read */
    EventSink sink;      /* during term_read */
    Micros woke_at;
    MouseMode mouse_mode; /* as the terminal has been told */
    MouseThrottle mouse_throttle;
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

/* Asks how wide blocks are, if the probe did not. True if so: the screen then needs repainting. */
bool term_ask_width(Term *term);

/* Sleeps until `deadline`, a signal, or input here or on `other_fd` (or -1). Flushes output. */
void term_wait(Term *term, int other_fd, Micros deadline);

/* Passes keys, text, mouse and focus to `sink`. Handles Ctrl-C, Ctrl-Z and Ctrl-L itself. */
TermChanges term_read(Term *term, Micros now, EventSink sink);

/* The earliest time for the next frame. NEVER until term_wait has seen the link catch up. */
Micros term_next_frame(const Term *term, Micros now);

/* Makes the next frame clear the terminal and draw everything. */
void term_invalidate(Term *term);

/* Sends a frame, and returns its size in bytes. A grid that changes nothing sends nothing. */
int term_send_frame(Term *term, const TermFrame *frame);

/* Says what the mouse should report. Call it each time round the loop, since motion is rationed. */
void term_set_mouse(Term *term, MouseMode mode, Micros now);

/* The bytes that may be sent in a second, as far as is known. Positive. */
int term_link_rate(const Term *term, Micros now);

/* Rings the terminal's bell. */
void term_ring_bell(Term *term);

#endif
