/*
 * Loads our colours into a terminal's palette, and puts back what was there. Each entry is read
 * and set when a frame first needs it, so the first frame on a slow link does not wait for all 240.
 */
#ifndef DIMHALL_TERM_OUTPUT_PALETTE_LOADER_H
#define DIMHALL_TERM_OUTPUT_PALETTE_LOADER_H

#include "cells/colour/palette.h"
#include "cells/grid.h"
#include "term/input/event.h"
#include "term/output/output_queue.h"
#include "term/probe/terminal_table.h"

typedef struct {
    bool is_asked; /* for its original colour */
    bool has_original;
    bool is_changed; /* to `loaded` */
    Rgb original, loaded;
} PaletteEntry;

typedef enum {
    PALETTE_UNPROVEN,
    PALETTE_BEING_TESTED,
    PALETTE_BEING_READ,
    PALETTE_WORKS
} PaletteStatus;

/* Starts zeroed. */
typedef struct {
    PaletteEntry entries[PALETTE_SIZE];
    PaletteStatus status;
    int test_answers;
    bool has_level_colours;

    /* In a multiplexer nothing is read, and all is loaded at once, as each change is a repaint. */
    bool is_in_multiplexer;
    Multiplexer passes; /* the one to send past, if it has no palette of its own to show */

    bool restore_has_changed; /* for the caller to clear */
} PaletteLoader;

/* Reads an entry, sets it and reads it again. The answers decide `status`. */
void palette_loader_add_test(PaletteLoader *loader, OutputQueue *output);

/* Takes an ANSWER_COLOUR. It may queue more queries. */
void palette_loader_take_answer(PaletteLoader *loader, const Answer *answer, OutputQueue *output);

/* Queues what a frame needs: our colours if the palette is custom, and otherwise the old ones. */
void palette_loader_add_for_frame(PaletteLoader *loader, const Grid *grid, const Palette *palette,
                                  OutputQueue *output);

/* Queues the bytes that put back every entry that has been changed. It changes nothing itself. */
void palette_loader_add_restore(const PaletteLoader *loader, OutputQueue *output);

/* Says that the bytes of palette_loader_add_restore have been sent. */
void palette_loader_note_restored(PaletteLoader *loader);

#endif
