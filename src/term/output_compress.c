#include "term/output_compress.h"

#include "base/utf8.h"

#include <assert.h>
#include <string.h>

enum { ESCAPE = 0x1B, UNKNOWN = -1, BASIC_COLOURS = 8, BRIGHT_COLOURS = 16, DECIMAL = 10 };

typedef enum { FOREGROUND, BACKGROUND, LAYER_COUNT } Layer;

typedef struct {
    const char *at, *end;
} TextCursor;

/* Moves past `text` and returns true, if that is what comes next. */
static bool take_text(TextCursor *cursor, const char *text)
{
    const size_t size = strlen(text);

    if ((size_t)(cursor->end - cursor->at) < size || memcmp(cursor->at, text, size) != 0)
        return false;
    cursor->at += size;
    return true;
}

/* UNKNOWN if there are no digits. */
static int take_number(TextCursor *cursor)
{
    int number = UNKNOWN;

    while (cursor->at < cursor->end && *cursor->at >= '0' && *cursor->at <= '9' &&
           number < INT16_MAX) {
        number = int_max(number, 0) * DECIMAL + *cursor->at - '0';
        cursor->at++;
    }
    return number;
}

/* Reads "ESC[38;5;Nm" or "ESC[3Nm", or their background forms. Moves on only if it is one. */
static bool take_colour(TextCursor *cursor, int wanted[LAYER_COUNT])
{
    TextCursor trial = *cursor;

    if (!take_text(&trial, "\033["))
        return false;
    if (trial.at == trial.end || (*trial.at != '3' && *trial.at != '4'))
        return false;

    const Layer layer = *trial.at == '3' ? FOREGROUND : BACKGROUND;
    trial.at++;

    const bool is_indexed = take_text(&trial, "8;5;");
    const int limit = is_indexed ? UINT8_MAX + 1 : BASIC_COLOURS;
    const int number = take_number(&trial);
    if (number < 0 || number >= limit)
        return false;
    if (!take_text(&trial, "m"))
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
    int place_value = 1;

    while (place_value * DECIMAL <= number)
        place_value *= DECIMAL;
    for (; place_value > 0; place_value /= DECIMAL)
        *out++ = (char)('0' + number / place_value % DECIMAL);
    return out;
}

/* Writes a colour in its shortest form, which is never longer than the form that was read. */
static char *put_colour(char *out, Layer layer, int number)
{
    static const char *const prefixes[][LAYER_COUNT] = {
        {"3", "4"}, {"9", "10"}, {"38;5;", "48;5;"}};
    const int form = int_min(number / BASIC_COLOURS, COUNT_OF(prefixes) - 1);

    out = put_text(out, prefixes[form][layer]);
    return put_number(out, number < BRIGHT_COLOURS ? number % BASIC_COLOURS : number);
}

/* Writes one sequence that sets the colours which differ, or nothing if none does. */
static char *put_changes(char *out, int current[LAYER_COUNT], const int wanted[LAYER_COUNT])
{
    const char *start = out;

    for (Layer layer = FOREGROUND; layer < LAYER_COUNT; layer++) {
        if (wanted[layer] == current[layer])
            continue;
        out = put_text(out, out == start ? "\033[" : ";");
        out = put_colour(out, layer, wanted[layer]);
        current[layer] = wanted[layer];
    }
    if (out != start)
        out = put_text(out, "m");
    return out;
}

typedef struct {
    TextCursor in;
    char *out;                /* in the same buffer, and never past `in.at` */
    int colours[LAYER_COUNT]; /* that the terminal has set, or UNKNOWN */
    int row, col;             /* of the terminal's cursor, from 1, or UNKNOWN */
    int cols;
    bool has_rep;
} Compressor;

static void copy_through(Compressor *compressor, const char *end)
{
    while (compressor->in.at < end)
        *compressor->out++ = *compressor->in.at++;
}

static void put_command(Compressor *compressor, int count, char final)
{
    compressor->out = put_number(put_text(compressor->out, "\033["), count);
    *compressor->out++ = final;
}

/* Merges consecutive colour sequences. False if the input is at none. */
static bool compress_colours(Compressor *compressor)
{
    int wanted[LAYER_COUNT] = {compressor->colours[FOREGROUND], compressor->colours[BACKGROUND]};
    bool found = false;

    while (take_colour(&compressor->in, wanted))
        found = true;
    compressor->out = put_changes(compressor->out, compressor->colours, wanted);
    return found;
}

