/* How many reports of the mouse's motion are let onto a link. */
#include "support/runner.h"

#include "term/input/mouse_throttle.h"

enum { SECONDS = 20, REPORTS_PER_SECOND = 100, BYTES_ON_THE_WIRE = 102 };

static int count_reports_sent(int link_rate)
{
    MouseThrottle throttle = {0};
    int sent = 0;

    for (int i = 0; i < SECONDS * REPORTS_PER_SECOND; i++) {
        const Micros now = SECOND + i * SECOND / REPORTS_PER_SECOND;

        if (!mouse_throttle_is_resting(&throttle, now)) {
            mouse_throttle_count(&throttle, link_rate, now);
            sent++;
        }
    }
    return sent;
}

START_TEST(a_restless_mouse_takes_about_half_of_a_modem)
{
    enum { MODEM_RATE = 7000 };
    const int rate = count_reports_sent(MODEM_RATE) * BYTES_ON_THE_WIRE / SECONDS;

    ck_assert(rate > MODEM_RATE * 45 / 100 && rate < MODEM_RATE * 55 / 100);
}
END_TEST

START_TEST(on_a_fair_link_no_report_is_held_back)
{
    ck_assert_int_eq(count_reports_sent(32000), SECONDS * REPORTS_PER_SECOND);
}
END_TEST

TEST_SUITE("mouse_throttle", cases)
{
    tcase_add_test(cases, a_restless_mouse_takes_about_half_of_a_modem);
    tcase_add_test(cases, on_a_fair_link_no_report_is_held_back);
}
