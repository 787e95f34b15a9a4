/* Typing a line: of chat, or a new name. */
#ifndef DIMHALL_APP_TYPING_H
#define DIMHALL_APP_TYPING_H

#include "app/play.h"

static inline bool typing_is_open(const Play *play)
{
    return play->page.mode == MODE_CHAT || play->page.mode == MODE_NAME;
}

/* `mode` is one of those two. */
void typing_begin(Play *play, Mode mode);

/* Enter ends the line, Esc drops it and Backspace takes back a letter. */
void typing_key(Play *play, const KeyEvent *event);

/* What has been typed so far, with a mark for the cursor after it. */
void typing_show(const Play *play, char text[MESSAGE_TEXT_CAPACITY]);

#endif
