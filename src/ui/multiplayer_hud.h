/* What a shared game adds to the screen: names over heads, the feed of news, and the scores. */
#ifndef DIMHALL_UI_MULTIPLAYER_HUD_H
#define DIMHALL_UI_MULTIPLAYER_HUD_H

#include "base/player_name.h"
#include "render/view.h"
#include "ui/text_draw.h"

enum { FEED_LINES = 4, FEED_LINE_CAPACITY = 320 };

typedef struct {
    char text[FEED_LINE_CAPACITY];
    int seat; /* whose colour it has */
    int ticks_left;
} FeedLine;

/* Oldest first. Starts zeroed. */
typedef struct {
    FeedLine lines[FEED_LINES];
} Feed;

void feed_add(Feed *feed, int seat, const char *text);

/* Returns whether a line has run out. */
bool feed_tick(Feed *feed);

/* Upwards from `last_row`. */
void feed_draw(const Feed *feed, const TextWriter *writer, int last_row);

/* Over each living player whom the view shows. */
void multiplayer_hud_draw_names(const TextWriter *writer, const View *view,
                                const PlayerName names[]);

/* In the middle of a view of `view_rows`. */
void multiplayer_hud_draw_scores(const TextWriter *writer, int view_rows, const Game *game,
                                 const PlayerName names[], int own_seat);

#endif
