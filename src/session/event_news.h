/* What the line along the bottom says of an event. */
#ifndef DIMHALL_SESSION_EVENT_NEWS_H
#define DIMHALL_SESSION_EVENT_NEWS_H

#include "campaign/run.h"

/* Which lessons have been given. Starts zeroed. */
typedef struct {
    uint64_t rows; /* a bit for each row of the table */
} LessonsGiven;

/* A static string with braces for hint_text_expand, or NULL if the event has none. */
const char *event_news_tell(LessonsGiven *given, const GameEvent *event, const Run *run);

#endif
