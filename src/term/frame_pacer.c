#include "term/frame_pacer.h"

#include <math.h>
#include <stdlib.h>

enum {
    CAUTIOUS_KBIT = 256,
    BLIND_KBIT = 1000,
    MIN_KBIT = 8,
    MAX_KBIT = 1000000,
    PACKET_OVERHEAD = 90, /* SSH, TCP and IP headers */
};

/* What is left lets a queue drain, and absorbs the error in the estimate. */
static const double utilisation = 0.92;

/* A frame that goes a little late does not hold back the next. */
static const Micros credit = MILLISECONDS(10);

static const Micros late_tolerance = MILLISECONDS(12);

void pacer_init(Pacer *pacer, int max_kbit, int fps, Micros now)
{
    const double max_rate = max_kbit > 0 ? max_kbit * BYTES_PER_KILOBIT : (double)INFINITY;

    *pacer = (Pacer){.max_rate = max_rate,
                     .blind_rate = max_kbit > 0 ? max_rate : BLIND_KBIT * BYTES_PER_KILOBIT,
                     .frame_interval = SECOND / fps,
                     .rate = fmin(CAUTIOUS_KBIT * BYTES_PER_KILOBIT, max_rate),
                     .round_trip = NEVER,
                     .started = now};
}

void pacer_set_relayed(Pacer *pacer, int kbit)
{
    pacer->relayed = true;
    if (isinf(pacer->max_rate))
        pacer->blind_rate = kbit * BYTES_PER_KILOBIT;
}

static bool has_receipts(const Pacer *pacer)
{
    return pacer->round_trip != NEVER;
}

static double link_rate(const Pacer *pacer, Micros now)
{
    /* For the first second, silence may only mean a long round trip. */
    const bool silent = !has_receipts(pacer) && now - pacer->started > SECOND;

    return pacer->relayed || silent ? pacer->blind_rate : pacer->rate;
}

static Micros time_for(double bytes, double rate)
{
    return (Micros)(bytes * SECOND / rate);
}

static int64_t in_flight(const Pacer *pacer)
{
    return pacer->sent_count - pacer->receipt_count;
}

void pacer_sent(Pacer *pacer, int bytes, Micros now)
{
    const double rate = link_rate(pacer, now);
    const Micros starts = micros_max(pacer->link_free, now);

    pacer->flights[pacer->sent_count++ % PACER_MAX_FLIGHTS] =
        (Flight){.sent = now, .due = starts + time_for(bytes, rate), .bytes = bytes};
    if (bytes == 0)
        return;
    pacer->link_free = micros_max(pacer->link_free, now - credit) +
                       time_for(bytes + PACKET_OVERHEAD, rate * utilisation);
    pacer->next_slot = micros_max(pacer->next_slot, now - credit) + pacer->frame_interval;
}

/*
 * The link cannot be slower than any one frame has shown it to be. So the best sample is the
 * truest, however much jitter spoils the others, and small frames never lower the estimate.
 */
static void consider_rising(Pacer *pacer, Flight flight, Micros now)
{
    enum { CONVINCING = 8 };
    static const Micros clock_noise = MILLISECONDS(1);
    static const double careful_step = 1.3;
    const Micros transfer = now - flight.sent - pacer->round_trip + clock_noise + pacer->jitter;
    const double sample = (double)flight.bytes * SECOND / (double)transfer;
    /* A frame that was as quick as a bare query shows only that there is room for more. */
    const bool careful = pacer->has_slowed || now - flight.sent == pacer->round_trip;
    const double ceiling =
        fmin(careful ? pacer->rate * careful_step : sample, MAX_KBIT * BYTES_PER_KILOBIT);
    const double rate = fmin(fmin(sample, ceiling), pacer->max_rate);

    /* Once a queue has shown the true rate, one lucky frame is not enough to doubt it. */
    pacer->promise = int_clamp(pacer->promise + (rate > pacer->rate ? 2 : -1), 0, CONVINCING);
    if (rate <= pacer->rate || (pacer->has_slowed && pacer->promise < CONVINCING))
        return;
    if (pacer->link_free > now)
        pacer->link_free = now + (Micros)((double)(pacer->link_free - now) * pacer->rate / rate);
    pacer->rate = rate;
}

