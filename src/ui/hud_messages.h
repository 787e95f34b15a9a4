/* Messages and direction marks over the view, which say what happened without need of sound. */
#ifndef DIMHALL_UI_HUD_MESSAGES_H
#define DIMHALL_UI_HUD_MESSAGES_H

#include "game/game.h"
#include "ui/text_draw.h"

enum { HUD_MAX_MARKS = 6, HUD_MESSAGE_CAPACITY = 2 * LEVEL_NOTE_CAPACITY };

/* An arrow that points to where an event came from. It is unused while ticks_left is 0. */
typedef struct {
    GameEventKind kind;
    Vec source;
    int ticks_left;
} HudMark;

/* Long messages along the top, in this order. Each has its own lines. */
typedef enum { NOTE_STORY, NOTE_HINT, NOTE_KIND_COUNT } NoteKind;

typedef struct {
    char text[HUD_MESSAGE_CAPACITY];
    int ticks_left;
} HudNote;

/* Starts zeroed. */
typedef struct {
    HudNote notes[NOTE_KIND_COUNT];
    char news[HUD_MESSAGE_CAPACITY]; /* along the bottom */
    int news_ticks;
    HudMark marks[HUD_MAX_MARKS];
} HudMessages;

/*
 * Shows a copy of `text`, or with "" clears the note. It stays for as long as a slow reader needs,
 * and after that until the player has been active for a second.
 */
void hud_messages_set_note(HudMessages *messages, NoteKind kind, const char *text);

/* Shows a copy of `text` along the bottom for a few seconds. */
void hud_messages_set_news(HudMessages *messages, const char *text);

/* Marks where an event came from, if it is of a kind that has a mark. */
void hud_messages_mark(HudMessages *messages, const GameEvent *event, const Player *player);

/* Counts one tick. Returns whether a message or mark has just run out. */
bool hud_messages_tick(HudMessages *messages, bool player_is_active);

/* True while the mark of a wound is showing. */
bool hud_messages_has_hurt_mark(const HudMessages *messages);

/* Draws only the short message, on the last row of the view. */
void hud_messages_draw_news(const HudMessages *messages, const TextWriter *writer, int view_rows);

/* Draws the messages and marks, an awake boss's health, and a shadow lock's tumblers and hint. */
void hud_messages_draw(const HudMessages *messages, const TextWriter *writer, int view_rows,
                       const Game *game, const Player *player, const char *lock_hint);

#endif
