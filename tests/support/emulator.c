/* A terminal emulator: libvterm, plus newer terminals' answers and a record of the modes set. */
#include "support/emulator.h"

#include "base/memory.h"
#include "cells/colour/palette.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESC = 0x1B, CURSOR_MODE = 25, WRAP_MODE = 7, SYNCHRONIZED_MODE = 2026, DECIMAL = 10 };

static void answer(const Emulator *emulator, const char *text)
{
    if (text != NULL && emulator->profile != PROFILE_MUTE)
        emulator->reply(emulator->context, text, strlen(text));
}

static void forward_vterm_answer(const char *bytes, size_t size, void *context)
{
    const Emulator *emulator = context;

    if (emulator->profile != PROFILE_MUTE)
        emulator->reply(emulator->context, bytes, size);
}

void emulator_init(Emulator *emulator, Profile profile, ReplyFunction reply, void *context)
{
    *emulator = (Emulator){.vterm = vterm_new(2, 2),
                           .profile = profile,
                           .reply = reply,
                           .context = context,
                           .modes = {[CURSOR_MODE] = true, [WRAP_MODE] = true}};
    for (int number = 0; number < EMULATOR_COLOURS; number++)
        emulator_set_theme_colour(emulator, number, palette_stock_colour(number));
    vterm_set_utf8(emulator->vterm, true);
    vterm_output_set_callback(emulator->vterm, forward_vterm_answer, emulator);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_enable_altscreen(emulator->screen, true);
    vterm_screen_reset(emulator->screen, true);
}

void emulator_free(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    free(emulator->text);
}

void emulator_resize(Emulator *emulator, int cols, int rows)
{
    /* libvterm cannot be smaller. */
    emulator->cols = int_max(cols, 2);
    emulator->rows = int_max(rows, 2);
    vterm_set_size(emulator->vterm, emulator->rows, emulator->cols);
}

static void record_modes(Emulator *emulator, char *list, bool on)
{
    while (*list == '?' || *list == ';') {
        const long mode = strtol(list + 1, &list, DECIMAL) % EMULATOR_MODES;

        emulator->frames += mode == SYNCHRONIZED_MODE && emulator->modes[mode] && !on;
        emulator->modes[mode] = on;
    }
}

static void handle_key_protocol(Emulator *emulator, const char *body)
{
    char text[MAX_PENDING_BYTES];

    if (body[0] == '>') {
        emulator->key_flags = (int)strtol(body + 1, NULL, DECIMAL);
        emulator->key_pushes++;
    } else if (body[0] == '<') {
        emulator->key_flags = 0;
        emulator->key_pushes = int_max(emulator->key_pushes - 1, 0);
    } else {
        snprintf(text, sizeof text, "\033[?%du", emulator->key_flags);
        answer(emulator, text);
    }
}

/* True if it is a query that the model answers, or ignores, in place of libvterm. */
static bool answer_as_model(const Emulator *emulator, const char *body)
{
    const TerminalModel *model = emulator->model;
    const struct {
        const char *query, *answer;
    } answers[] = {{">q", model->version},
                   {">c", model->da2},
                   {"c", model->da1},
                   {"?2026$p", model->synchronized}};

    for (int i = 0; i < COUNT_OF(answers); i++) {
        if (strcmp(body, answers[i].query) == 0) {
            answer(emulator, answers[i].answer);
            return true;
        }
    }
    return false;
}

