/* The terminal as the game sees it: grids go out, at a pace that the link can bear; events come in.
 */
#ifndef DIMHALL_TERM_TERM_H
#define DIMHALL_TERM_TERM_H

#include "render/palette.h"
#include "term/curses_screen.h"
#include "term/frame_pacer.h"
#include "term/input_decoder.h"

/* Of a larger window, only this much is used. */
enum { TERM_MAX_COLS = 1000, TERM_MAX_ROWS = 500 };

typedef struct {
    int min_colours;
    bool insist_on_utf8;
    bool ask_about_palette;
    bool ask_about_width; /* which means printing a block */
    int max_kbit;         /* 0 for no limit */
    int fps;
    int max_cols, max_rows; /* 0 for the usual limits */
    bool never_suspends;
} TermOptions;

/* What has happened besides events. */
typedef struct {
    bool repaint;         /* the size may be new, and nothing on the screen can be trusted */
    bool learned;         /* the traits have changed */
    bool resumed;         /* after being stopped: keys and time have moved on without us */
    bool hand_over_asked; /* by SIGNAL_HAND_OVER, perhaps long ago if the game was stopped */
    bool quit;
} TermChanges;

typedef struct {
    Capabilities capabilities;
    Pacer pacer;
    int cols, rows; /* at least 1 */
    int ended_by;   /* a signal, or 0 */
    bool hung_up;

    TermOptions options;
    CursesScreen *screen;
    OutputQueue output;
    Decoder decoder;
    int signal_fd;
    bool input_ready;
    bool wants_suspend;
    TermChanges news;
    EventSink sink;
    Micros probe_deadline;
    Micros fence_sent_at;
    Micros woke_at;
    bool asked_width;

    bool mouse;
    bool has_palette;
    Rgb palette[PALETTE_SIZE];
    int unbilled_bytes; /* queued outside a frame */
} Term;

/* Fails, as term_open would, if there is none. */
bool term_is_available(Error *error);

/* Takes over the terminal and sends the probe. On failure nothing has been touched. */
bool term_open(Term *term, TermOptions options, Error *error);

/* Gives the terminal back. If a signal ended the game, the process then dies of it. */
void term_close(Term *term);

/* True until the probe is answered or given up on. Later answers still count. */
bool term_is_probing(const Term *term, Micros now);

/* Asks how wide blocks are, if the probe did not. The next frame then repaints everything. */
void term_ask_width(Term *term);

/* Sleeps until `deadline`, a signal, or input here or on `other_fd` (or -1). Output keeps flowing.
 */
void term_wait(Term *term, int other_fd, Micros deadline);

/* Hands keys, mouse and focus to `sink`. Deals with Ctrl-C, Ctrl-Z and Ctrl-L itself. */
TermChanges term_read(Term *term, Micros now, EventSink sink);

/* The earliest time for the next frame. NEVER until term_wait has seen the link catch up. */
Micros term_next_frame(const Term *term, Micros now);

/* Returns the bytes that the frame took. A grid that changes nothing sends nothing. */
int term_show(Term *term, const Grid *grid, bool coloured);

/* Loads colours 16 to 255 with the next frame, until the terminal is given back. */
void term_set_palette(Term *term, const Rgb colours[PALETTE_SIZE]);
void term_set_mouse(Term *term, bool on);
void term_ring(Term *term);

#endif
