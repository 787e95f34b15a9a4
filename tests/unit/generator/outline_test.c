/* The omens, and how days and depths differ before any room is laid. */
#include "support/runner.h"

#include "base/date.h"
#include "campaign/run.h"
#include "generator/outline.h"

static RoomLibrary library;

static Outline outline_of(int day, int depth)
{
    Error error;

    if (library.count == 0)
        ck_assert(room_library_read(&library, room_library_lines, &error));
    return outline_make(&library,
                        (FloorRequest){.seed = (uint32_t)day, .day = day, .depth = depth});
}

START_TEST(no_two_days_of_a_month_begin_with_the_same_halls_and_no_omen_comes_twice_in_a_week)
{
    enum { MONTH = 31, WEEK = 7, DAYS = 500 };
    static Outline days[DAYS][2];

    for (int day = 0; day < DAYS; day++) {
        days[day][0] = outline_of(day, 1);
        days[day][1] = outline_of(day, 2);
        for (int other = int_max(day - MONTH, 0); other < day; other++) {
            ck_assert(days[day][0].main_hall != days[other][0].main_hall ||
                      days[day][1].main_hall != days[other][1].main_hall);
            ck_assert(day - other >= WEEK || days[day][0].omen != days[other][0].omen);
        }
    }
}
END_TEST

START_TEST(the_days_of_dailies_follow_each_other_across_months_and_leap_years)
{
    static const Date pairs[][2] = {
        {20261231, 20270101}, {20270228, 20270301}, {20280228, 20280229},
        {20280229, 20280301}, {21000228, 21000301}, {20000228, 20000229},
        {20270430, 20270501}, {20270731, 20270801}, {101, 102}};

    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const int day = run_request_floor(RUN_DAILY, pairs[i][0], 1).day;

        ck_assert_int_ge(day, 0);
        ck_assert_int_eq(run_request_floor(RUN_DAILY, pairs[i][1], 1).day, day + 1);
    }
}
END_TEST

START_TEST(no_floor_has_the_hall_or_the_task_of_the_one_above)
{
    for (int depth = 2; depth < 50; depth++) {
        const Outline above = outline_of(_i, depth - 1);
        const Outline outline = outline_of(_i, depth);

        ck_assert(outline.main_hall != above.main_hall && outline.task != above.task);
    }
}
END_TEST

static const struct {
    const char *lines[5];
    const char *error;
} faults[] = {
    {{"story = Early."}, "cannot read 'story = Early.'"},
    {{"== A", "tenant = dragon"}, "cannot read 'tenant = dragon'"},
    {{"== A", "swap = b"}, "cannot read 'swap = b'"},
    {{"== A", "story = It is."}, "A: an omen needs a story, rules"},
    {{"== A", "story = It is.", "rules = max_oil = 0"}, "max_oil is from 1"},
    {{"# Nothing"}, "there is no omen"},
};

START_TEST(a_badly_written_omen_is_named)
{
    OmenList list;
    Error error;

    ck_assert(!omens_read(&list, faults[_i].lines, &error));
    ASSERT_CONTAINS(error.text, faults[_i].error);
}
END_TEST

TEST_SUITE("outline", cases)
{
    tcase_add_test(
        cases, no_two_days_of_a_month_begin_with_the_same_halls_and_no_omen_comes_twice_in_a_week);
    tcase_add_test(cases, the_days_of_dailies_follow_each_other_across_months_and_leap_years);
    tcase_add_loop_test(cases, no_floor_has_the_hall_or_the_task_of_the_one_above, 0, 10);
    ADD_FOR_EACH(cases, a_badly_written_omen_is_named, faults);
}
