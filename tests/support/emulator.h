/* A terminal emulator: libvterm, plus newer terminals' answers and a record of the modes set. */
#ifndef DIMHALL_TESTS_SUPPORT_EMULATOR_H
#define DIMHALL_TESTS_SUPPORT_EMULATOR_H

#include "base/rgb.h"

#include <vterm.h>

/* Which kind of terminal it acts as. */
typedef enum {
    PROFILE_MODERN, /* kitty keys, synchronized output and a palette that can be set */
    PROFILE_PLAIN,  /* the classic queries only */
    PROFILE_MUTE,   /* no answers at all */
    PROFILE_TMUX,   /* plain, and says that it is tmux */
    PROFILE_WIDE,   /* plain, and says that a block took two cells */
} Profile;

typedef enum { MODEL_PALETTE_NONE, MODEL_PALETTE_READ_ONLY, MODEL_PALETTE_WORKS } ModelPalette;

/* The answers of a particular terminal, in place of a profile's. NULL is no answer. */
typedef struct {
    const char *version, *da2, *da1;
    const char *synchronized; /* to DECRQM 2026 */
    bool has_kitty_keys;
    ModelPalette palette;
    bool answers_colours_late; /* with the colour that an entry has after all that came with it */
    bool ignores_colour_reset;
} TerminalModel;

enum { EMULATOR_MODES = 10000, EMULATOR_COLOURS = 256, MAX_PENDING_BYTES = 512 };

/* Gets the bytes that the terminal sends to the program. */
typedef void (*ReplyFunction)(void *context, const char *bytes, size_t size);

typedef struct {
    VTerm *vterm;
    VTermScreen *screen;
    Profile profile;
    const TerminalModel *model; /* borrowed; or NULL */
    ReplyFunction reply;
    void *context;
    int cols, rows;
    char pending[MAX_PENDING_BYTES]; /* a sequence or character that is not yet whole */
    size_t pending_size;
    char *text;         /* the last result of emulator_text; owned */
    bool skips_drawing; /* it gives receipts and counts frames, but keeps no screen */

    bool modes[EMULATOR_MODES]; /* DEC private modes */
    int key_flags;              /* of the kitty protocol */
    int key_pushes;             /* kitty flags pushed and not yet popped */
    Rgb palette[EMULATOR_COLOURS];
    Rgb theme[EMULATOR_COLOURS];        /* the palette as it was at the start */
    int late_queries[EMULATOR_COLOURS]; /* for each entry, those not yet answered */
    bool saw_several_colours_at_once;   /* in one command, which some terminals refuse */
    bool has_answered_width;
    int frames;              /* synchronized frames that have ended */
    int receipts;            /* cursor queries */
    int receipts_since_text; /* those that have come since the last character was printed */
    bool saw_high_byte;      /* any byte past ASCII */
    bool saw_repeat;         /* a REP sequence */
    bool saw_slide;          /* a sequence that deletes or inserts characters */
    bool saw_erase;          /* ECH, which erases characters */
    bool saw_colour;         /* a sequence that sets a colour */
    bool saw_bell;           /* the bell */
} Emulator;

/* What a cell shows. Colours are numbers, or -1 for the default. */
typedef struct {
    uint32_t glyph;
    int fg, bg;
} EmulatorCell;

void emulator_init(Emulator *emulator, Profile profile, ReplyFunction reply, void *context);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, int cols, int rows);
void emulator_feed(Emulator *emulator, const char *bytes, size_t size);

/* `col` and `row` count from 0. */
EmulatorCell emulator_cell(const Emulator *emulator, int col, int row);

/* The colours of a cell's upper and lower half as one number, however they were drawn. */
int emulator_halves(const Emulator *emulator, int col, int row);

/* The screen as lines, with '#' for anything past ASCII. Valid until the next call. */
const char *emulator_text(Emulator *emulator);

/* Names the first setting that is not as it was at the start, or "". */
const char *emulator_left_changed(const Emulator *emulator);

/* As a shell's theme does: a reset does not come back to it. Call it before any output. */
void emulator_set_theme_colour(Emulator *emulator, int number, Rgb colour);

/* The palette entries that are not as they were at the start. */
int emulator_count_recoloured(const Emulator *emulator);

#endif
