#include "ui/grapheme.h"

#include "base/utf8.h"

CodePointRole grapheme_role(wchar_t code)
{
    if (code <= L'~')
        return CODE_POINT_BASE;
    if (utf8_is_hidden(code))
        return CODE_POINT_HIDDEN;
    if (wcwidth(code) != 0)
        return CODE_POINT_BASE;
    return code <= UINT16_MAX ? CODE_POINT_MARK : CODE_POINT_HIDDEN;
}

Grapheme grapheme_of(wchar_t code)
{
    enum { REGIONAL_A = 0x1F1E6, REGIONAL_Z = 0x1F1FF };

    if (code >= L' ' && code <= L'~')
        return (Grapheme){.glyph = code, .cols = 1};

    /* Some terminals join two of these into a flag and some do not, so it is spelt out. */
    if (code >= REGIONAL_A && code <= REGIONAL_Z)
        return (Grapheme){.glyph = L'A' + (code - REGIONAL_A), .cols = 1};

    const int cols = wcwidth(code);
    if (cols < 1 || grapheme_role(code) != CODE_POINT_BASE)
        return (Grapheme){.glyph = L'?', .cols = 1};
    return (Grapheme){.glyph = code, .cols = int_min(cols, 2)};
}

bool grapheme_next(const char **text, Grapheme *grapheme)
{
    bool has_base = false;
    int mark_count = 0;

    while (**text != '\0') {
        wchar_t code = L'?';
        const int size = int_max(utf8_read(*text, &code), 1);
        const CodePointRole role = grapheme_role(code);

        if (role == CODE_POINT_BASE && has_base)
            break;
        if (role == CODE_POINT_BASE) {
            *grapheme = grapheme_of(code);
            has_base = true;
        } else if (role == CODE_POINT_MARK && has_base && mark_count < MAX_CELL_MARKS) {
            grapheme->marks[mark_count++] = (uint16_t)code;
        }
        *text += size;
    }
    return has_base;
}
