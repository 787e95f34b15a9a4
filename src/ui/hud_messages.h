/* Words and marks over the view, which say what happened and from where. Each sound has one. */
#ifndef DIMHALL_UI_HUD_MESSAGES_H
#define DIMHALL_UI_HUD_MESSAGES_H

#include "game/game.h"
#include "ui/text_draw.h"

enum { CUES_MOST_MARKS = 6, CUE_CAPACITY = 2 * LEVEL_NOTE_CAPACITY };

typedef struct {
    GameEventKind kind;
    Vec source;
    int ticks_left;
} Mark;

/* Starts zeroed. */
typedef struct {
    char note[CUE_CAPACITY]; /* along the top */
    int note_ticks;
    char news[CUE_CAPACITY]; /* along the bottom */
    int news_ticks;
    Mark marks[CUES_MOST_MARKS];
} Cues;

/* A note runs out only while the player is doing something, so there is always time to read. */
void cues_set_note(Cues *cues, const char *text);
void cues_set_news(Cues *cues, const char *text);

/* Marks where an event came from, if it is of a kind that has a mark. */
void cues_mark(Cues *cues, const GameEvent *event, const Player *player);

/* Returns whether anything has run out. */
bool cues_tick(Cues *cues, bool player_is_active);

bool cues_show_hurt(const Cues *cues);

/* In a view of `view_rows`. It adds the boss's health, and a shadow lock's tumblers and hint. */
void cues_draw(const Cues *cues, const Quill *quill, int view_rows, const Game *game,
               const Player *player, const char *lock_hint);

#endif
