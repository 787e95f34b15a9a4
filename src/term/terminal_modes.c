#include "term/terminal_modes.h"

#include <stdio.h>

void modes_add_enable(OutputQueue *output, bool uses_key_protocols)
{
    /* ncurses confines scrolling to the 24 rows that it starts with. */
    output_queue_add(output, "\033[r");
    if (uses_key_protocols)
        output_queue_add(output,
                         "\033[>31u" /* kitty keys: releases, positions and text, for every key */
                         "\033[?9001h" /* win32-input-mode */);
    output_queue_add(output, "\033[?1004h" /* focus */
                             "\033[?2004h" /* bracketed paste */);
}

void modes_add_plain_keys(OutputQueue *output)
{
    output_queue_add(output, "\033[<u\033[?9001l");
}

void modes_add_disable(OutputQueue *output)
{
    output_queue_add(output, FRAME_END);
    modes_add_plain_keys(output);
    output_queue_add(output, "\033[?1004l\033[?2004l\033[r");
    output_queue_add(output, "\033[?1006l\033[?1003l\033[?1002l\033[?1000l");
}

void modes_add_mouse(OutputQueue *output, MouseMode from, MouseMode to)
{
    /* Mode 1006 gives positions as decimal numbers. */
    static const struct {
        const char *enter, *leave;
    } sequences[] = {
        [MOUSE_MODE_OFF] = {.enter = "\033[?1006l", .leave = "\033[?1006h"},
        [MOUSE_MODE_CLICKS] = {.enter = "\033[?1000h", .leave = "\033[?1000l"},
        [MOUSE_MODE_DRAGS] = {.enter = "\033[?1002h", .leave = "\033[?1002l"},
        [MOUSE_MODE_MOTION] = {.enter = "\033[?1003h", .leave = "\033[?1003l"},
    };

    if (from == to)
        return;
    output_queue_add(output, sequences[from].leave);
    output_queue_add(output, sequences[to].enter);
}

void modes_add_scroll_region(OutputQueue *output, int rows)
{
    char command[sizeof "\033[1;-2147483648r"];

    snprintf(command, sizeof command, "\033[1;%dr", rows);
    output_queue_add(output, command);
}
