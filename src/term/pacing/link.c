#include "term/pacing/link.h"

enum {
    UNANSWERED_KBIT = 1000, /* for a terminal that sends no receipts */
    UNREACHED_KBIT = 160,   /* until the first receipt from beyond a multiplexer */
    TRICKLE_KBIT = 32,      /* once receipts have stopped, since the link may be clogged */

    /* A multiplexer adds modes, cursor moves and its status line, which lengthen a round trip. */
    MULTIPLEXER_PING_BYTES = 400,
};

static const Micros start_time = 3 * SECOND;
static const Micros measuring_time = SECOND; /* from the first receipt */
static const Micros time_after_input = MILLISECONDS(60);

/* Past this, a player can change panes before a keystroke receipt comes, so those are made rare. */
static const Micros long_round_trip = MILLISECONDS(220);
static const Micros long_trip_interval = 5 * SECOND;

static const Micros retry_interval = MILLISECONDS(500);
static const Micros silent_retry_interval = SECOND;
static const Micros silence_timeout = 2 * SECOND;
static const Micros echo_lifetime = 2 * SECOND;

/* A link that still brings keys after this much silence is sound, and only the answers are gone. */
static const Micros trickle_time = 6 * SECOND;

void link_init(Link *link, int max_kbit, int fps, Micros now)
{
    *link = (Link){.max_kbit = max_kbit, .fps = fps};
    link_restart(link, RECEIPTS_DIRECT, now);
}

void link_restart(Link *link, ReceiptMethod method, Micros now)
{
    const PacerOptions options = {
        .max_kbit = link->max_kbit,
        .fallback_kbit = method == RECEIPTS_DIRECT ? UNANSWERED_KBIT : UNREACHED_KBIT,
        .fps = link->fps,
        .tag_count = receipts_tag_count(method),
        .asks_seldom = receipts_are_keystrokes(method),
        .ping_bytes = method == RECEIPTS_DIRECT ? 0 : MULTIPLEXER_PING_BYTES,
    };

    link->method = method;
    link->free_until = now + start_time;
    link->silent_since = NEVER;
    pacer_init(&link->pacer, options, now);
}

void link_set_muted(Link *link, bool is_muted)
{
    link->is_muted = is_muted;
    if (is_muted)
        pacer_drop_outstanding(&link->pacer);
}

void link_note_input(Link *link, Micros now)
{
    link->input_at = now;
    if (link->silent_since != NEVER && now > link->silent_since + trickle_time)
        pacer_set_blind(&link->pacer, UNANSWERED_KBIT);
}

void link_note_prefix(Link *link)
{
    link->input_at = 0;
    link->free_until = 0;
}

static bool may_ask(const Link *link, Micros now)
{
    const Micros round_trip = link->pacer.round_trip;
    const bool is_far = round_trip != NEVER && round_trip > long_round_trip;
    const bool may_be_lost = now - retry_interval >= pacer_oldest_due(&link->pacer);

    if (link->is_muted || !pacer_has_free_tag(&link->pacer, now))
        return false;
    if (!receipts_are_keystrokes(link->method) || now < link->free_until)
        return true;
    if (is_far && !may_be_lost && now < link->asked_at + long_trip_interval)
        return false;
    return now < link->input_at + time_after_input;
}

/* `frame_bytes` is 0 for a ping. */
static void ask(Link *link, OutputQueue *output, int frame_bytes, Micros now)
{
    const size_t before = output->size;
    const int tag = pacer_next_tag(&link->pacer);

    receipts_add_query(output, link->method, tag);
    link->is_answered[tag] = false;

    const int query_bytes = (int)(output->size - before) + receipts_added_bytes(link->method);
    pacer_record_sent(&link->pacer, frame_bytes > 0 ? frame_bytes + query_bytes : 0, now);
    link->asked_at = now;
}

/* tmux 3.6 fetches receipts even for a pane that it does not draw. A key shows that it does. */
static bool is_surely_shown(const Link *link, Micros now)
{
    if (link->method != RECEIPTS_TMUX_COLOUR || now < link->input_at + time_after_input)
        return true;
    return now < link->free_until && !link->is_hidden;
}

void link_end_frame(Link *link, OutputQueue *output, int bytes, Micros now)
{
    link->pacer.is_in_doubt = !is_surely_shown(link, now);
    if (link->silent_since == NEVER && may_ask(link, now))
        ask(link, output, bytes, now);
    else
        pacer_record_unasked(&link->pacer, bytes, now);
}

void link_ping(Link *link, OutputQueue *output, Micros now)
{
    if (may_ask(link, now))
        ask(link, output, 0, now);
}

bool link_take_receipt(Link *link, int tag, Micros now)
{
    const bool is_first = link->pacer.round_trip == NEVER;

    if (!pacer_record_receipt(&link->pacer, tag, now)) {
        /* screen passes a query to every display that shows the window. */
        if (link->method == RECEIPTS_SCREEN_PASSTHROUGH && link->is_answered[tag])
            link->echoed_until = now + echo_lifetime;
        return false;
    }
    link->is_answered[tag] = true;
    if (is_first)
        link->free_until = micros_min(link->free_until, now + measuring_time);
    link->silent_since = NEVER;
    pacer_set_blind(&link->pacer, 0);
    return true;
}

/* Since when a receipt has been overdue, with none coming; or NEVER. */
static Micros waiting_since(const Link *link)
{
    return micros_max(pacer_oldest_due(&link->pacer), link->pacer.last_receipt_at);
}

/* A query can be lost, and while it is overdue no later frame goes to make it good. */
static Micros ping_deadline(const Link *link, Micros now)
{
    const bool is_unreached = link->pacer.round_trip == NEVER && link->method != RECEIPTS_DIRECT;

    if (!may_ask(link, now))
        return NEVER;
    if (link->silent_since != NEVER)
        return link->asked_at + silent_retry_interval;
    if (pacer_should_ping(&link->pacer))
        return now;
    if (is_unreached && pacer_in_flight(&link->pacer) == 0)
        return now;
    if (is_unreached && now < link->free_until)
        return link->asked_at + retry_interval;
    if (waiting_since(link) == NEVER)
        return NEVER;
    return micros_max(waiting_since(link), link->asked_at) + retry_interval;
}

static Micros silence_deadline(const Link *link)
{
    if (link->silent_since != NEVER || waiting_since(link) == NEVER)
        return NEVER;
    return waiting_since(link) + silence_timeout;
}

bool link_update(Link *link, OutputQueue *output, Micros now)
{
    if (now >= ping_deadline(link, now))
        ask(link, output, 0, now);
    if (now < silence_deadline(link))
        return false;
    link->silent_since = now;
    pacer_set_blind(&link->pacer, TRICKLE_KBIT);
    return true;
}

Micros link_deadline(const Link *link, Micros now)
{
    return micros_min(ping_deadline(link, now), silence_deadline(link));
}

Micros link_next_frame(const Link *link, Micros now)
{
    return pacer_next_frame(&link->pacer, may_ask(link, now), now);
}

int link_count_typing_terminals(const Link *link, Micros now)
{
    if (!receipts_are_keystrokes(link->method) || link->silent_since != NEVER)
        return 0;
    if (now < link->echoed_until)
        return 2;
    return pacer_in_flight(&link->pacer) > 0 ? 1 : 0;
}

bool link_has_failed(const Link *link, Micros now)
{
    return link->pacer.round_trip == NEVER && !link->is_muted && now >= link->free_until;
}