/* "CSI first ; second final". A number that is left out is 1. */
typedef struct {
    int first, second;
    int final; /* 0 for anything but a CSI */
} Csi;

/* Reads the sequence at an ESC. Of anything but a CSI, it takes only the ESC. */
static Csi take_csi(TextCursor *cursor)
{
    Csi csi = {.first = 1, .second = 1};

    if (!take_text(cursor, "\033[")) {
        cursor->at++;
        return csi;
    }
    csi.first = int_max(take_number(cursor), 1);
    if (take_text(cursor, ";"))
        csi.second = int_max(take_number(cursor), 1);
    if (cursor->at < cursor->end)
        csi.final = (unsigned char)*cursor->at++;
    return csi;
}

/* Follows the moves that ncurses favours. After any other sequence, nothing is taken as known. */
static void track_cursor(Compressor *compressor, Csi csi)
{
    switch (csi.final) {
    case 'H': /* to a row and column */
        compressor->row = csi.first;
        compressor->col = csi.second;
        break;
    case 'd': /* to a row */
        compressor->row = csi.first;
        break;
    case 'G': /* to a column */
        compressor->col = csi.first;
        break;
    case 'C': /* right */
        if (compressor->col != UNKNOWN)
            compressor->col += csi.first;
        break;
    case 'J': /* erasing leaves the cursor and the colours alone */
    case 'K':
    case 'X':
        break;
    default:
        compressor->row = compressor->col = UNKNOWN;
        compressor->colours[FOREGROUND] = compressor->colours[BACKGROUND] = UNKNOWN;
    }
}

/* Copies a sequence, but makes an absolute move along the row into a shorter relative one. */
static void compress_sequence(Compressor *compressor)
{
    TextCursor after = compressor->in;
    const Csi csi = take_csi(&after);
    const bool stays_in_row = csi.final == 'H' && csi.first == compressor->row;

    if (stays_in_row && compressor->col != UNKNOWN && csi.second > compressor->col) {
        put_command(compressor, csi.second - compressor->col, 'C');
        compressor->in = after;
    } else {
        copy_through(compressor, after.at);
    }
    track_cursor(compressor, csi);
}

static void compress_control(Compressor *compressor)
{
    compressor->row = UNKNOWN;
    compressor->col = *compressor->in.at == '\r' ? 1 : UNKNOWN;
    copy_through(compressor, compressor->in.at + 1);
}

/* Copies a glyph, and replaces its repeats by REP where that is shorter. */
static void compress_glyphs(Compressor *compressor)
{
    /* Terminals disagree on what REP does at the right margin, so it stays clear of it. */
    enum { MARGIN = 2, COMMAND_BYTES = 4 };
    const char *glyph = compressor->in.at;
    const ptrdiff_t left = compressor->in.end - glyph;
    const int max_repeats = compressor->has_rep && compressor->col > 0
                                ? compressor->cols - MARGIN - compressor->col
                                : 0;
    int size = 1;
    int repeat_count = 0;

    while (size < left && utf8_continues(glyph[size]))
        size++;
    while (repeat_count < max_repeats && (repeat_count + 2) * size <= left &&
           memcmp(glyph, glyph + (repeat_count + 1) * size, (size_t)size) == 0)
        repeat_count++;

    copy_through(compressor, glyph + size);
    if (repeat_count * size > COMMAND_BYTES) {
        put_command(compressor, repeat_count, 'b');
        compressor->in.at += repeat_count * size;
        compressor->col += repeat_count;
    }
    if (compressor->col != UNKNOWN)
        compressor->col++;
    if (compressor->col == UNKNOWN || compressor->col > compressor->cols)
        compressor->row = compressor->col = UNKNOWN;
}

size_t output_compress(char *bytes, size_t size, int cols, bool has_rep)
{
    Compressor compressor = {.in = {.at = bytes, .end = bytes + size},
                             .colours = {UNKNOWN, UNKNOWN},
                             .row = UNKNOWN,
                             .col = UNKNOWN,
                             .cols = cols,
                             .has_rep = has_rep};

    compressor.out = bytes;
    while (compressor.in.at < compressor.in.end) {
        const unsigned char byte = (unsigned char)*compressor.in.at;

        if (byte >= ' ')
            compress_glyphs(&compressor);
        else if (byte != ESCAPE)
            compress_control(&compressor);
        else if (!compress_colours(&compressor))
            compress_sequence(&compressor);
    }
    assert(compressor.out <= compressor.in.end);
    return (size_t)(compressor.out - bytes);
}
