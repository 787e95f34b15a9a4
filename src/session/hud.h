/* What is shown over the view: messages, a room's feed, and the overlays that keys toggle. */
#ifndef DIMHALL_SESSION_HUD_H
#define DIMHALL_SESSION_HUD_H

#include "input/keymap.h"
#include "ui/goal_line.h"
#include "ui/hud_messages.h"
#include "ui/message_feed.h"

typedef enum { OVERLAY_LINK, OVERLAY_SCORES, OVERLAY_COUNT } Overlay;

typedef struct {
    const Keymap *keymap;                                       /* borrowed */
    char note_templates[NOTE_KIND_COUNT][HUD_MESSAGE_CAPACITY]; /* with their braces still in */
    HudMessages messages;
    bool has_read[LEVEL_MAX_NOTES]; /* by index into Level.notes */
    MessageFeed feed;
    GoalLine goal;
    bool shows[OVERLAY_COUNT];
    const char *concealment; /* as of the last tick, since no event tells of a change */
    int map_zoom;            /* the columns that a tile takes, once the player has chosen; or 0 */
    bool has_walked;         /* since the program began */
    bool has_changed;        /* since hud_take_change */
} Hud;

void hud_init(Hud *hud, const Keymap *keymap);

/* Takes away the messages and marks. */
void hud_clear_messages(Hud *hud);

/* Lets every note be read again, as on a new floor. */
void hud_forget_notes(Hud *hud);

/* Forgets a room's feed, and puts its scores away. */
void hud_clear_room(Hud *hud);

void hud_toggle(Hud *hud, Overlay overlay);

/* A long message along the top. Braces are filled in as by hint_text_expand. */
void hud_set_note(Hud *hud, NoteKind kind, const char *text);

/* A note that gives way to the player's first move, or to the first threat. */
void hud_set_story(Hud *hud, const char *text);

/* Shows one of the level's notes, unless it has been read. */
void hud_read_note(Hud *hud, const Level *level, int note);

/* Call it when the names of keys may have changed. */
void hud_rename_keys(Hud *hud);

/* A short message along the bottom. Braces are filled in as by hint_text_expand. */
void hud_set_news(Hud *hud, const char *text);

/* For text with a name in it, whose braces stand for no key. */
void hud_set_plain_news(Hud *hud, const char *text);

/* A line in a room's feed, in the colour of `seat`. */
void hud_add_to_feed(Hud *hud, int seat, const char *text);

/* Marks the direction of `source`, and returns whether it did, as cues_add does. */
bool hud_add_cue(Hud *hud, Cue cue, const Player *viewer);

/* Ages the messages by a tick in which the viewed player gave `command`. */
void hud_tick(Hud *hud, const Game *game, const Player *viewer, const Command *command);

/* For a change to something that the HUD shows but does not hold, such as health. */
void hud_invalidate(Hud *hud);

/* True if the HUD needs drawing again since the last call. */
bool hud_take_change(Hud *hud);

#endif
