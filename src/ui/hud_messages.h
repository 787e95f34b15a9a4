/* Words and marks over the view, which say what happened and from where. Each sound has one. */
#ifndef DIMHALL_UI_HUD_MESSAGES_H
#define DIMHALL_UI_HUD_MESSAGES_H

#include "game/game.h"
#include "ui/text_draw.h"

enum { HUD_MAX_MARKS = 6, HUD_MESSAGE_CAPACITY = 2 * LEVEL_NOTE_CAPACITY };

typedef struct {
    GameEventKind kind;
    Vec source;
    int ticks_left;
} HudMark;

/* Starts zeroed. */
typedef struct {
    char note[HUD_MESSAGE_CAPACITY]; /* along the top */
    int note_ticks;
    char news[HUD_MESSAGE_CAPACITY]; /* along the bottom */
    int news_ticks;
    HudMark marks[HUD_MAX_MARKS];
} HudMessages;

/* A note runs out only while the player is doing something, so there is always time to read. */
void hud_messages_set_note(HudMessages *messages, const char *text);
void hud_messages_set_news(HudMessages *messages, const char *text);

/* Marks where an event came from, if it is of a kind that has a mark. */
void hud_messages_mark(HudMessages *messages, const GameEvent *event, const Player *player);

/* Returns whether anything has run out. */
bool hud_messages_tick(HudMessages *messages, bool player_is_active);

bool hud_messages_show_hurt(const HudMessages *messages);

/* In a view of `view_rows`. It adds the boss's health, and a shadow lock's tumblers and hint. */
void hud_messages_draw(const HudMessages *messages, const TextWriter *writer, int view_rows,
                       const Game *game, const Player *player, const char *lock_hint);

#endif