/* True if libvterm should not see it. */
static bool handle_csi(Emulator *emulator, char *body, char final)
{
    const bool modern = emulator->profile == PROFILE_MODERN;

    emulator->saw_repeat |= final == 'b';
    emulator->saw_slide |= final == 'P' || final == '@';
    emulator->saw_erase |= final == 'X';
    emulator->saw_colour |=
        final == 'm' && (body[0] == '3' || body[0] == '4') && strchr("012345678", body[1]) != NULL;
    emulator->receipts += strcmp(body, "6n") == 0;
    emulator->receipts_since_text += strcmp(body, "6n") == 0;
    if (final == 'h' || final == 'l')
        record_modes(emulator, body, final == 'h');
    if (emulator->model != NULL && answer_as_model(emulator, body))
        return true;
    if (final == 'u' && (modern || (emulator->model != NULL && emulator->model->has_kitty_keys)))
        handle_key_protocol(emulator, body);
    if (strcmp(body, "?2026$p") == 0 && modern)
        answer(emulator, "\033[?2026;2$y");

    if (strcmp(body, ">c") == 0 && emulator->profile == PROFILE_TMUX) {
        answer(emulator, "\033[>84;0;0c");
        return true;
    }
    if (strcmp(body, "6n") == 0 && emulator->profile == PROFILE_WIDE &&
        !emulator->has_answered_width) {
        emulator->has_answered_width = true;
        answer(emulator, "\033[1;3R");
        return true;
    }
    return final == 'u' || final == 'p' || final == 'q';
}

static void answer_colour(const Emulator *emulator, int number)
{
    const Rgb colour = emulator->palette[number];
    char text[MAX_PENDING_BYTES];

    snprintf(text, sizeof text, "\033]4;%d;rgb:%02x00/%02x00/%02x00\033\\", number, rgb_red(colour),
             rgb_green(colour), rgb_blue(colour));
    answer(emulator, text);
}

static void answer_late_queries(Emulator *emulator)
{
    for (int number = 0; number < EMULATOR_COLOURS; number++) {
        for (; emulator->late_queries[number] > 0; emulator->late_queries[number]--)
            answer_colour(emulator, number);
    }
}

/* OSC 4 sets or queries an entry, and OSC 104 resets it. */
static void handle_palette(Emulator *emulator, char *body)
{
    enum { SET = 4, RESET = 104, HEX = 16 };
    static const TerminalModel modern = {.palette = MODEL_PALETTE_WORKS};
    const TerminalModel *model = emulator->profile == PROFILE_MODERN ? &modern : emulator->model;
    const long code = strtol(body, &body, DECIMAL);

    if (model == NULL || model->palette == MODEL_PALETTE_NONE || (code != SET && code != RESET))
        return;
    if (*body != ';') {
        for (int number = 0; number < EMULATOR_COLOURS; number++)
            emulator->palette[number] = palette_stock_colour(number);
        return;
    }

    const uint8_t number = (uint8_t)strtol(body + 1, &body, DECIMAL);
    Rgb colour = emulator->palette[number];
    if (code == RESET) {
        colour = model->ignores_colour_reset ? colour : palette_stock_colour(number);
    } else if (strncmp(body, ";rgb:", strlen(";rgb:")) == 0) {
        body += strlen(";rgb");
        for (int channel = 0; channel < 3; channel++)
            colour = (colour << 8 | (Rgb)strtol(body + 1, &body, HEX)) & RGB_WHITE;
    } else {
        body += strlen(";?");
        emulator->late_queries[number]++;
    }
    if (model->palette == MODEL_PALETTE_WORKS)
        emulator->palette[number] = colour;
    if (!model->answers_colours_late)
        answer_late_queries(emulator);
    emulator->saw_several_colours_at_once |= *body == ';';
}

static bool is_whole(const char *pending, size_t size)
{
    const uint8_t first = (uint8_t)pending[0];
    const uint8_t last = (uint8_t)pending[size - 1];

    /* A UTF-8 character's first byte gives its length. */
    if (first != ESC)
        return size == 1U + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    if (size > 1 && pending[1] == '[')
        return size > 2 && last >= '@';
    if (size > 1 && pending[1] == ']')
        return last == '\a' || last == '\\';
    return size > 1 && last >= '0';
}

