#include "base/date.h"

#include "base/text_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { YEAR_PLACE = 10000, MONTH_PLACE = 100, TM_FIRST_YEAR = 1900 };

int64_t date_now(void)
{
    const int64_t now = time(NULL);

    return now >= 0 && now <= MAX_TIME ? now : 0;
}

static Date date_of(const struct tm *parts)
{
    return (parts->tm_year + TM_FIRST_YEAR) * YEAR_PLACE + (parts->tm_mon + 1) * MONTH_PLACE +
           parts->tm_mday;
}

Date date_today(void)
{
    const time_t now = (time_t)date_now();
    struct tm parts;

    return date_of(gmtime_r(&now, &parts));
}

/*
 * timegm turns a day that does not exist into one of the next month. A 32-bit time_t ends in 2038,
 * so it is asked about the year from 2000 to 2003 whose February is as long as this one's.
 */
static bool is_real_day(struct tm parts)
{
    enum { CENTURY = 100, LEAP_YEAR = 2000, LEAP_CYCLE = 4 };
    const int year = parts.tm_year + TM_FIRST_YEAR;
    const int day = parts.tm_mday;

    parts.tm_year =
        LEAP_YEAR - TM_FIRST_YEAR + (year % CENTURY == 0 ? year / CENTURY : year) % LEAP_CYCLE;
    return timegm(&parts) != -1 && parts.tm_mday == day;
}

/* A year that begins in March has its leap day last, and each five months have 153 days. */
int date_day_number(Date date)
{
    enum { MONTHS = 12, MARCH = 3, DAYS = 365, LEAP_CYCLE = 4, CENTURY = 100, ERA = 400 };
    enum { FIVE_MONTHS = 5, DAYS_IN_FIVE_MONTHS = 153 };
    const int months = (date / YEAR_PLACE + ERA) * MONTHS + date % YEAR_PLACE / MONTH_PLACE - MARCH;
    const int year = months / MONTHS;

    return year * DAYS + year / LEAP_CYCLE - year / CENTURY + year / ERA +
           (months % MONTHS * DAYS_IN_FIVE_MONTHS + 2) / FIVE_MONTHS + date % MONTH_PLACE - 1;
}

bool date_parse(const char *text, Date *date)
{
    struct tm parts = {0};
    char written[DATE_TEXT_CAPACITY];

    if (strptime(text, "%Y-%m-%d", &parts) == NULL || !is_real_day(parts))
        return false;
    *date = date_of(&parts);
    date_format(*date, written);
    return strcmp(written, text) == 0;
}

void date_format(Date date, char text[DATE_TEXT_CAPACITY])
{
    snprintf(text, DATE_TEXT_CAPACITY, "%04d-%02d-%02d", date / YEAR_PLACE,
             date % YEAR_PLACE / MONTH_PLACE, date % MONTH_PLACE);
}

void date_format_time(int64_t when, char text[DATE_TEXT_CAPACITY])
{
    const time_t seconds = (time_t)when;
    struct tm parts;

    text[0] = '\0';
    if (seconds == when && gmtime_r(&seconds, &parts) != NULL)
        strftime(text, DATE_TEXT_CAPACITY, "%Y-%m-%dT%H:%M:%SZ", &parts);
}

void date_format_duration(int seconds, char text[DATE_TEXT_CAPACITY])
{
    snprintf(text, DATE_TEXT_CAPACITY, "%d:%02d", seconds / SECONDS_PER_MINUTE,
             seconds % SECONDS_PER_MINUTE);
}

enum { HOUR_SECONDS = 3600, DAY_SECONDS = 86400 };

static const struct {
    const char *name;
    int seconds;
} units[] = {
    {"day", DAY_SECONDS}, {"hour", HOUR_SECONDS}, {"minute", SECONDS_PER_MINUTE}, {"second", 1}};

static bool parse_span(const char *text, int64_t *seconds)
{
    enum { MAX_COUNT = 100000 };
    const int digits = (int)strspn(text, "0123456789");
    int count = 0;

    for (int i = 0; i < COUNT_OF(units); i++) {
        if (text[digits] == units[i].name[0] && text[digits + 1] == '\0' &&
            text_to_int(path_of("%.*s", digits, text).text, 0, MAX_COUNT, &count)) {
            *seconds += (int64_t)count * units[i].seconds;
            return true;
        }
    }
    return false;
}

bool date_parse_time(const char *text, int64_t from, int64_t *when)
{
    enum { FIRST_DATE = 19700101 };
    const int length = (int)strcspn(text, "Tt ");
    struct tm parts = {0};
    Date date = 0;

    *when = text[0] == '+' ? from : date_now();
    if (text[0] == '+' || strcasecmp(text, "now") == 0)
        return text[0] != '+' || (parse_span(text + 1, when) && *when <= MAX_TIME);

    const char *rest = text[length] != '\0' ? strptime(text + length + 1, "%H:%M", &parts) : "";
    if (rest != NULL && rest[0] == ':')
        rest = strptime(rest, ":%S", &parts);
    if (rest == NULL || (rest[0] != '\0' && strcasecmp(rest, "Z") != 0) ||
        !date_parse(path_of("%.*s", length, text).text, &date) || date < FIRST_DATE)
        return false;
    *when = (int64_t)(date_day_number(date) - date_day_number(FIRST_DATE)) * DAY_SECONDS +
            (parts.tm_hour * HOUR_SECONDS + parts.tm_min * SECONDS_PER_MINUTE + parts.tm_sec);
    return true;
}

void date_format_span(int64_t seconds, char text[DATE_TEXT_CAPACITY])
{
    int i = 0;

    while (i + 1 < COUNT_OF(units) && seconds < 2 * (int64_t)units[i].seconds)
        i++;
    snprintf(text, DATE_TEXT_CAPACITY, "%" PRId64 " %s%s",
             (seconds + units[i].seconds / 2) / units[i].seconds, units[i].name,
             seconds == 1 ? "" : "s");
}
