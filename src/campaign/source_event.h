/* What happens next to a run, as the keys, the bot, a room or a recording tell it. */
#ifndef DIMHALL_CAMPAIGN_SOURCE_EVENT_H
#define DIMHALL_CAMPAIGN_SOURCE_EVENT_H

#include "campaign/run.h"

typedef enum {
    SOURCE_WAITING, /* nothing more has come yet */
    SOURCE_TICK,
    SOURCE_STATUS,  /* figures that the source shows of itself have changed */
    SOURCE_MESSAGE, /* a line for the player, such as chat */
    SOURCE_STATE,   /* a whole run, in place of the present one */
    SOURCE_ENDED,
} SourceEventKind;

typedef struct {
    SourceEventKind kind;
    Command commands[GAME_MAX_PLAYERS]; /* of a tick, by seat */
    bool is_late;                       /* a tick that is only being caught up on */
    const char *text; /* of a message, or why it ended; printable, and lasts until the next event */
    int seat;         /* whom a message is from or about */
    Run *run;         /* of a state; handed over */
    bool is_new_round; /* a state that does not merely correct the present one */
} SourceEvent;

/* A tick in which only the run's own seat acts. */
static inline SourceEvent source_event_tick(const Run *run, Command command)
{
    SourceEvent event = {.kind = SOURCE_TICK};

    event.commands[run->seat] = command;
    return event;
}

#endif
