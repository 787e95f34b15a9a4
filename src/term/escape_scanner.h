/* Cuts a stream of bytes into characters and control sequences, one byte at a time. */
#ifndef DIMHALL_TERM_ESCAPE_SCANNER_H
#define DIMHALL_TERM_ESCAPE_SCANNER_H

#include "base/common.h"

enum { SEQUENCE_CAPACITY = 128, ESCAPE = 0x1B };

typedef enum {
    SEQUENCE_BYTE,  /* `final` is the byte */
    SEQUENCE_CSI,   /* ESC [ text final */
    SEQUENCE_SS3,   /* ESC O final */
    SEQUENCE_OSC,   /* ESC ] text, ended by BEL or ST */
    SEQUENCE_DCS,   /* ESC P text, ended by ST */
    SEQUENCE_MOUSE, /* ESC [ M and the three bytes in `text` */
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
    SCAN_STRING,
    SCAN_STRING_END,
    SCAN_MOUSE,
    SCAN_FUNCTION_KEY, /* the Linux console's ESC [ [ letter */
} ScanState;

/* A state machine, which starts zeroed. */
typedef struct {
    ScanState state;
    uint8_t introducer; /* the byte after ESC */
    int length;         /* bytes collected, which may be more than `sequence` holds */
    Sequence sequence;
} Scanner;

/* The sequence is borrowed for the call. */
typedef struct {
    void (*receive)(void *context, const Sequence *sequence);
    void *context;
} SequenceSink;

/* Passes to `sink` each sequence that the byte completes: at most two. */
void scanner_feed(Scanner *scanner, uint8_t byte, SequenceSink sink);

/* True unless a sequence has begun and not ended. */
bool scanner_is_between_sequences(const Scanner *scanner);

/* True if the last byte was an ESC that may be the Escape key. */
bool scanner_has_pending_escape(const Scanner *scanner);

/* Passes on the pending ESC as the Escape key. There must be one. */
void scanner_flush_escape(Scanner *scanner, SequenceSink sink);

/*
 * The number in a CSI's `field` (split by ';') and `part` (by ':'), each counted from 0; or
 * `fallback` if there is none. A number that is found is never negative.
 */
int sequence_number(const Sequence *sequence, int field, int part, int fallback);

#endif
