#include "term/frame_pacer.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
    INITIAL_KBIT = 256,   /* until the first frame has been measured */
    FALLBACK_KBIT = 1000, /* for a terminal that sends no receipts */
    MIN_KBIT = 8,
    MAX_KBIT = 1000000,
    PACKET_OVERHEAD_BYTES = 90, /* SSH, TCP and IP headers */
};

/* The share of the link to use. The rest lets a queue drain, and absorbs error in the estimate. */
static const double utilisation = 0.92;

/* A frame that goes up to this late does not hold back the next. */
static const Micros send_slack = MILLISECONDS(10);

static const Micros late_tolerance = MILLISECONDS(12);

void pacer_init(Pacer *pacer, int max_kbit, int fps, Micros now)
{
    assert(max_kbit >= 0 && fps > 0);

    const double max_rate = max_kbit > 0 ? max_kbit * BYTES_PER_KILOBIT : (double)INFINITY;

    *pacer = (Pacer){.max_rate = max_rate,
                     .fallback_rate = max_kbit > 0 ? max_rate : FALLBACK_KBIT * BYTES_PER_KILOBIT,
                     .frame_interval = SECOND / fps,
                     .rate = fmin(INITIAL_KBIT * BYTES_PER_KILOBIT, max_rate),
                     .round_trip = NEVER,
                     .started_at = now};
}

void pacer_set_behind_multiplexer(Pacer *pacer, int kbit)
{
    assert(kbit > 0);
    pacer->behind_multiplexer = true;
    if (isinf(pacer->max_rate))
        pacer->fallback_rate = kbit * BYTES_PER_KILOBIT;
}

static bool has_receipts(const Pacer *pacer)
{
    return pacer->round_trip != NEVER;
}

static double link_rate(const Pacer *pacer, Micros now)
{
    /* For the first second, silence may only mean a long round trip. */
    const bool silent = !has_receipts(pacer) && now - pacer->started_at > SECOND;

    return pacer->behind_multiplexer || silent ? pacer->fallback_rate : pacer->rate;
}

static Micros transfer_time(double bytes, double rate)
{
    return (Micros)(bytes * SECOND / rate);
}

static int64_t in_flight(const Pacer *pacer)
{
    return pacer->sent_count - pacer->receipt_count;
}

void pacer_record_sent(Pacer *pacer, int bytes, Micros now)
{
    const double rate = link_rate(pacer, now);
    const Micros starts = micros_max(pacer->link_free_at, now);

    assert(bytes >= 0);
    pacer->sent[pacer->sent_count % PACER_MAX_IN_FLIGHT] =
        (SentFrame){.sent_at = now, .due_at = starts + transfer_time(bytes, rate), .bytes = bytes};
    pacer->sent_count++;
    if (bytes == 0)
        return;
    pacer->link_free_at = micros_max(pacer->link_free_at, now - send_slack) +
                          transfer_time(bytes + PACKET_OVERHEAD_BYTES, rate * utilisation);
    pacer->next_slot_at = micros_max(pacer->next_slot_at, now - send_slack) + pacer->frame_interval;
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
    const double sample = (double)frame.bytes * SECOND / (double)transfer;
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

/* Only a standing queue proves a slower link, and it drains at exactly the link's rate. */
static void maybe_lower_rate(Pacer *pacer, SentFrame frame, Micros lateness, Micros now)
{
    static const Micros very_late = MILLISECONDS(150);
    static const Micros long_enough = MILLISECONDS(300);
    LateStreak *streak = &pacer->late;

    if (lateness <= late_tolerance + pacer->jitter) {
        *streak = (LateStreak){0};
        return;
    }
    streak->count++;
    if (streak->count == 1) {
        streak->since = now;
        return;
    }
    streak->drained.bytes += frame.bytes;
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
    const bool is_comparable = frame.bytes > 0 && has_receipts(pacer) && !pacer->behind_multiplexer;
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
    if (frame.bytes == 0 || pacer->behind_multiplexer)
        return;

    const Micros lateness =
        micros_max(now - frame.due_at - pacer->round_trip - pacer->read_delay, 0);
    if (pacer->late.count < 2 && !pacer->wants_ping) /* a queue is not jitter */
        track_jitter(pacer, lateness);
    if (!pacer->has_measured && lateness > first_tolerance)
        pacer->rate = fmax((double)frame.bytes * SECOND / (double)(delay - pacer->round_trip),
                           MIN_KBIT * BYTES_PER_KILOBIT);
    pacer->has_measured = true;
    if (!pacer->wants_ping)
        maybe_raise_rate(pacer, frame, now);
    maybe_lower_rate(pacer, frame, lateness, now);
}

void pacer_record_receipt(Pacer *pacer, Micros now)
{
    if (in_flight(pacer) == 0)
        return;
    if (in_flight(pacer) <= PACER_MAX_IN_FLIGHT)
        update_estimates(pacer, pacer->sent[pacer->receipt_count % PACER_MAX_IN_FLIGHT], now);
    pacer->receipt_count++;
    pacer->last_receipt_at = now;
}

void pacer_set_read_delay(Pacer *pacer, Micros delay)
{
    pacer->read_delay = delay > late_tolerance ? delay : 0;
}

void pacer_drop_outstanding(Pacer *pacer)
{
    pacer->receipt_count = pacer->sent_count;
    pacer->late = (LateStreak){0};
}

Micros pacer_oldest_due(const Pacer *pacer)
{
    if (!has_receipts(pacer) || in_flight(pacer) == 0)
        return NEVER;
    return pacer->sent[pacer->receipt_count % PACER_MAX_IN_FLIGHT].due_at + pacer->round_trip;
}

Micros pacer_next_frame(const Pacer *pacer, Micros now)
{
    static const Micros grace = MILLISECONDS(45);
    const Micros next = micros_max(now, micros_max(pacer->link_free_at, pacer->next_slot_at));
    const Micros oldest_due = pacer_oldest_due(pacer);
    const bool overdue = next - grace - 2 * pacer->jitter > oldest_due;
    const bool has_sent_frame = pacer->link_free_at > 0;
    const bool needs_first_measurement =
        has_sent_frame && !pacer->has_measured && !pacer->behind_multiplexer && oldest_due != NEVER;

    if (overdue || needs_first_measurement || pacer->wants_ping)
        return NEVER;
    return next;
}

bool pacer_should_ping(const Pacer *pacer)
{
    return pacer->wants_ping && in_flight(pacer) == 0;
}

int pacer_budget(const Pacer *pacer, double fps, Micros now)
{
    const double frames = fmin(fps, (double)SECOND / (double)pacer->frame_interval);

    return int_max((int)(link_rate(pacer, now) * utilisation / frames) - PACKET_OVERHEAD_BYTES, 1);
}
