/* The last few lines of chat and news in a shared game, each shown for a time. */
#ifndef DIMHALL_UI_MESSAGE_FEED_H
#define DIMHALL_UI_MESSAGE_FEED_H

#include "ui/text_draw.h"

enum { MAX_FEED_LINES = 4, FEED_LINE_CAPACITY = 320 };

typedef struct {
    char text[FEED_LINE_CAPACITY];
    int seat; /* whose colour it has */
    int ticks_left;
} MessageFeedLine;

/* Starts zeroed. */
typedef struct {
    MessageFeedLine lines[MAX_FEED_LINES]; /* oldest first */
} MessageFeed;

/* Adds a copy of `text`, cut to fit, and drops the oldest line. Longer text stays longer. */
void message_feed_add(MessageFeed *feed, int seat, const char *text);

/* Ages the lines by one tick. Returns whether any has just expired. */
bool message_feed_tick(MessageFeed *feed);

/* Draws the lines wrapped, in the lower half of the view. The newest ends on `last_row`. */
void message_feed_draw(const MessageFeed *feed, const TextWriter *writer, int last_row);

#endif
