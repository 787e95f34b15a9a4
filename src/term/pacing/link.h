/*
 * Decides when to ask for a receipt, and what to do when none comes. Pure, with time passed in.
 *
 * Where receipts are keystrokes, one that met the multiplexer's prefix would cancel it, and one
 * that came after a change of pane would be typed there. So they are asked for only at the start,
 * and in the instant after a key has reached the game. In between, the pacer keeps its rate.
 */
#ifndef DIMHALL_TERM_PACING_LINK_H
#define DIMHALL_TERM_PACING_LINK_H

#include "term/pacing/frame_pacer.h"
#include "term/pacing/receipts.h"

typedef struct {
    Pacer pacer;
    ReceiptMethod method;
    int max_kbit, fps;
    bool is_muted;     /* nothing may be asked for now */
    bool is_hidden;    /* the caller sets it while tmux says that no client shows the pane */
    Micros free_until; /* until then it may ask without a key, to take the first measurements */
    Micros input_at;   /* of the last key or mouse event */
    Micros asked_at;
    bool is_answered[PACER_MAX_TAGS];
    Micros echoed_until; /* until then, a second terminal is taken to be answering too */
    Micros silent_since; /* NEVER unless receipts have stopped */
} Link;

/* `max_kbit` is 0 for no limit. It begins with RECEIPTS_DIRECT. */
void link_init(Link *link, int max_kbit, int fps, Micros now);

/* Forgets all that has been measured, as for another link. */
void link_restart(Link *link, ReceiptMethod method, Micros now);

void link_set_muted(Link *link, bool is_muted);

/* Says that a key or a mouse event has reached the game. */
void link_note_input(Link *link, Micros now);

/* Says that the player has turned to the multiplexer: nothing is asked before the next key. */
void link_note_prefix(Link *link);

/* Call it after queuing each frame, of `bytes`. It queues the frame's query, if it may. */
void link_end_frame(Link *link, OutputQueue *output, int bytes, Micros now);

/* Queues a query with no frame, if it may. */
void link_ping(Link *link, OutputQueue *output, Micros now);

/* False if the tag is of no query that is outstanding. */
bool link_take_receipt(Link *link, int tag, Micros now);

/* Queues any ping that is due. True, once, when receipts have been overdue for two seconds. */
bool link_update(Link *link, OutputQueue *output, Micros now);

/* When link_update will next have something to do, or NEVER. */
Micros link_deadline(const Link *link, Micros now);

/* The earliest time for the next frame. NEVER while it must first have a receipt. */
Micros link_next_frame(const Link *link, Micros now);

/* How many terminals may yet send a receipt that is a keystroke, which a shell must not get. */
int link_count_typing_terminals(const Link *link, Micros now);

/* True if the time for the first measurements has gone by without any receipt. */
bool link_has_failed(const Link *link, Micros now);

#endif
