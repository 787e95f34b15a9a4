/*
 * Decides when the next frame may go, and how large it may be. Pure, with time passed in.
 *
 * Every frame ends with a status query, whose answer is its receipt. A frame is a burst on an idle
 * link, so its delay beyond the bare round trip is the time that its bytes took. That gives the
 * link's rate without ever filling its queue.
 */
#ifndef DIMHALL_TERM_FRAME_PACER_H
#define DIMHALL_TERM_FRAME_PACER_H

#include "base/common.h"

enum { PACER_MAX_FLIGHTS = 256, BYTES_PER_KILOBIT = 125 };

typedef struct {
    Micros sent, due;
    int bytes; /* 0 for a bare query */
} Flight;

/* Receipts that have all been late, one after another. */
typedef struct {
    int count;
    Micros since;
    double bytes; /* these two leave out the first, which may have met a passing stall */
    Micros busy;
} LateRun;

/* Rates are in bytes per second. */
typedef struct {
    double max_rate;   /* the player's limit, or infinity */
    double blind_rate; /* used when receipts say nothing of the link */
    Micros frame_interval;
    bool relayed; /* receipts come from a multiplexer on this side of the link */

    double rate;
    Micros round_trip; /* with nothing queued; NEVER until a receipt has come */
    Micros jitter;
    bool has_measured, has_slowed;
    int promise; /* grows while frames arrive sooner than the rate says */
    bool wants_ping;

    Flight flights[PACER_MAX_FLIGHTS];
    int64_t sent_count, receipt_count;
    Micros started, last_receipt, last_lateness;
    LateRun late;

    Micros link_free, next_slot; /* the two limits on the next frame */
    Micros excuse;
} Pacer;

/* `max_kbit` is 0 for no limit. */
void pacer_init(Pacer *pacer, int max_kbit, int fps, Micros now);

/* From now on pace at `kbit`, or at the player's limit if there is one. */
void pacer_set_relayed(Pacer *pacer, int kbit);

/* Records output that ended with a status query. */
void pacer_sent(Pacer *pacer, int bytes, Micros now);
void pacer_receipt(Pacer *pacer, Micros now);

/* Gives up on every receipt that is still out. */
void pacer_forget(Pacer *pacer);

/* The earliest time for the next frame. NEVER while receipts are overdue. */
Micros pacer_next_frame(const Pacer *pacer, Micros now);

/* When the oldest receipt still out should have come, or NEVER. */
Micros pacer_oldest_due(const Pacer *pacer);

/* True if a bare query should go now, to measure the round trip afresh. */
bool pacer_should_ping(const Pacer *pacer);

/* The most that frames may hold each, if there are to be `fps` of them a second. Positive. */
int pacer_budget(const Pacer *pacer, double fps, Micros now);

/* Until the next call, receipts may have lain unread for so long, which is no fault of the link. */
void pacer_excuse(Pacer *pacer, Micros unread);

#endif
