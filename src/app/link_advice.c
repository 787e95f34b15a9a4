#include "app/link_advice.h"

#include "screens/screen_stack.h"

/* 80 kbit/s, which is about a dozen of the plainest frames. */
enum { MIN_FAIR_BYTES_PER_SECOND = 10000 };

/* Later than this, no attack can be answered in time. */
static const Micros max_fair_round_trip = MILLISECONDS(400);

/* The first estimates of a link are low. */
static const Micros time_to_be_sure = 5 * SECOND;

static bool could_use_step_time(const ScreenContext *context)
{
    const Session *session = context->session;
    const bool is_reading = context->hud->messages.notes[NOTE_STORY].ticks_left > 0;

    return context->settings->values[SETTING_TIME] == TIME_REAL && session->role == ROLE_PLAYER &&
           !session_is_multiplayer(session) && context->stack->top->def->has_controls &&
           !is_reading;
}

void link_advice_update(LinkAdvice *advice, const ScreenContext *context, LinkQuality link,
                        Micros now)
{
    const bool is_far = link.round_trip != NEVER && link.round_trip > max_fair_round_trip;
    const bool is_poor = is_far || link.bytes_per_second < MIN_FAIR_BYTES_PER_SECOND;

    if (is_poor && !advice->is_poor)
        advice->poor_since = now;
    advice->is_poor = is_poor;
    if (!is_poor || now < advice->poor_since + time_to_be_sure)
        return;
    if (advice->has_suggested_step_time || !could_use_step_time(context))
        return;
    advice->has_suggested_step_time = true;
    hud_set_note(context->hud, NOTE_STORY,
                 "This link is slow. To make the game wait for you, press {menu} and set Time to "
                 "step in Settings.");
}
