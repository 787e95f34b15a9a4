#include "term/output_compress.h"

#include "base/utf8.h"

#include <string.h>

enum { ESCAPE = 0x1B, UNKNOWN = -1, BASIC_COLOURS = 8, BRIGHT_COLOURS = 16, DECIMAL = 10 };

typedef enum { FOREGROUND, BACKGROUND, LAYER_COUNT } Layer;

typedef struct {
    const char *at, *end;
} ByteReader;

static bool take(ByteReader *cursor, const char *text)
{
    const size_t size = strlen(text);

    if ((size_t)(cursor->end - cursor->at) < size || memcmp(cursor->at, text, size) != 0)
        return false;
    cursor->at += size;
    return true;
}

/* UNKNOWN if there are no digits. */
static int take_number(ByteReader *cursor)
{
    int number = UNKNOWN;

    while (cursor->at < cursor->end && *cursor->at >= '0' && *cursor->at <= '9' &&
           number < INT16_MAX)
        number = int_max(number, 0) * DECIMAL + *cursor->at++ - '0';
    return number;
}

/* Reads "ESC[38;5;Nm" or "ESC[3Nm", or their background forms. Moves on only if it is one. */
static bool take_colour(ByteReader *cursor, int wanted[LAYER_COUNT])
{
    ByteReader trial = *cursor;

    if (!take(&trial, "\033[") || trial.at == trial.end || (*trial.at != '3' && *trial.at != '4'))
        return false;

    const Layer layer = *trial.at++ == '3' ? FOREGROUND : BACKGROUND;
    const int limit = take(&trial, "8;5;") ? UINT8_MAX + 1 : BASIC_COLOURS;
    const int number = take_number(&trial);
    if (number < 0 || number >= limit || !take(&trial, "m"))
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

static char *put_number(char *out, int number)
{
    int location = 1;

    while (location * DECIMAL <= number)
        location *= DECIMAL;
    for (; location > 0; location /= DECIMAL)
        *out++ = (char)('0' + number / location % DECIMAL);
    return out;
}

/* In its shortest form, which is never longer than the form that was read. */
static char *put_colour(char *out, Layer layer, int number)
{
    static const char *const prefixes[][LAYER_COUNT] = {
        {"3", "4"}, {"9", "10"}, {"38;5;", "48;5;"}};
    const int form = int_min(number / BASIC_COLOURS, COUNT_OF(prefixes) - 1);

    return put_number(put_text(out, prefixes[form][layer]),
                      number < BRIGHT_COLOURS ? number % BASIC_COLOURS : number);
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

typedef struct {
    ByteReader in;
    char *out;
    int colours[LAYER_COUNT];
    int row, col; /* of the terminal's cursor, from 1, or UNKNOWN */
    int cols;
    bool repeats;
} Squeezer;

static void copy_through(Squeezer *squeezer, const char *end)
{
    while (squeezer->in.at < end)
        *squeezer->out++ = *squeezer->in.at++;
}

static void put_command(Squeezer *squeezer, int count, char final)
{
    squeezer->out = put_number(put_text(squeezer->out, "\033["), count);
    *squeezer->out++ = final;
}

static bool squeeze_colours(Squeezer *squeezer)
{
    int wanted[LAYER_COUNT] = {squeezer->colours[FOREGROUND], squeezer->colours[BACKGROUND]};
    bool found = false;

    while (take_colour(&squeezer->in, wanted))
        found = true;
    squeezer->out = put_changes(squeezer->out, squeezer->colours, wanted);
    return found;
}

/* Follows the moves that ncurses favours. After any other sequence, nothing is taken for known. */
static void squeeze_sequence(Squeezer *squeezer)
{
    ByteReader after = squeezer->in;
    const bool is_csi = take(&after, "\033[");
    const int first = int_max(take_number(&after), 1);
    const int second = take(&after, ";") ? int_max(take_number(&after), 1) : 1;
    const int final = is_csi && after.at < after.end ? *after.at++ : 0;

    if (final == 'H' && first == squeezer->row && squeezer->col > 0 && second > squeezer->col) {
        put_command(squeezer, second - squeezer->col, 'C');
        squeezer->in = after;
    }
    copy_through(squeezer, is_csi ? after.at : squeezer->in.at + 1);

    if (final == 'H' || final == 'd')
        squeezer->row = first;
    if (final == 'H' || final == 'G')
        squeezer->col = final == 'H' ? second : first;
    if (final == 'C' && squeezer->col > 0)
        squeezer->col += first;
    if (final == 0 || strchr("CGHJKXd", final) == NULL) {
        squeezer->row = squeezer->col = UNKNOWN;
        squeezer->colours[FOREGROUND] = squeezer->colours[BACKGROUND] = UNKNOWN;
    }
}

static void squeeze_control(Squeezer *squeezer)
{
    squeezer->row = UNKNOWN;
    squeezer->col = *squeezer->in.at == '\r' ? 1 : UNKNOWN;
    copy_through(squeezer, squeezer->in.at + 1);
}

static void squeeze_glyphs(Squeezer *squeezer)
{
    /* Terminals disagree on what REP does at the right margin, so it stays clear of it. */
    enum { MARGIN = 2, COMMAND_BYTES = 4 };
    const char *glyph = squeezer->in.at;
    const ptrdiff_t left = squeezer->in.end - glyph;
    const int room =
        squeezer->repeats && squeezer->col > 0 ? squeezer->cols - MARGIN - squeezer->col : 0;
    int size = 1;
    int again = 0;

    while (size < left && utf8_continues(glyph[size]))
        size++;
    while (again < room && (again + 2) * size <= left &&
           memcmp(glyph, glyph + (again + 1) * size, (size_t)size) == 0)
        again++;

    copy_through(squeezer, glyph + size);
    if (again * size > COMMAND_BYTES) {
        put_command(squeezer, again, 'b');
        squeezer->in.at += again * size;
        squeezer->col += again;
    }
    if (squeezer->col < 0 || ++squeezer->col > squeezer->cols)
        squeezer->row = squeezer->col = UNKNOWN;
}

size_t output_compress(char *bytes, size_t size, int cols, bool repeats)
{
    Squeezer squeezer = {
        {bytes, bytes + size}, NULL, {UNKNOWN, UNKNOWN}, UNKNOWN, UNKNOWN, cols, repeats};

    squeezer.out = bytes;
    while (squeezer.in.at < squeezer.in.end) {
        const unsigned char byte = (unsigned char)*squeezer.in.at;

        if (byte >= ' ')
            squeeze_glyphs(&squeezer);
        else if (byte != ESCAPE)
            squeeze_control(&squeezer);
        else if (!squeeze_colours(&squeezer))
            squeeze_sequence(&squeezer);
    }
    return (size_t)(squeezer.out - bytes);
}
