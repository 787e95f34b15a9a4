/* What the host says to visitors who are there, or are on their way in or out. */
#ifndef DIMHALL_HOST_HOST_NOTICES_H
#define DIMHALL_HOST_HOST_NOTICES_H

#include "campaign/paths.h"

enum { NOTICE_CAPACITY = 241 };

typedef enum {
    NOTICE_ANNOUNCEMENT, /* the latest, for everyone who is there */
    NOTICE_DOORS_CLOSED, /* why nobody is let in */
    NOTICE_CHAT_LOGGED,  /* it has no text; chat is logged while it is up */
    NOTICE_FAREWELL,     /* why the game of one process is being ended */
} NoticeKind;

typedef struct {
    int version;
    int64_t id;                 /* which tells it from an earlier one with the same text */
    char text[NOTICE_CAPACITY]; /* printable */
} Notice;

/* In all three, `pid` matters only for a farewell. A long text is cut. */
bool host_notices_post(const Paths *paths, NoticeKind kind, int pid, const char *text,
                       Error *error);

/* False, with the notice zeroed, if there is none. */
bool host_notices_read(const Paths *paths, NoticeKind kind, int pid, Notice *notice);

bool host_notices_remove(const Paths *paths, NoticeKind kind, int pid, Error *error);

static inline bool host_notices_chat_is_logged(const Paths *paths)
{
    return host_notices_read(paths, NOTICE_CHAT_LOGGED, 0, &(Notice){0});
}

#endif
