#include "term/pacing/frame_pacer.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
    INITIAL_KBIT = 256, /* until the first frame has been measured */
    MIN_KBIT = 8,
    MAX_KBIT = 1000000,
    PACKET_OVERHEAD_BYTES = 90, /* SSH, TCP and IP headers */
};

/* The rest of the link lets a queue drain, and absorbs error in the estimate. */
static const double usual_utilisation = 0.92;
static const double unchecked_utilisation = 0.8;

/* A frame that goes up to this late does not hold back the next. */
static const Micros send_slack = MILLISECONDS(10);

static const Micros late_tolerance = MILLISECONDS(12);

/* The player's limit counts for more than any guess of ours. */
static double limit_or(double max_rate, int kbit)
{
    return isinf(max_rate) ? kbit * BYTES_PER_KILOBIT : max_rate;
}

void pacer_init(Pacer *pacer, PacerOptions options, Micros now)
{
    const double max_rate =
        options.max_kbit > 0 ? options.max_kbit * BYTES_PER_KILOBIT : (double)INFINITY;

    assert(options.max_kbit >= 0 && options.fallback_kbit > 0 && options.fps > 0);
    assert(options.tag_count > 0 && options.tag_count <= PACER_MAX_TAGS);
    *pacer = (Pacer){.max_rate = max_rate,
                     .fallback_rate = limit_or(max_rate, options.fallback_kbit),
                     .utilisation = usual_utilisation,
                     .asks_seldom = options.asks_seldom,
                     .frame_interval = SECOND / options.fps,
                     .tag_count = options.tag_count,
                     .ping_bytes = options.ping_bytes,
                     .rate = fmin(INITIAL_KBIT * BYTES_PER_KILOBIT, max_rate),
                     .round_trip = NEVER,
                     .started_at = now};
}

void pacer_set_fixed_rate(Pacer *pacer, int kbit)
{
    pacer->fixed_rate = kbit > 0 ? limit_or(pacer->max_rate, kbit) : 0;
}

void pacer_set_blind(Pacer *pacer, int kbit)
{
    /* What went out blind was paced at a trickle, which must not hold back what follows. */
    if (kbit == 0 && pacer->blind_rate > 0)
        pacer->link_free_at = micros_min(pacer->link_free_at, pacer->last_receipt_at);
    pacer->blind_rate = kbit * BYTES_PER_KILOBIT;
}

static bool has_receipts(const Pacer *pacer)
{
    return pacer->round_trip != NEVER;
}

static double link_rate(const Pacer *pacer, Micros now)
{
    /* For the first second, silence may only mean a long round trip. */
    const bool silent = !has_receipts(pacer) && now - pacer->started_at > SECOND;

    double rate = silent ? pacer->fallback_rate : pacer->rate;

    if (pacer->fixed_rate > 0)
        rate = pacer->fixed_rate;
    return pacer->blind_rate > 0 ? fmin(rate, pacer->blind_rate) : rate;
}

static Micros transfer_time(double bytes, double rate)
{
    return (Micros)(bytes * SECOND / rate);
}

int pacer_in_flight(const Pacer *pacer)
{
    return (int)(pacer->sent_count - pacer->receipt_count);
}

static const SentFrame *oldest_in_flight(const Pacer *pacer)
{
    return &pacer->sent[pacer->receipt_count % pacer->tag_count];
}

bool pacer_has_free_tag(const Pacer *pacer, Micros now)
{
    static const Micros tag_lifetime = 2 * SECOND;

    return pacer_in_flight(pacer) < pacer->tag_count ||
           now > oldest_in_flight(pacer)->sent_at + tag_lifetime;
}

int pacer_next_tag(const Pacer *pacer)
{
    return (int)(pacer->sent_count % pacer->tag_count);
}

static void occupy_link(Pacer *pacer, int bytes, Micros now)
{
    const double rate = link_rate(pacer, now) * pacer->utilisation;

    pacer->link_free_at = micros_max(pacer->link_free_at, now - send_slack) +
                          transfer_time(bytes + PACKET_OVERHEAD_BYTES, rate);
    pacer->next_slot_at = micros_max(pacer->next_slot_at, now - send_slack) + pacer->frame_interval;
}

void pacer_record_sent(Pacer *pacer, int bytes, Micros now)
{
    const Micros starts = micros_max(pacer->link_free_at, now);

    assert(bytes >= 0);
    if (pacer_in_flight(pacer) == pacer->tag_count)
        pacer->receipt_count++;
    pacer->sent[pacer_next_tag(pacer)] =
        (SentFrame){.sent_at = now,
                    .due_at = starts + transfer_time(bytes, link_rate(pacer, now)),
                    .bytes = bytes,
                    .unasked_bytes = pacer->unasked_bytes,
                    .is_in_doubt = pacer->is_in_doubt};
    pacer->sent_count++;
    pacer->unasked_bytes = 0;
    if (bytes > 0) {
        pacer->utilisation = usual_utilisation;
        occupy_link(pacer, bytes, now);
    }
}

