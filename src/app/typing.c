#include "app/typing.h"

#include "app/menus.h"

#include <string.h>

void typing_begin(Play *play, Mode mode)
{
    play->typed_length = mode == MODE_NAME ? utf8_decode(play->settings.name.text, play->typed,
                                                         COUNT_OF(play->typed))
                                           : 0;
    play->typed[play->typed_length] = L'\0';
    play_open(play, mode);
}

static void finish(Play *play)
{
    const Mode mode = play->page.mode;
    char text[MESSAGE_TEXT_CAPACITY];
    Settings changed = play->settings;

    utf8_encode(play->typed, text, sizeof text);
    changed.name = player_name_from(text);
    play_back(play);
    if (mode == MODE_CHAT && play->typed_length > 0)
        client_send_chat(&play->client, text);
    else if (mode == MODE_NAME && changed.name.text[0] != '\0')
        menus_change_settings(play, &changed);
}

void typing_key(Play *play, const KeyEvent *event)
{
    const int max = play->page.mode == MODE_NAME ? PLAYER_NAME_MAX_LETTERS : PLAY_MAX_TYPED;

    if (event->phase == KEY_RELEASED || (event->mods & MOD_CONTROL))
        return;
    play->text_changed = true;
    if (event->key == KEY_RETURN)
        finish(play);
    else if (event->key == KEY_ESCAPE)
        play_back(play);
    else if (event->key == KEY_RUBOUT)
        play->typed_length = int_max(play->typed_length - 1, 0);
    else if (event->typed != KEY_NONE && play->typed_length < max)
        play->typed[play->typed_length++] = (wchar_t)event->typed;
    play->typed[play->typed_length] = L'\0';
}

void typing_show(const Play *play, char text[MESSAGE_TEXT_CAPACITY])
{
    const int size = utf8_encode(play->typed, text, MESSAGE_TEXT_CAPACITY - 1);

    memcpy(text + size, "_", sizeof "_");
}