/* Only a queue that stands is proof of a slower link, and it drains at exactly the link's rate. */
static void consider_slowing(Pacer *pacer, Flight flight, Micros lateness, Micros now)
{

    static const Micros very_late = MILLISECONDS(150);
    static const Micros long_enough = MILLISECONDS(300);
    LateRun *run = &pacer->late;

    if (lateness <= late_tolerance + pacer->jitter) {
        *run = (LateRun){0};
        return;
    }
    if (run->count++ == 0) {
        run->since = now;
        return;
    }
    run->bytes += flight.bytes;
    run->busy += now - micros_max(flight.sent + pacer->round_trip, pacer->last_receipt);
    if (run->busy < very_late / 2 || (lateness < very_late && now - run->since < long_enough))
        return;

    const double drained = run->bytes * SECOND / (double)run->busy;
    pacer->rate = fmax(fmin(pacer->rate, drained), fmin(pacer->rate, MIN_KBIT * BYTES_PER_KILOBIT));
    pacer->has_slowed = true;
    pacer->promise = 0;
    pacer->wants_ping = true; /* it may be the route that has changed, and not the rate */
    *run = (LateRun){0};
}

static void track_jitter(Pacer *pacer, Micros lateness)
{
    enum { SMOOTHING = 16 };
    static const Micros max_change = MILLISECONDS(40);
    const Micros change = micros_min(llabs(lateness - pacer->last_lateness), max_change);

    pacer->jitter += (change - pacer->jitter) / SMOOTHING;
    pacer->last_lateness = lateness;
}

static void learn_from(Pacer *pacer, Flight flight, Micros now)
{
    /* Past this, the very first frame is proof enough that even the cautious rate is too much. */
    static const Micros first_tolerance = MILLISECONDS(100);
    const Micros delay = now - flight.sent;

    if (flight.bytes == 0 && pacer->wants_ping) {
        pacer->wants_ping = false;
        if (delay > pacer->round_trip + late_tolerance + 3 * pacer->jitter)
            pacer->round_trip = delay - 2 * pacer->jitter;
    }
    /* A frame that beats the bare round trip clearly means a new route, which needs a new ping. */
    if (flight.bytes > 0 && has_receipts(pacer) && !pacer->relayed &&
        delay < pacer->round_trip - late_tolerance - 2 * pacer->jitter)
        pacer->wants_ping = true;
    pacer->round_trip = micros_min(pacer->round_trip, delay);
    if (flight.bytes == 0 || pacer->relayed)
        return;

    const Micros lateness = micros_max(now - flight.due - pacer->round_trip - pacer->excuse, 0);
    if (pacer->late.count < 2 && !pacer->wants_ping) /* a queue is not jitter */
        track_jitter(pacer, lateness);
    if (!pacer->has_measured && lateness > first_tolerance)
        pacer->rate = fmax((double)flight.bytes * SECOND / (double)(delay - pacer->round_trip),
                           MIN_KBIT * BYTES_PER_KILOBIT);
    pacer->has_measured = true;
    if (!pacer->wants_ping)
        consider_rising(pacer, flight, now);
    consider_slowing(pacer, flight, lateness, now);
}

void pacer_receipt(Pacer *pacer, Micros now)
{
    if (in_flight(pacer) == 0)
        return;
    if (in_flight(pacer) <= PACER_MAX_FLIGHTS)
        learn_from(pacer, pacer->flights[pacer->receipt_count % PACER_MAX_FLIGHTS], now);
    pacer->receipt_count++;
    pacer->last_receipt = now;
}

void pacer_excuse(Pacer *pacer, Micros unread)
{
    pacer->excuse = unread > late_tolerance ? unread : 0;
}

void pacer_forget(Pacer *pacer)
{
    pacer->receipt_count = pacer->sent_count;
    pacer->late = (LateRun){0};
}

Micros pacer_oldest_due(const Pacer *pacer)
{
    if (!has_receipts(pacer) || in_flight(pacer) == 0)
        return NEVER;
    return pacer->flights[pacer->receipt_count % PACER_MAX_FLIGHTS].due + pacer->round_trip;
}

Micros pacer_next_frame(const Pacer *pacer, Micros now)
{
    static const Micros grace = MILLISECONDS(45);
    const Micros next = micros_max(now, micros_max(pacer->link_free, pacer->next_slot));
    const bool overdue = next - grace - 2 * pacer->jitter > pacer_oldest_due(pacer);

    const bool awaits_first = !pacer->has_measured && !pacer->relayed && pacer->link_free > 0 &&
                              pacer_oldest_due(pacer) != NEVER;

    return overdue || awaits_first || pacer->wants_ping ? NEVER : next;
}

bool pacer_should_ping(const Pacer *pacer)
{
    return pacer->wants_ping && in_flight(pacer) == 0;
}

int pacer_budget(const Pacer *pacer, double fps, Micros now)
{
    const double frames = fmin(fps, (double)SECOND / (double)pacer->frame_interval);

    return int_max((int)(link_rate(pacer, now) * utilisation / frames) - PACKET_OVERHEAD, 1);
}