void pacer_record_unasked(Pacer *pacer, int bytes, Micros now)
{
    /* They matter only between two queries that are in flight together. */
    pacer->unasked_bytes =
        pacer_in_flight(pacer) > 0 && pacer->blind_rate == 0 ? pacer->unasked_bytes + bytes : 0;
    if (pacer->asks_seldom)
        pacer->utilisation = unchecked_utilisation;
    occupy_link(pacer, bytes, now);
}

/*
 * The link cannot be slower than any one frame has shown it to be. So the best sample is the
 * truest, however much jitter spoils the others, and small frames never lower the estimate.
 */
static void maybe_raise_rate(Pacer *pacer, SentFrame frame, Micros now)
{
    enum { ENOUGH_EVIDENCE = 8, EVIDENCE_FOR = 2, EVIDENCE_AGAINST = -1 };
    static const Micros clock_noise = MILLISECONDS(1);
    static const double careful_step = 1.3;
    const Micros transfer = now - frame.sent_at - pacer->round_trip + clock_noise + pacer->jitter;
    const double sample = (double)(frame.bytes - pacer->ping_bytes) * SECOND / (double)transfer;
    /* A frame that was as quick as a ping shows only that there is room for more. */
    const bool careful = pacer->has_slowed || now - frame.sent_at == pacer->round_trip;
    const double ceiling =
        fmin(careful ? pacer->rate * careful_step : sample, MAX_KBIT * BYTES_PER_KILOBIT);
    const double rate = fmin(fmin(sample, ceiling), pacer->max_rate);

    const bool is_faster = rate > pacer->rate;

    /* Once a queue has shown the true rate, one lucky frame is not enough to doubt it. */
    pacer->speedup_evidence += is_faster ? EVIDENCE_FOR : EVIDENCE_AGAINST;
    pacer->speedup_evidence = int_clamp(pacer->speedup_evidence, 0, ENOUGH_EVIDENCE);
    if (!is_faster || (pacer->has_slowed && pacer->speedup_evidence < ENOUGH_EVIDENCE))
        return;
    if (pacer->link_free_at > now)
        pacer->link_free_at =
            now + (Micros)((double)(pacer->link_free_at - now) * pacer->rate / rate);
    pacer->rate = rate;
}

/*
 * How late a receipt may be before the link is blamed. A link that has never been seen to be fast
 * is blamed as usual, or a player on a modem would suffer whenever the machine was busy.
 */
static Micros tolerance_of(const Pacer *pacer, Micros now)
{
    enum { FAST_KBIT = 2000 };
    const bool is_excused =
        now < pacer->starved_until && pacer->rate > FAST_KBIT * BYTES_PER_KILOBIT;

    return (is_excused ? MILLISECONDS(400) : late_tolerance) + pacer->jitter;
}

/* Only a standing queue proves a slower link, and it drains at exactly the link's rate. */
static void maybe_lower_rate(Pacer *pacer, SentFrame frame, Micros lateness, Micros now)
{
    static const Micros very_late = MILLISECONDS(150);
    static const Micros long_enough = MILLISECONDS(300);
    LateStreak *streak = &pacer->late;

    if (lateness <= tolerance_of(pacer, now)) {
        *streak = (LateStreak){0};
        return;
    }
    streak->count++;
    if (streak->count == 1) {
        streak->since = now;
        return;
    }
    const bool was_queued = pacer->last_receipt_at > frame.sent_at + pacer->round_trip;
    streak->drained.bytes += frame.bytes + (was_queued ? frame.unasked_bytes : 0);
    streak->drained.duration +=
        now - micros_max(frame.sent_at + pacer->round_trip, pacer->last_receipt_at);

    const bool is_measurable = streak->drained.duration >= very_late / 2;
    const bool queue_stands = lateness >= very_late || now - streak->since >= long_enough;
    if (!is_measurable || !queue_stands)
        return;

    const double drain_rate = streak->drained.bytes * SECOND / (double)streak->drained.duration;
    const double min_rate = fmin(pacer->rate, MIN_KBIT * BYTES_PER_KILOBIT);
    pacer->rate = fmax(fmin(pacer->rate, drain_rate), min_rate);
    pacer->has_slowed = true;
    pacer->speedup_evidence = 0;
    pacer->wants_ping = true; /* it may be the route that has changed, and not the rate */
    *streak = (LateStreak){0};
}

