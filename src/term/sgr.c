#include "term/sgr.h"

#include <string.h>

enum { ESCAPE = 0x1B, UNKNOWN = -1, BASIC_COLOURS = 8, BRIGHT_COLOURS = 16, DECIMAL = 10 };

typedef enum { FOREGROUND, BACKGROUND, LAYER_COUNT } Layer;

typedef struct {
    const char *at, *end;
} Cursor;

static bool take(Cursor *cursor, const char *text)
{
    const size_t size = strlen(text);

    if ((size_t)(cursor->end - cursor->at) < size || memcmp(cursor->at, text, size) != 0)
        return false;
    cursor->at += size;
    return true;
}

/* Reads "ESC[38;5;Nm" or "ESC[3Nm", or their background forms. Moves on only if it is one. */
static bool take_colour(Cursor *cursor, int wanted[LAYER_COUNT])
{
    Cursor trial = *cursor;
    int number = 0;

    if (!take(&trial, "\033[") || trial.at == trial.end || (*trial.at != '3' && *trial.at != '4'))
        return false;

    const Layer layer = *trial.at++ == '3' ? FOREGROUND : BACKGROUND;
    const int limit = take(&trial, "8;5;") ? UINT8_MAX + 1 : BASIC_COLOURS;
    const char *digits = trial.at;
    while (trial.at < trial.end && *trial.at >= '0' && *trial.at <= '9' && number < limit)
        number = number * DECIMAL + *trial.at++ - '0';
    if (trial.at == digits || number >= limit || !take(&trial, "m"))
        return false;
    wanted[layer] = number;
    *cursor = trial;
    return true;
}

static char *put_text(char *out, const char *text)
{
    while (*text != '\0')
        *out++ = *text++;
    return out;
}

/* In its shortest form, which is never longer than the form that was read. */
static char *put_colour(char *out, Layer layer, int number)
{
    static const char *const prefixes[][LAYER_COUNT] = {
        {"3", "4"}, {"9", "10"}, {"38;5;", "48;5;"}};
    const int form = int_min(number / BASIC_COLOURS, COUNT_OF(prefixes) - 1);

    out = put_text(out, prefixes[form][layer]);
    if (number < BRIGHT_COLOURS)
        number %= BASIC_COLOURS;
    if (number >= DECIMAL * DECIMAL)
        *out++ = (char)('0' + number / DECIMAL / DECIMAL);
    if (number >= DECIMAL)
        *out++ = (char)('0' + number / DECIMAL % DECIMAL);
    *out++ = (char)('0' + number % DECIMAL);
    return out;
}

static char *put_changes(char *out, int current[LAYER_COUNT], const int wanted[LAYER_COUNT])
{
    const char *start = out;

    for (Layer layer = FOREGROUND; layer < LAYER_COUNT; layer++) {
        if (wanted[layer] != current[layer])
            out = put_colour(put_text(out, out == start ? "\033[" : ";"), layer, wanted[layer]);
        current[layer] = wanted[layer];
    }
    return out == start ? out : put_text(out, "m");
}

/* True unless the sequence at the cursor is a plain move or erasure, which leaves colours alone. */
static bool may_change_colours(Cursor cursor)
{
    if (!take(&cursor, "\033["))
        return true;
    while (cursor.at < cursor.end && *cursor.at < '@')
        cursor.at++;
    return cursor.at == cursor.end || strchr("ABCDGHJKXd", *cursor.at) == NULL;
}

size_t sgr_squeeze(char *bytes, size_t size)
{
    Cursor cursor = {bytes, bytes + size};
    int current[LAYER_COUNT] = {UNKNOWN, UNKNOWN};
    char *out = bytes;

    while (cursor.at < cursor.end) {
        int wanted[LAYER_COUNT] = {current[FOREGROUND], current[BACKGROUND]};

        if (*cursor.at != ESCAPE) {
            *out++ = *cursor.at++;
        } else if (take_colour(&cursor, wanted)) {
            while (take_colour(&cursor, wanted))
                continue;
            out = put_changes(out, current, wanted);
        } else {
            if (may_change_colours(cursor))
                current[FOREGROUND] = current[BACKGROUND] = UNKNOWN;
            *out++ = *cursor.at++;
        }
    }
    return (size_t)(out - bytes);
}
