#include "ui/message_feed.h"

#include "game/game.h"

#include <stdio.h>
#include <string.h>

void message_feed_add(MessageFeed *feed, int seat, const char *text)
{
    enum { MIN_TICKS = 5 * GAME_TICKS_PER_SECOND, TICKS_PER_BYTE = 3 };
    MessageFeedLine *line = &feed->lines[MAX_FEED_LINES - 1];

    memmove(&feed->lines[0], &feed->lines[1], (MAX_FEED_LINES - 1) * sizeof *line);
    snprintf(line->text, sizeof line->text, "%s", text);
    line->seat = seat;
    line->ticks_left = MIN_TICKS + TICKS_PER_BYTE * (int)strlen(text);
}

bool message_feed_tick(MessageFeed *feed)
{
    bool expired = false;

    for (int i = 0; i < MAX_FEED_LINES; i++) {
        MessageFeedLine *line = &feed->lines[i];

        if (line->ticks_left == 1)
            expired = true;
        if (line->ticks_left > 0)
            line->ticks_left--;
    }
    return expired;
}

void message_feed_draw(const MessageFeed *feed, const TextWriter *writer, int last_row)
{
    for (int i = MAX_FEED_LINES - 1, row = last_row; i >= 0 && row > last_row / 2; i--) {
        const MessageFeedLine *line = &feed->lines[i];

        if (line->ticks_left > 0)
            text_draw(writer, 0, row--, line->text, text_style_of_seat(line->seat));
    }
}
