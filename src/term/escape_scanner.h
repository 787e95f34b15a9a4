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
    SCAN_AFTER_ESCAPE_KEY, /* the key has acted, but the rest of a sequence may yet come */
    SCAN_CSI,
    SCAN_SS3,
    SCAN_STRING_START,
    SCAN_STRING,
    SCAN_STRING_END,
    SCAN_MOUSE,
    SCAN_FUNCTION_KEY, /* the Linux console's ESC [ [ letter */
} ScanState;

/* Starts zeroed. */
typedef struct {
    ScanState state;
    uint8_t introducer; /* the byte after ESC */
    int length;
    Sequence sequence;
} Scanner;

typedef struct {
    void (*receive)(void *context, const Sequence *sequence);
    void *context;
} SequenceSink;

void scanner_feed(Scanner *scanner, uint8_t byte, SequenceSink sink);

/* True if the last byte was an ESC that may be the Escape key. */
bool scanner_holds_escape(const Scanner *scanner);

/* Decides that it was. */
void scanner_release_escape(Scanner *scanner, SequenceSink sink);

/* The number in a CSI's `field` (split by ';') and `part` (by ':'), or `otherwise`. Never negative.
 */
int sequence_number(const Sequence *sequence, int field, int part, int otherwise);

#endif
