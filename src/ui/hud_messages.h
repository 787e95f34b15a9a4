/* The text over the view: notes along the top, news along the bottom, and cues between. */
#ifndef DIMHALL_UI_HUD_MESSAGES_H
#define DIMHALL_UI_HUD_MESSAGES_H

#include "ui/boss_bar.h"
#include "ui/cues.h"

enum { HUD_MESSAGE_CAPACITY = 2 * LEVEL_NOTE_CAPACITY };

/* Long messages along the top, in this order. Each has its own lines. */
typedef enum { NOTE_STORY, NOTE_HINT, NOTE_KIND_COUNT } NoteKind;

typedef struct {
    char text[HUD_MESSAGE_CAPACITY];
    int ticks_left;
    bool gives_way; /* it goes as soon as the player acts or is threatened */
} HudNote;

/* Starts zeroed. */
typedef struct {
    HudNote notes[NOTE_KIND_COUNT];
    char news[HUD_MESSAGE_CAPACITY]; /* along the bottom */
    int news_ticks;
    Cues cues;
    BossBar boss_bar;
    bool is_step_time; /* reading then takes no ticks, so a note need last for only a few steps */
} HudMessages;

/*
 * Shows a copy of `text`, or with "" clears the note. It stays for as long as a slow reader needs,
 * and after that until the player has been active for a second.
 */
void hud_messages_set_note(HudMessages *messages, NoteKind kind, const char *text);

/* Shows a copy of `text` along the bottom for a few seconds, or with "" clears it. */
void hud_messages_set_news(HudMessages *messages, const char *text);

/* Counts one tick. Returns whether a message or mark has just run out. */
bool hud_messages_tick(HudMessages *messages, bool player_is_active);

/* Draws only the short message, on the last row of the view. */
void hud_messages_draw_news(const HudMessages *messages, const TextWriter *writer, int view_rows);

/* Draws the messages and marks, an awake boss's health, and a shadow lock's tumblers and hint. */
void hud_messages_draw(const HudMessages *messages, const TextWriter *writer, int view_rows,
                       const Game *game, const Player *player, const char *use_prompt);

#endif