static void handle_pending(Emulator *emulator)
{
    char *pending = emulator->pending;
    const size_t size = emulator->pending_size;

    pending[size] = '\0';
    emulator->pending_size = 0;
    emulator->saw_bell |= pending[0] == '\a';
    if ((uint8_t)pending[0] >= ' ')
        emulator->receipts_since_text = 0;
    if (emulator->skips_drawing && strchr("Hhln", pending[size - 1]) == NULL)
        return;
    if (pending[0] == ESC && pending[1] == ']') {
        handle_palette(emulator, pending + 2);
        return;
    }

    bool is_handled = false;
    if (pending[0] == ESC && pending[1] == '[')
        is_handled = handle_csi(emulator, pending + 2, pending[size - 1]);
    if (!is_handled)
        vterm_input_write(emulator->vterm, pending, size);
}

void emulator_feed(Emulator *emulator, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (emulator->skips_drawing && emulator->pending_size == 0 && bytes[i] != ESC)
            continue;

        /* ESC abandons anything but a string, which it may be ending. */
        if (bytes[i] == ESC && (emulator->pending_size < 2 || emulator->pending[1] != ']'))
            emulator->pending_size = 0;
        emulator->saw_high_byte |= (uint8_t)bytes[i] > INT8_MAX;
        emulator->pending[emulator->pending_size++] = bytes[i];
        if (is_whole(emulator->pending, emulator->pending_size) ||
            emulator->pending_size == MAX_PENDING_BYTES - 1)
            handle_pending(emulator);
    }
    answer_late_queries(emulator);
}

static int colour_number(const VTermColor *colour)
{
    return VTERM_COLOR_IS_INDEXED(colour) ? colour->indexed.idx : -1;
}

EmulatorCell emulator_cell(const Emulator *emulator, int col, int row)
{
    VTermScreenCell cell;

    vterm_screen_get_cell(emulator->screen, (VTermPos){.row = row, .col = col}, &cell);

    const uint32_t glyph = cell.chars[0] != 0 ? cell.chars[0] : ' ';
    const int fg = colour_number(&cell.fg);
    const int bg = colour_number(&cell.bg);
    if (cell.attrs.reverse)
        return (EmulatorCell){.glyph = glyph, .fg = bg, .bg = fg};
    return (EmulatorCell){.glyph = glyph, .fg = fg, .bg = bg};
}

const char *emulator_text(Emulator *emulator)
{
    char *at = NEW(char, (emulator->cols + 1) * emulator->rows + 1);

    free(emulator->text);
    emulator->text = at;
    for (int row = 0; row < emulator->rows; row++) {
        for (int col = 0; col < emulator->cols; col++) {
            const uint32_t glyph = emulator_cell(emulator, col, row).glyph;

            *at++ = (char)(glyph <= '~' ? glyph : '#');
        }
        *at++ = '\n';
    }
    return emulator->text;
}

const char *emulator_left_changed(const Emulator *emulator)
{
    enum { BLINK_MODE = 12 };

    for (int mode = 0; mode < EMULATOR_MODES; mode++) {
        const bool starts_on = mode == CURSOR_MODE || mode == WRAP_MODE;

        if (mode != BLINK_MODE && emulator->modes[mode] != starts_on)
            return "a private mode";
    }
    if (emulator_count_recoloured(emulator) > 0)
        return "the palette";
    return emulator->key_pushes > 0 ? "the keyboard protocol" : "";
}

void emulator_set_theme_colour(Emulator *emulator, int number, Rgb colour)
{
    emulator->theme[number] = colour;
    emulator->palette[number] = colour;
}

int emulator_count_recoloured(const Emulator *emulator)
{
    int count = 0;

    for (int number = 0; number < EMULATOR_COLOURS; number++)
        count += emulator->palette[number] != emulator->theme[number];
    return count;
}

int emulator_halves(const Emulator *emulator, int col, int row)
{
    const EmulatorCell seen = emulator_cell(emulator, col, row);
    const int upper = seen.glyph == L'▀' || seen.glyph == L'█' ? seen.fg : seen.bg;
    const int lower = seen.glyph == L'▄' || seen.glyph == L'█' ? seen.fg : seen.bg;

    return upper * EMULATOR_COLOURS + lower;
}
