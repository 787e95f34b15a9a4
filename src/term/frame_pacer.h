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

enum { PACER_MAX_IN_FLIGHT = 256, BYTES_PER_KILOBIT = 125 };

/* A frame, or a ping: a status query with no frame before it. */
typedef struct {
    Micros sent_at;
    Micros due_at; /* when its last byte should have left, at the estimated rate */
    int bytes;     /* 0 for a ping */
} SentFrame;

/* Receipts that have all been late, one after another. */
typedef struct {
    int count;
    Micros since;

    /* What drained after the first late receipt, which may have met a passing stall. */
    struct {
        double bytes;
        Micros duration;
    } drained;
} LateStreak;

/* Rates are in bytes per second. */
typedef struct {
    double max_rate;      /* the player's limit, or infinity */
    double fallback_rate; /* used when receipts say nothing of the link */
    Micros frame_interval;
    bool behind_multiplexer; /* receipts come from a multiplexer on this side of the link */

    double rate;       /* the estimate of the link's */
    Micros round_trip; /* with nothing queued; NEVER until a receipt has come */
    Micros jitter;
    bool has_measured;    /* a frame's receipt has come */
    bool has_slowed;      /* a standing queue has lowered the rate at least once */
    int speedup_evidence; /* grows while frames arrive sooner than the rate says */
    bool wants_ping;

    SentFrame sent[PACER_MAX_IN_FLIGHT]; /* a ring, indexed by the counts */
    int64_t sent_count, receipt_count;
    Micros started_at, last_receipt_at, last_lateness;
    LateStreak late;

    Micros link_free_at; /* the earliest time for the next frame that the link allows */
    Micros next_slot_at; /* the earliest time for the next frame that the frame rate allows */
    Micros read_delay;   /* see pacer_set_read_delay */
} Pacer;

/* `max_kbit` is in kbit/s, or 0 for no limit. `fps` is positive. */
void pacer_init(Pacer *pacer, int max_kbit, int fps, Micros now);

/* Stops estimating the rate, and paces at `kbit` kbit/s, or at the player's limit if any. */
void pacer_set_behind_multiplexer(Pacer *pacer, int kbit);

/* Records output that ended with a status query. `bytes` is 0 for a ping. */
void pacer_record_sent(Pacer *pacer, int bytes, Micros now);

/* Matches a receipt with the oldest output that lacks one. With none, the receipt is ignored. */
void pacer_record_receipt(Pacer *pacer, Micros now);

/* Gives up on every outstanding receipt. */
void pacer_drop_outstanding(Pacer *pacer);

/* The earliest time for the next frame. NEVER while it must first have a receipt. */
Micros pacer_next_frame(const Pacer *pacer, Micros now);

/* When the oldest outstanding receipt is due. NEVER if none is, or if none has ever come. */
Micros pacer_oldest_due(const Pacer *pacer);

/* True if a ping should go now, to measure the round trip afresh. */
bool pacer_should_ping(const Pacer *pacer);

/* The most bytes that each frame may have, if there are to be `fps` a second. Positive. */
int pacer_budget(const Pacer *pacer, double fps, Micros now);

/*
 * Says how long receipts may have lain unread because this process was busy. Until the next call,
 * that much lateness is not counted against the link.
 */
void pacer_set_read_delay(Pacer *pacer, Micros delay);

#endif
