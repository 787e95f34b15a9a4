#include "base/player_name.h"

#include <string.h>

PlayerName player_name_from(const char *text)
{
    enum { NO_BREAK_SPACE = 0xA0 };
    wchar_t letters[PLAYER_NAME_MAX_LETTERS + 1];
    int length = utf8_decode(text + strspn(text, " "), letters, COUNT_OF(letters));
    PlayerName name = {.text = ""};

    while (length > 0 && letters[length - 1] == L' ')
        length--;
    letters[length] = L'\0';
    for (int i = 0; i < length; i++) {
        if (letters[i] == L'#' || letters[i] == NO_BREAK_SPACE)
            letters[i] = L'?';
    }
    utf8_encode(letters, name.text, sizeof name.text);
    utf8_make_printable(name.text);
    return name;
}
