#include "ui/grapheme.h"

#include "base/utf8.h"

/* These reorder or join their neighbours, or terminals disagree on how wide they are. */
static const struct {
    wchar_t first, last;
} hidden_ranges[] = {
    {0x00AD, 0x00AD},   /* soft hyphen */
    {0x034F, 0x034F},   /* combining grapheme joiner */
    {0x0600, 0x0605},   /* Arabic number signs */
    {0x061C, 0x061C},   /* Arabic letter mark */
    {0x06DD, 0x06DD},   /* Arabic end of ayah */
    {0x070F, 0x070F},   /* Syriac abbreviation mark */
    {0x0890, 0x0891},   /* Arabic currency marks */
    {0x08E2, 0x08E2},   /* Arabic disputed end of ayah */
    {0x115F, 0x1160},   /* Hangul fillers */
    {0x17B4, 0x17B5},   /* Khmer inherent vowels */
    {0x180B, 0x180F},   /* Mongolian selectors */
    {0x200B, 0x200F},   /* zero-width space, joiners and direction marks */
    {0x2028, 0x202E},   /* line and paragraph separators, bidi embeddings and overrides */
    {0x2060, 0x206F},   /* word joiner, invisible operators and bidi isolates */
    {0x3164, 0x3164},   /* Hangul filler */
    {0xFE00, 0xFE0F},   /* variation selectors */
    {0xFEFF, 0xFEFF},   /* byte order mark */
    {0xFFA0, 0xFFA0},   /* half-width Hangul filler */
    {0xFFF9, 0xFFFB},   /* interlinear annotation */
    {0x110BD, 0x110BD}, /* Kaithi number sign */
    {0x110CD, 0x110CD}, /* Kaithi number sign above */
    {0x1F3FB, 0x1F3FF}, /* emoji skin tones */
    {0xE0000, 0xE0FFF}, /* tags, and more variation selectors */
};

CodePointRole grapheme_role(wchar_t code)
{
    if (code < hidden_ranges[0].first)
        return CODE_POINT_BASE;
    for (int i = 0; i < COUNT_OF(hidden_ranges); i++) {
        if (code >= hidden_ranges[i].first && code <= hidden_ranges[i].last)
            return CODE_POINT_HIDDEN;
    }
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
