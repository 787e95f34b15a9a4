/* Input events from a terminal: keys, text, the mouse, focus and answers to queries. */
#ifndef DIMHALL_TERM_INPUT_EVENT_H
#define DIMHALL_TERM_INPUT_EVENT_H

#include "base/rgb.h"

/* What the mouse reports. Each includes those before it. */
typedef enum { MOUSE_MODE_OFF, MOUSE_MODE_CLICKS, MOUSE_MODE_DRAGS, MOUSE_MODE_MOTION } MouseMode;

/* A code point, in lower case for ASCII letters, or a KEY_ constant. */
typedef uint32_t Key;

enum {
    KEY_NONE = 0,
    KEY_TAB = '\t',
    KEY_RETURN = '\r',
    KEY_ESCAPE = 0x1B,
    KEY_ERASE = 0x7F,        /* the Backspace key; curses has taken the name KEY_BACKSPACE */
    KEY_ARROW_UP = 0x110000, /* from here on, past the last code point */
    KEY_ARROW_DOWN,
    KEY_ARROW_RIGHT,
    KEY_ARROW_LEFT,
    KEY_LINE_START, /* Home; curses has taken the usual names of these three */
    KEY_LINE_END,
    KEY_DELETE_AHEAD,
    KEY_SHIFT,
    KEY_CONTROL,
    KEY_ALT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
};

enum { MOD_SHIFT = 1, MOD_ALT = 2, MOD_CONTROL = 4 };

/* A terminal without a keyboard protocol reports nothing but presses. */
typedef enum { KEY_PRESSED, KEY_REPEATED, KEY_RELEASED } KeyPhase;

typedef struct {
    Key key;    /* what a US keyboard has in that position, if the terminal says */
    Key symbol; /* what it types */
    KeyPhase phase;
    unsigned mods; /* MOD_ bits; Caps Lock and Num Lock are left out */
    Key typed;     /* the symbol in its own case, if it is text; else KEY_NONE */
    Key label;     /* what is printed on the key, if the terminal says; else KEY_NONE */
} KeyEvent;

typedef enum {
    MOUSE_PRESSED,
    MOUSE_DRAGGED,
    MOUSE_RELEASED,
    MOUSE_MOVED, /* with no button down */
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
} MousePhase;

typedef enum { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT, BUTTON_UNKNOWN } MouseButton;

typedef struct {
    MousePhase phase;
    MouseButton button;
    int col, row; /* from 0; may lie outside the window during a drag */
} MouseEvent;

/* After the colon is what an Answer of each kind has in `first` and `second`, if anything. */
typedef enum {
    ANSWER_STATUS,     /* DSR */
    ANSWER_ATTRIBUTES, /* DA1, which every terminal answers if it answers anything */
    ANSWER_IDENTITY,   /* DA2: model, version */
    ANSWER_VERSION,    /* XTVERSION: in `text` */
    ANSWER_CURSOR,     /* CPR: row, column, each from 1 */
    ANSWER_MODE,       /* DECRQM: mode, state */
    ANSWER_KEY_FLAGS,  /* kitty: flags */
    ANSWER_COLOUR,     /* OSC 4: palette index, Rgb */
    ANSWER_WIN32_KEYS, /* unprompted; a key release proves that win32-input-mode works */
    ANSWER_CUT_CURSOR, /* a CPR without its ESC [ (see Decoder): row, column, each from 1 */
} AnswerKind;

typedef struct {
    AnswerKind kind;
    int first, second;
    const char *text; /* borrowed for the call, and may hold any bytes; or NULL */
} Answer;

typedef enum {
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_FOCUS,
    EVENT_ANSWER,
    EVENT_TEXT, /* a character with no key of its own: pasted, composed, or of an unknown layout */
} EventKind;

typedef struct {
    EventKind kind;
    union {
        KeyEvent key; /* for EVENT_TEXT, only `typed` is set */
        MouseEvent mouse;
        bool focused;
        Answer answer;
    };
} Event;

/* The event is borrowed for the call. */
typedef struct {
    void (*receive)(void *context, const Event *event);
    void *context;
} EventSink;

#endif
