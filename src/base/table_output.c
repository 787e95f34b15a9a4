#include "base/table_output.h"

#include "base/utf8.h"

#include <ctype.h>

/* Spreadsheets take the full-width forms of signs and digits for those of ASCII. */
static bool begins_with_letter(const char *text)
{
    enum { FIRST_LATIN_1_LETTER = 0xC0, FIRST_FULL_WIDTH = 0xFF01, LAST_FULL_WIDTH = 0xFF20 };
    wchar_t code = 0;

    utf8_read(text, &code);
    if (code < FIRST_LATIN_1_LETTER)
        return isascii((int)code) && isalpha((int)code);
    return code < FIRST_FULL_WIDTH || code > LAST_FULL_WIDTH;
}

void table_output_text(FILE *stream, const char *text)
{
    fprintf(stream, "\t%s%s", text[0] == '\0' || begins_with_letter(text) ? "" : "'", text);
}
