#include "term/input/mouse_throttle.h"

/* ssh and TCP wrap each report, unless it shares a packet with the one before. */
enum { REPORT_BYTES = 12, PACKET_BYTES = 90, SHARES_OF_LINK = 2 };

/* A flick of the hand may run this far ahead of its share. */
static const Micros allowance = MILLISECONDS(500);
static const Micros max_rest = SECOND;

void mouse_throttle_count(MouseThrottle *throttle, int link_rate, Micros now)
{
    const int bytes = REPORT_BYTES + (now == throttle->last_at ? 0 : PACKET_BYTES);
    const Micros cost = SHARES_OF_LINK * bytes * SECOND / link_rate;

    throttle->last_at = now;
    throttle->paid_until = micros_max(throttle->paid_until, now) + cost;
    throttle->paid_until = micros_min(throttle->paid_until, now + max_rest + allowance / 2);
    if (throttle->paid_until > now + allowance)
        throttle->rests_until = throttle->paid_until - allowance / 2;
}
