/* libvterm, taught what newer terminals answer, and keeping note of the modes that a program sets.
 */
#ifndef DIMHALL_TESTS_SUPPORT_EMULATOR_H
#define DIMHALL_TESTS_SUPPORT_EMULATOR_H

#include "base/rgb.h"

#include <vterm.h>

typedef enum {
    PROFILE_MODERN, /* kitty keys, synchronized output and a palette that can be set */
    PROFILE_PLAIN,  /* the classic queries only */
    PROFILE_MUTE,   /* no answers at all */
    PROFILE_TMUX,   /* plain, and says that it is tmux */
    PROFILE_WIDE,   /* plain, and says that a block took two cells */
} Profile;

enum { EMULATOR_MODES = 10000, EMULATOR_COLOURS = 256, HELD_CAPACITY = 512 };

typedef void (*Reply)(void *context, const char *bytes, size_t size);

typedef struct {
    VTerm *vterm;
    VTermScreen *screen;
    Profile profile;
    Reply reply;
    void *context;
    int cols, rows;
    char held[HELD_CAPACITY]; /* a sequence or character that is not yet whole */
    size_t held_size;
    char *text;
    bool is_blind; /* it gives receipts and counts frames, but keeps no screen */

    bool modes[EMULATOR_MODES]; /* DEC private modes */
    int key_flags, key_pushes;
    bool recoloured[EMULATOR_COLOURS];
    Rgb palette[EMULATOR_COLOURS]; /* of those */
    int frames;                    /* synchronized ones that have ended */
    int receipts;                  /* status queries */
    bool saw_high_byte, saw_repeat, saw_colour, rang;
} Emulator;

/* What a cell shows. Colours are numbers, or -1 for the default. */
typedef struct {
    uint32_t glyph;
    int fg, bg;
} Seen;

void emulator_init(Emulator *emulator, Profile profile, Reply reply, void *context);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, int cols, int rows);
void emulator_feed(Emulator *emulator, const char *bytes, size_t size);

Seen emulator_cell(const Emulator *emulator, int col, int row);

/* The screen as lines, with '#' for anything past ASCII. Valid until the next call. */
const char *emulator_text(Emulator *emulator);

/* The first thing that is not as it was at the start, or "". */
const char *emulator_left_changed(const Emulator *emulator);

#endif