static void track_jitter(Pacer *pacer, Micros lateness)
{
    enum { SMOOTHING = 16 };
    static const Micros max_change = MILLISECONDS(40);
    const Micros change = micros_min(llabs(lateness - pacer->last_lateness), max_change);

    pacer->jitter += (change - pacer->jitter) / SMOOTHING;
    pacer->last_lateness = lateness;
}

static void update_round_trip(Pacer *pacer, SentFrame frame, Micros delay)
{
    if (frame.bytes == 0 && pacer->wants_ping) {
        pacer->wants_ping = false;
        if (delay > pacer->round_trip + late_tolerance + 3 * pacer->jitter)
            pacer->round_trip = delay - 2 * pacer->jitter;
    }
    /* A frame that clearly beats the bare round trip means a new route, which needs a new ping. */
    const bool is_comparable = frame.bytes > 0 && has_receipts(pacer) && pacer->fixed_rate == 0;
    if (is_comparable && delay < pacer->round_trip - late_tolerance - 2 * pacer->jitter)
        pacer->wants_ping = true;
    pacer->round_trip = micros_min(pacer->round_trip, delay);
}

static void update_estimates(Pacer *pacer, SentFrame frame, Micros now)
{
    /* Past this, the very first frame is proof enough that even the initial rate is too much. */
    static const Micros first_tolerance = MILLISECONDS(100);
    const Micros delay = now - frame.sent_at;

    update_round_trip(pacer, frame, delay);
    if (frame.bytes == 0 || pacer->fixed_rate > 0)
        return;

    const Micros lateness =
        micros_max(now - frame.due_at - pacer->round_trip - pacer->read_delay, 0);
    if (pacer->late.count < 2 && !pacer->wants_ping) /* a queue is not jitter */
        track_jitter(pacer, lateness);
    if (!pacer->has_measured && lateness > first_tolerance)
        pacer->rate = fmax((double)frame.bytes * SECOND / (double)(delay - pacer->round_trip),
                           MIN_KBIT * BYTES_PER_KILOBIT);
    pacer->has_measured = true;
    if (!pacer->wants_ping && !frame.is_in_doubt && frame.bytes > pacer->ping_bytes)
        maybe_raise_rate(pacer, frame, now);
    maybe_lower_rate(pacer, frame, lateness, now);
}

bool pacer_record_receipt(Pacer *pacer, int tag, Micros now)
{
    const int oldest_tag = (int)(pacer->receipt_count % pacer->tag_count);
    const int lost = (tag - oldest_tag + pacer->tag_count) % pacer->tag_count;

    assert(tag >= 0 && tag < pacer->tag_count);
    if (lost >= pacer_in_flight(pacer))
        return false;
    if (lost > 0)
        pacer->late = (LateStreak){0};
    update_estimates(pacer, pacer->sent[tag], now);
    pacer->receipt_count += lost + 1;
    pacer->last_receipt_at = now;
    return true;
}

void pacer_set_read_delay(Pacer *pacer, Micros delay)
{
    pacer->read_delay = delay > late_tolerance ? delay : 0;
}

void pacer_note_oversleeping(Pacer *pacer, Micros overslept, Micros now)
{
    static const Micros usual = MILLISECONDS(5);

    if (overslept > usual)
        pacer->starved_until = now + 2 * SECOND;
}

void pacer_drop_outstanding(Pacer *pacer)
{
    pacer->receipt_count = pacer->sent_count;
    pacer->late = (LateStreak){0};
}

Micros pacer_oldest_due(const Pacer *pacer)
{
    if (!has_receipts(pacer) || pacer_in_flight(pacer) == 0)
        return NEVER;
    return oldest_in_flight(pacer)->due_at + pacer->round_trip;
}

Micros pacer_next_frame(const Pacer *pacer, bool may_ping, Micros now)
{
    static const Micros grace = MILLISECONDS(45);
    const Micros next = micros_max(now, micros_max(pacer->link_free_at, pacer->next_slot_at));
    const Micros oldest_due = pacer_oldest_due(pacer);
    const bool overdue = next - grace - 2 * pacer->jitter > oldest_due;
    const bool has_sent_frame = pacer->link_free_at > 0;
    const bool needs_first_measurement =
        has_sent_frame && !pacer->has_measured && pacer->fixed_rate == 0 && oldest_due != NEVER;

    const bool must_wait = overdue || needs_first_measurement || (pacer->wants_ping && may_ping);

    return must_wait && pacer->blind_rate == 0 ? NEVER : next;
}

bool pacer_should_ping(const Pacer *pacer)
{
    return pacer->wants_ping && pacer_in_flight(pacer) == 0;
}

int pacer_budget(const Pacer *pacer, double fps, Micros now)
{
    const double frames = fmin(fps, (double)SECOND / (double)pacer->frame_interval);

    return int_max(
        (int)(link_rate(pacer, now) * pacer->utilisation / frames) - PACKET_OVERHEAD_BYTES, 1);
}
