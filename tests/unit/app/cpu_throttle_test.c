/* When the byte budget of frames is cut for want of processor time, and when it comes back. */
#include "support/runner.h"

#include "app/cpu_throttle.h"

enum { LINK_BUDGET_BYTES = 100000 };

/* Half a second of frames of 8000 bytes. */
static int limit_after(CpuThrottle *throttle, int frames, int busy_ms, int cpu_ms)
{
    Workload total = throttle->last;

    total.now += MILLISECONDS(500);
    total.busy += MILLISECONDS(busy_ms);
    total.cpu += MILLISECONDS(cpu_ms);
    total.frames += frames;
    total.bytes += frames * 8000;
    cpu_throttle_update(throttle, total);
    return cpu_throttle_limit(throttle, LINK_BUDGET_BYTES);
}

START_TEST(only_slow_frames_on_a_crowded_machine_narrow_the_budget)
{
    CpuThrottle throttle = {0};

    ck_assert_int_eq(limit_after(&throttle, 5, 20, 5), LINK_BUDGET_BYTES);    /* a slow link */
    ck_assert_int_eq(limit_after(&throttle, 5, 480, 470), LINK_BUDGET_BYTES); /* a vast window */
    ck_assert_int_eq(limit_after(&throttle, 24, 400, 20),
                     LINK_BUDGET_BYTES); /* crowded, but on time */
    ck_assert_int_eq(limit_after(&throttle, 0, 400, 20), LINK_BUDGET_BYTES);
    ck_assert_int_lt(limit_after(&throttle, 8, 400, 20), 8000);
}
END_TEST

START_TEST(the_budget_is_back_soon_after_the_crowd_has_gone)
{
    CpuThrottle throttle = {0};
    const int narrowed = limit_after(&throttle, 8, 400, 20);

    ck_assert_int_eq(limit_after(&throttle, 20, 400, 20), narrowed);
    for (int i = 0; i < 9; i++)
        limit_after(&throttle, 25, 50, 50);
    ck_assert_int_eq(cpu_throttle_limit(&throttle, LINK_BUDGET_BYTES), LINK_BUDGET_BYTES);
}
END_TEST

TEST_SUITE("cpu_throttle", cases)
{
    tcase_add_test(cases, only_slow_frames_on_a_crowded_machine_narrow_the_budget);
    tcase_add_test(cases, the_budget_is_back_soon_after_the_crowd_has_gone);
}
