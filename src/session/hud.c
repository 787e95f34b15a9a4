#include "session/hud.h"

#include "base/string_append.h"
#include "input/hint_text.h"
#include "ui/concealment.h"

#include <string.h>

void hud_init(Hud *hud, const Keymap *keymap)
{
    *hud = (Hud){.keymap = keymap};
}

void hud_clear_messages(Hud *hud)
{
    hud->messages = (HudMessages){0};
    hud->has_changed = true;
}

void hud_forget_notes(Hud *hud)
{
    memset(hud->has_read, 0, sizeof hud->has_read);
    hud->note_templates[NOTE_HINT][0] = '\0';
}

void hud_clear_room(Hud *hud)
{
    hud->feed = (MessageFeed){0};
    hud->shows[OVERLAY_SCORES] = false;
    hud->has_changed = true;
}

void hud_toggle(Hud *hud, Overlay overlay)
{
    hud->shows[overlay] = !hud->shows[overlay];
    hud->has_changed = true;
}

void hud_set_note(Hud *hud, NoteKind kind, const char *text)
{
    char expanded[HUD_MESSAGE_CAPACITY];

    hint_text_expand(hud->keymap, text, expanded, sizeof expanded);
    hud->note_templates[kind][0] = '\0';
    string_append(hud->note_templates[kind], HUD_MESSAGE_CAPACITY, "%s", text);
    hud_messages_set_note(&hud->messages, kind, expanded);
    hud->has_changed = true;
}

void hud_set_story(Hud *hud, const char *text)
{
    hud_set_note(hud, NOTE_STORY, text);
    hud->messages.notes[NOTE_STORY].gives_way = true;
}

void hud_read_note(Hud *hud, const Level *level, int note)
{
    if (!hud->has_read[note])
        hud_set_note(hud, NOTE_HINT, level->notes[note].text);
    hud->has_read[note] = true;
}

void hud_rename_keys(Hud *hud)
{
    for (NoteKind kind = 0; kind < NOTE_KIND_COUNT; kind++)
        hint_text_expand(hud->keymap, hud->note_templates[kind], hud->messages.notes[kind].text,
                         HUD_MESSAGE_CAPACITY);
    hud->has_changed = true;
}

void hud_set_news(Hud *hud, const char *text)
{
    char expanded[HUD_MESSAGE_CAPACITY];

    hint_text_expand(hud->keymap, text, expanded, sizeof expanded);
    hud_set_plain_news(hud, expanded);
}

void hud_set_plain_news(Hud *hud, const char *text)
{
    hud_messages_set_news(&hud->messages, text);
    hud->has_changed = true;
}

void hud_add_to_feed(Hud *hud, int seat, const char *text)
{
    message_feed_add(&hud->feed, seat, text);
    hud->has_changed = true;
}

bool hud_add_cue(Hud *hud, Cue cue, const Player *viewer)
{
    const bool is_marked = cues_add(&hud->messages.cues, cue, viewer);

    hud->has_changed |= is_marked;
    return is_marked;
}

void hud_tick(Hud *hud, const Game *game, const Player *viewer, const Command *command)
{
    const char *concealment = concealment_word(game, viewer, &hud->messages.cues);
    const bool is_active =
        command->forward != 0 || command->strafe != 0 || command->turn != 0 || command->fire;

    hud->has_changed |= hud_messages_tick(&hud->messages, is_active);
    hud->has_changed |= boss_bar_tick(&hud->messages.boss_bar, game);
    hud->has_changed |= goal_line_tick(&hud->goal, game);
    hud->has_changed |= message_feed_tick(&hud->feed);
    hud->has_changed |= command->weapon != 0;
    hud->has_changed |= concealment != hud->concealment;
    hud->concealment = concealment;
    hud->has_walked |= command->forward != 0;
}

void hud_invalidate(Hud *hud)
{
    hud->has_changed = true;
}

bool hud_take_change(Hud *hud)
{
    const bool has_changed = hud->has_changed;

    hud->has_changed = false;
    return has_changed;
}
