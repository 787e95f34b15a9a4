#include "term/terminal_modes.h"

#include <stdio.h>

#define STRING_END "\033\\"

void modes_add_enable(OutputQueue *output)
{
    output_queue_add(output, "\033[>31u"   /* kitty keys: releases, positions and text, for every key */
                             "\033[?9001h" /* win32-input-mode */
                             "\033[?1004h" /* focus */
                             "\033[?2004h" /* bracketed paste */);
}

void modes_add_disable(OutputQueue *output)
{
    output_queue_add(output, FRAME_END "\033[<u\033[?9001l\033[?1004l\033[?2004l\033[r");
    modes_add_mouse(output, false);
}

void modes_add_mouse(OutputQueue *output, bool on)
{
    /* Buttons and drags, with positions as decimal numbers. */
    output_queue_add(output, on ? "\033[?1002h\033[?1006h" : "\033[?1006l\033[?1002l");
}

void modes_add_scroll_region(OutputQueue *output, int rows)
{
    char command[sizeof "\033[1;-2147483648r"];

    snprintf(command, sizeof command, "\033[1;%dr", rows);
    output_queue_add(output, command);
}

/* Sets the entries to `colours`, or resets them if that is NULL. */
static void add_palette_commands(OutputQueue *output, const Rgb *colours)
{
    /* Some terminals read no more than 16 fields of a command. */
    enum { SETS_PER_COMMAND = 6, RESETS_PER_COMMAND = 15 };
    const int per_command = colours != NULL ? SETS_PER_COMMAND : RESETS_PER_COMMAND;
    char field[sizeof ";255;rgb:rr/gg/bb"];

    for (int first = PALETTE_BASIC_COUNT; first < PALETTE_SIZE; first += per_command) {
        output_queue_add(output, colours != NULL ? "\033]4" : "\033]104");
        for (int i = first; i < int_min(first + per_command, PALETTE_SIZE); i++) {
            if (colours != NULL)
                snprintf(field, sizeof field, ";%d;rgb:%02x/%02x/%02x", (uint8_t)i,
                         rgb_red(colours[i]), rgb_green(colours[i]), rgb_blue(colours[i]));
            else
                snprintf(field, sizeof field, ";%d", (uint8_t)i);
            output_queue_add(output, field);
        }
        output_queue_add(output, STRING_END);
    }
}

void modes_add_palette(OutputQueue *output, const Rgb colours[PALETTE_SIZE])
{
    add_palette_commands(output, colours);
}

void modes_add_palette_reset(OutputQueue *output)
{
    add_palette_commands(output, NULL);
}
