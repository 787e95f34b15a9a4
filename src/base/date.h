/* Days of the Gregorian calendar, in UTC, and durations as players read them. */
#ifndef DIMHALL_BASE_DATE_H
#define DIMHALL_BASE_DATE_H

#include "base/common.h"

#include <time.h>

enum { DATE_TEXT_CAPACITY = 32, MAX_DATE = 99991231 };

/* The decimal digits YYYYMMDD, so that a later date is a greater number. */
typedef int Date;

/* The last second of MAX_DATE, counted from 1970. */
#define MAX_TIME INT64_C(253402300799)

/* Seconds since 1970; or 0 if the clock is set outside the range up to MAX_TIME. */
int64_t date_now(void);

Date date_today(void);

/* Counts days from 1 March of the year -400, so that it is never negative. */
int date_day_number(Date date);

/* Reads YYYY-MM-DD. False unless there is such a day. */
bool date_parse(const char *text, Date *date);

/* As YYYY-MM-DD. */
void date_format(Date date, char text[DATE_TEXT_CAPACITY]);

/* Seconds since 1970 as YYYY-MM-DDTHH:MM:SSZ; or "" if time_t cannot hold them. */
void date_format_time(int64_t when, char text[DATE_TEXT_CAPACITY]);

/*
 * Reads "now", a time in UTC as YYYY-MM-DD or YYYY-MM-DDTHH:MM, or so long after `from`, as +30m,
 * +2h or +7d. Both times are seconds since 1970.
 */
bool date_parse_time(const char *text, int64_t from, int64_t *when);

/* Roughly, as "3 days". */
void date_format_span(int64_t seconds, char text[DATE_TEXT_CAPACITY]);

/* As minutes and seconds: "4:05". */
void date_format_duration(int seconds, char text[DATE_TEXT_CAPACITY]);

#endif
