#include "term/input/text_input.h"

#include "term/input/key_encodings.h"

#include <string.h>

int text_input_add_byte(TextInput *input, uint8_t byte)
{
    char *partial = input->partial_utf8;
    const size_t size = utf8_continues((char)byte) ? strlen(partial) % UTF8_MAX_BYTES : 0;
    wchar_t code = 0;

    partial[size] = (char)byte;
    partial[size + 1] = '\0';
    if (utf8_read(partial, &code) > 0)
        partial[0] = '\0';
    return (int)code;
}

int text_input_add_utf16(TextInput *input, int unit)
{
    enum { FIRST_HIGH = 0xD800, FIRST_LOW = 0xDC00, HALF_RANGE = 0x400, FIRST_PAIRED = 0x10000 };
    const int high = input->high_surrogate;
    const bool is_high = unit >= FIRST_HIGH && unit < FIRST_HIGH + HALF_RANGE;
    const bool is_low = unit >= FIRST_LOW && unit < FIRST_LOW + HALF_RANGE;

    input->high_surrogate = is_high ? unit : 0;
    if (is_low && high != 0)
        return FIRST_PAIRED + (high - FIRST_HIGH) * HALF_RANGE + (unit - FIRST_LOW);
    return is_high || is_low ? 0 : unit;
}

void text_input_send(int code, EventSink sink)
{
    const Event event = {.kind = EVENT_TEXT, .key = {.typed = key_if_printable(code)}};

    if (event.key.typed != KEY_NONE)
        sink.receive(sink.context, &event);
}

void text_input_send_pasted(Paste *paste, int code, EventSink sink)
{
    if (code == '\r' || code == '\n' || code == '\t')
        paste->owes_space = paste->length > 0;
    if (key_if_printable(code) == KEY_NONE ||
        paste->length + paste->owes_space >= MAX_PASTE_CHARACTERS)
        return;
    if (paste->owes_space)
        text_input_send(' ', sink);
    text_input_send(code, sink);
    *paste = (Paste){.length = paste->length + paste->owes_space + 1};
}
