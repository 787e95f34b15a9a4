#include "ui/message_feed.h"

#include "base/string_append.h"
#include "game/game.h"

#include <string.h>

void message_feed_add(MessageFeed *feed, int seat, const char *text)
{
    enum { MIN_TICKS = 5 * GAME_TICKS_PER_SECOND, TICKS_PER_COL = 3 };
    MessageFeedLine *line = &feed->lines[MAX_FEED_LINES - 1];

    memmove(&feed->lines[0], &feed->lines[1], (MAX_FEED_LINES - 1) * sizeof *line);
    *line =
        (MessageFeedLine){.seat = seat, .ticks_left = MIN_TICKS + TICKS_PER_COL * text_width(text)};
    string_append(line->text, sizeof line->text, "%s", text);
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

static int count_rows(const char *text, int cols)
{
    char part[FEED_LINE_CAPACITY];
    int rows = 0;

    while (text_wrap(&text, cols, part, sizeof part))
        rows++;
    return rows;
}

void message_feed_draw(const MessageFeed *feed, const TextWriter *writer, int last_row)
{
    const int cols = writer->grid->cols;
    int top = last_row + 1;

    for (int i = MAX_FEED_LINES - 1; i >= 0; i--) {
        const MessageFeedLine *line = &feed->lines[i];
        const char *text = line->ticks_left > 0 ? line->text : "";
        char part[FEED_LINE_CAPACITY];

        top -= count_rows(text, cols);
        for (int row = top; text_wrap(&text, cols, part, sizeof part); row++) {
            if (row > last_row / 2)
                text_draw(writer, 0, row, part, text_style_of_seat(line->seat));
        }
    }
}
