/* Cuts a stream of bytes into characters and control sequences, one byte at a time. */
#ifndef DIMHALL_TERM_INPUT_ESCAPE_SCANNER_H
#define DIMHALL_TERM_INPUT_ESCAPE_SCANNER_H

#include "base/common.h"

enum { SEQUENCE_CAPACITY = 512, ESCAPE = 0x1B };

typedef enum {
    SEQUENCE_BYTE,     /* `final` is the byte */
    SEQUENCE_ALT_BYTE, /* ESC and, with no pause, the byte in `final` */
    SEQUENCE_CSI,      /* ESC [ text final */
    SEQUENCE_SS3,      /* ESC O final */
    SEQUENCE_OSC,      /* ESC ] text, ended by BEL, ST or a bare ESC */
    SEQUENCE_DCS,      /* ESC P text, ended by BEL, ST or a bare ESC */
    SEQUENCE_MOUSE,    /* ESC [ M and the three bytes in `text` */
} SequenceKind;

typedef struct {
    SequenceKind kind;
    uint8_t final;
    char text[SEQUENCE_CAPACITY]; /* cut short if it is longer */
} Sequence;

typedef enum {
    SCAN_GROUND,
    SCAN_ESCAPE,
    SCAN_AFTER_ESCAPE_KEY, /* ESC was passed on as a key, but the rest of a sequence may yet come */
    SCAN_CSI,
    SCAN_SS3,
    SCAN_STRING_START,
    SCAN_LATE_STRING_START, /* an introducer came after the Escape key, and may be a key itself */
    SCAN_STRING,
    SCAN_STRING_END, /* an ESC ended a string, and the backslash of ST may yet come */
    SCAN_MOUSE,
    SCAN_FUNCTION_KEY, /* the Linux console's ESC [ [ letter */
} ScanState;

/* A state machine, which starts zeroed. */
typedef struct {
    ScanState state;
    uint8_t introducer; /* the byte after ESC */
    int length;         /* bytes collected, which may be more than `sequence` holds */
    bool has_paused;    /* the caller sets it if the next byte did not come with the last */
    Sequence sequence;
} Scanner;

/* The sequence is borrowed for the call. */
typedef struct {
    void (*receive)(void *context, const Sequence *sequence);
    void *context;
} SequenceSink;

/* Passes to `sink` each sequence that the byte completes. APC and PM strings are dropped. */
void scanner_feed(Scanner *scanner, uint8_t byte, SequenceSink sink);

/* True unless a sequence has begun and not ended. */
bool scanner_is_between_sequences(const Scanner *scanner);

/* True if the last byte, such as a lone ESC, is a key unless more of a sequence follows. */
bool scanner_has_pending_key(const Scanner *scanner);

/* Passes on the pending byte as a key. There must be one. */
void scanner_flush_key(Scanner *scanner, SequenceSink sink);

/*
 * The number in a CSI's `field` (split by ';') and `part` (by ':'), each counted from 0; or
 * `fallback` if there is none. A number that is found is never negative.
 */
int sequence_number(const Sequence *sequence, int field, int part, int fallback);

#endif
