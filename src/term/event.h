/* What a terminal can tell us. */
#ifndef DIMHALL_TERM_EVENT_H
#define DIMHALL_TERM_EVENT_H

#include "base/rgb.h"

/* A code point, in lower case for ASCII letters, or one of the names below. */
typedef uint32_t Key;

enum {
    KEY_NONE = 0,
    KEY_TAB = '\t',
    KEY_RETURN = '\r',
    KEY_ESCAPE = 0x1B,
    KEY_RUBOUT = 0x7F,
    KEY_ARROW_UP = 0x110000,
    KEY_ARROW_DOWN,
    KEY_ARROW_RIGHT,
    KEY_ARROW_LEFT,
    KEY_SHIFT,
    KEY_CONTROL,
    KEY_ALT,
};

enum { MOD_SHIFT = 1, MOD_ALT = 2, MOD_CONTROL = 4 };

/* A terminal without a keyboard protocol reports nothing but presses. */
typedef enum { KEY_PRESSED, KEY_REPEATED, KEY_RELEASED } KeyPhase;

typedef struct {
    Key key;    /* what a US keyboard has in that position, if the terminal says */
    Key symbol; /* what it types */
    KeyPhase phase;
    unsigned mods; /* never the lock keys */
    Key typed;     /* the symbol in its own case, if it is text; else KEY_NONE */
} KeyEvent;

typedef enum { MOUSE_PRESSED, MOUSE_DRAGGED, MOUSE_RELEASED } MousePhase;
typedef enum { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT, BUTTON_UNKNOWN } Button;

typedef struct {
    MousePhase phase;
    Button button;
    int col, row; /* from 0; may lie outside the window during a drag */
} MouseEvent;

typedef enum {
    ANSWER_STATUS,     /* DSR: our receipt */
    ANSWER_ATTRIBUTES, /* DA1: every terminal that answers anything answers this */
    ANSWER_IDENTITY,   /* DA2: model, version */
    ANSWER_CURSOR,     /* row, column, from 1 */
    ANSWER_MODE,       /* DECRQM: mode, state */
    ANSWER_KEY_FLAGS,  /* kitty: flags */
    ANSWER_COLOUR,     /* OSC 4: number, Rgb */
    ANSWER_WIN32_KEYS, /* not asked for: a key-up proves that win32-input-mode works */
} AnswerKind;

typedef struct {
    AnswerKind kind;
    int first, second;
} Answer;

/* A letter is text past ASCII from a terminal that does not say which key made it. */
typedef enum { EVENT_KEY, EVENT_MOUSE, EVENT_FOCUS, EVENT_ANSWER, EVENT_LETTER } EventKind;

typedef struct {
    EventKind kind;
    union {
        KeyEvent key; /* of a letter, only `typed` is set */
        MouseEvent mouse;
        bool focused;
        Answer answer;
    };
} Event;

typedef struct {
    void (*receive)(void *context, const Event *event);
    void *context;
} EventSink;

#endif
