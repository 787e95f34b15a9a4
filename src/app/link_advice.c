#include "app/link_advice.h"

#include "screens/screen_stack.h"
#include "session/flow/game_flow.h"

/* 80 kbit/s, which is about a dozen of the plainest frames. */
enum { MIN_FAIR_BYTES_PER_SECOND = 10000 };

/* Later than this, no attack can be answered in time. */
static const Micros max_fair_round_trip = MILLISECONDS(400);

/* The first estimates of a link are low. */
static const Micros time_to_be_sure = 5 * SECOND;

static bool would_gain_by_compression(const ScreenContext *context, LinkQuality link)
{
    (void)context;
    return link.is_ssh && link.limits_picture;
}

static bool would_gain_by_step_time(const ScreenContext *context, LinkQuality link)
{
    const bool is_far = link.round_trip != NEVER && link.round_trip > max_fair_round_trip;

    return (is_far || link.bytes_per_second < MIN_FAIR_BYTES_PER_SECOND) &&
           context->settings->values[SETTING_TIME] == TIME_REAL &&
           !session_is_multiplayer(&context->flow->session);
}

static const struct {
    bool (*applies)(const ScreenContext *context, LinkQuality link);
    const char *text;
} advice_defs[ADVICE_COUNT] = {
    /* A program cannot tell whether ssh is compressing already. */
    [ADVICE_COMPRESSION] = {.applies = would_gain_by_compression,
                            .text = "The link is limiting the picture. Unless you already do, log "
                                    "in with ssh -C, which carries about four times as much."},
    [ADVICE_STEP_TIME] = {.applies = would_gain_by_step_time,
                          .text = "This link is slow. To make the game wait for you, press {menu} "
                                  "and set Time to step in Settings."},
};

static bool can_be_advised(const ScreenContext *context)
{
    const bool is_reading = context->flow->hud.messages.notes[NOTE_STORY].ticks_left > 0;

    return context->flow->session.role == ROLE_PLAYER && context->stack->top->def->has_controls &&
           !is_reading;
}

void link_advice_update(LinkAdvice *advice, const ScreenContext *context, LinkQuality link,
                        Micros now)
{
    for (AdviceKind kind = 0; kind < ADVICE_COUNT; kind++) {
        const bool applies = advice_defs[kind].applies(context, link);

        if (applies && !advice->kinds[kind].applies)
            advice->kinds[kind].since = now;
        advice->kinds[kind].applies = applies;
        if (!applies || now < advice->kinds[kind].since + time_to_be_sure ||
            advice->kinds[kind].was_given || !can_be_advised(context))
            continue;
        advice->kinds[kind].was_given = true;
        hud_set_note(&context->flow->hud, NOTE_STORY, advice_defs[kind].text);
    }
}
