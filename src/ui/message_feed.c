#include "ui/message_feed.h"

#include "game/game.h"

#include <stdio.h>
#include <string.h>

void feed_add(Feed *feed, int seat, const char *text)
{
    enum { MIN_TICKS = 5 * GAME_TICKS_PER_SECOND, TICKS_PER_BYTE = 3 };
    FeedLine *line = &feed->lines[FEED_LINES - 1];

    memmove(&feed->lines[0], &feed->lines[1], (FEED_LINES - 1) * sizeof *line);
    snprintf(line->text, sizeof line->text, "%s", text);
    line->seat = seat;
    line->ticks_left = MIN_TICKS + TICKS_PER_BYTE * (int)strlen(text);
}

bool feed_tick(Feed *feed)
{
    bool expired = false;

    for (int i = 0; i < FEED_LINES; i++) {
        FeedLine *line = &feed->lines[i];

        if (line->ticks_left == 1)
            expired = true;
        if (line->ticks_left > 0)
            line->ticks_left--;
    }
    return expired;
}

void feed_draw(const Feed *feed, const TextWriter *writer, int last_row)
{
    for (int i = FEED_LINES - 1, row = last_row; i >= 0 && row > last_row / 2; i--) {
        const FeedLine *line = &feed->lines[i];

        if (line->ticks_left > 0)
            text_draw(writer, 0, row--, line->text, text_style_of_seat(line->seat));
    }
}
