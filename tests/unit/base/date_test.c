/* Reading and writing dates. */
#include "support/runner.h"

#include "base/date.h"

#include <stdlib.h>

static const struct {
    const char *text;
    Date date; /* 0 if there is no such day */
} dates[] = {
    {"2026-12-29", 20261229}, {"2024-02-29", 20240229},
    {"2000-02-29", 20000229}, {"2100-02-28", 21000228},
    {"2100-02-29", 0},        {"2400-02-29", 24000229},
    {"9999-12-31", MAX_DATE}, {"2026-02-29", 0},
    {"2026-04-31", 0},        {"2026-13-01", 0},
    {"2026-1-1", 0},          {"2026-12-29x", 0},
    {"29/12/2026", 0},        {"", 0},
};

START_TEST(only_a_real_day_in_the_one_form_is_read)
{
    Date date = 0;
    const bool is_read = date_parse(dates[_i].text, &date);

    ck_assert_int_eq(is_read ? date : 0, dates[_i].date);
}
END_TEST

static const struct {
    const char *text;
    int64_t when; /* or -1, if it is no time */
} times[] = {
    {"+90m", 1000 + 5400},
    {"+2d", 1000 + 172800},
    {"2027-03-01", 1803859200},
    {"2027-03-01T19:05", 1803927900},
    {"2027-03-01 19:05:09Z", 1803927909},
    {"+", -1},
    {"+2", -1},
    {"+2days", -1},
    {"2027-02-30", -1},
    {"2027-03-01T25:00", -1},
    {"2027-03-01T19:00+02", -1},
};

START_TEST(a_time_is_a_span_or_is_in_utc)
{
    int64_t when = 0;

    ck_assert_int_eq(date_parse_time(times[_i].text, 1000, &when) ? when : -1, times[_i].when);
}
END_TEST

START_TEST(times_are_in_utc_whatever_the_zone)
{
    char text[DATE_TEXT_CAPACITY];

    setenv("TZ", "AHEAD-14", true);
    tzset();

    const Date ahead = date_today();
    date_format_time(86399, text);
    ck_assert_str_eq(text, "1970-01-01T23:59:59Z");
    setenv("TZ", "BEHIND+12", true);
    tzset();
    ck_assert_int_ge(date_today(), ahead);
}
END_TEST

TEST_SUITE("date", cases)
{
    ADD_FOR_EACH(cases, only_a_real_day_in_the_one_form_is_read, dates);
    ADD_FOR_EACH(cases, a_time_is_a_span_or_is_in_utc, times);
    tcase_add_test(cases, times_are_in_utc_whatever_the_zone);
}
