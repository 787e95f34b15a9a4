/*
 * Decides when the next frame may go, and how large it may be. Pure, with time passed in.
 *
 * A frame ends with a tagged query, whose answer is its receipt. A frame is a burst on an idle
 * link, so its delay beyond the bare round trip is the time that its bytes took. That gives the
 * link's rate without ever filling its queue.
 */
#ifndef DIMHALL_TERM_PACING_FRAME_PACER_H
#define DIMHALL_TERM_PACING_FRAME_PACER_H

#include "base/common.h"

enum { PACER_MAX_TAGS = 64, BYTES_PER_KILOBIT = 125 };

/* A frame, or a ping: a query with no frame before it. */
typedef struct {
    Micros sent_at;
    Micros due_at;     /* when its last byte should have left, at the estimated rate */
    int bytes;         /* 0 for a ping */
    int unasked_bytes; /* of the frames before it that had no query */
    bool is_in_doubt;  /* as Pacer.is_in_doubt was when it was sent */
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

typedef struct {
    int max_kbit;      /* the player's limit, or 0 for none */
    int fallback_kbit; /* for as long as no receipt has ever come, unless there is a limit */
    int fps;           /* positive */
    int tag_count;     /* from 1 to PACER_MAX_TAGS */
    bool asks_seldom; /* many frames will go with no query, and those keep more of the link spare */
    int ping_bytes;   /* the most that a multiplexer may have sent along with a ping */
} PacerOptions;

/* Rates are in bytes per second. */
typedef struct {
    double max_rate;      /* the player's limit, or infinity */
    double fallback_rate; /* used until a receipt has come */
    double fixed_rate;    /* see pacer_set_fixed_rate; or 0 */
    double blind_rate;    /* see pacer_set_blind; or 0 */
    double utilisation;   /* the share of the link to use, as of the last frame */
    bool asks_seldom;
    Micros frame_interval;
    int tag_count;
    int ping_bytes;

    /* The caller sets this while a multiplexer may be dropping frames. They never raise the rate.
     */
    bool is_in_doubt;

    double rate;       /* the estimate of the link's */
    Micros round_trip; /* with nothing queued; NEVER until a receipt has come */
    Micros jitter;
    bool has_measured;    /* a frame's receipt has come */
    bool has_slowed;      /* a standing queue has lowered the rate at least once */
    int speedup_evidence; /* grows while frames arrive sooner than the rate says */
    bool wants_ping;

    SentFrame sent[PACER_MAX_TAGS]; /* a ring, indexed by tag */
    int unasked_bytes;              /* since the last query */
    int64_t sent_count, receipt_count;
    Micros started_at, last_receipt_at, last_lateness;
    LateStreak late;

    Micros link_free_at;  /* the earliest time for the next frame that the link allows */
    Micros next_slot_at;  /* the earliest time for the next frame that the frame rate allows */
    Micros starved_until; /* see pacer_note_oversleeping */
    Micros read_delay;    /* see pacer_set_read_delay */
} Pacer;

void pacer_init(Pacer *pacer, PacerOptions options, Micros now);

/* Stops estimating, and paces at `kbit` or the player's limit if any. 0 goes back to estimating. */
void pacer_set_fixed_rate(Pacer *pacer, int kbit);

/* Stops waiting for receipts, and sends no more than `kbit`. 0 goes back to waiting. */
void pacer_set_blind(Pacer *pacer, int kbit);

/* The queries that have had no receipt. */
int pacer_in_flight(const Pacer *pacer);

/* False while every tag is in use by a query that may still be answered. */
bool pacer_has_free_tag(const Pacer *pacer, Micros now);

/* The tag for the next query. */
int pacer_next_tag(const Pacer *pacer);

/* Records output that ended with a query of the next tag. `bytes` is 0 for a ping. */
void pacer_record_sent(Pacer *pacer, int bytes, Micros now);

/* Records a frame that ended with no query. */
void pacer_record_unasked(Pacer *pacer, int bytes, Micros now);

/* A receipt vouches for all that was sent before it. False if no query in flight has its tag. */
bool pacer_record_receipt(Pacer *pacer, int tag, Micros now);

/* Gives up on every outstanding receipt. */
void pacer_drop_outstanding(Pacer *pacer);

/*
 * The earliest time for the next frame. NEVER while it must first have a receipt. `may_ping` says
 * whether a ping could be sent now, and so is worth waiting for.
 */
Micros pacer_next_frame(const Pacer *pacer, bool may_ping, Micros now);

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

/*
 * Says how much later than it asked this process was woken. A machine that is so busy delays sshd
 * too, so for a while only a long queue shows that a fast link has slowed. Frames for a slow link
 * take more time to choose, and would keep the machine busy for good.
 */
void pacer_note_oversleeping(Pacer *pacer, Micros overslept, Micros now);

#endif
