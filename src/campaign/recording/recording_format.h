/* Encodes and decodes the heading and entries of a recording, which dimhall-files(5) describes. */
#ifndef DIMHALL_CAMPAIGN_RECORDING_RECORDING_FORMAT_H
#define DIMHALL_CAMPAIGN_RECORDING_RECORDING_FORMAT_H

#include "base/byte_reader.h"
#include "base/error.h"
#include "base/player_name.h"
#include "game/game.h"

/* How a recording of any version begins. */
#define RECORDING_SIGNATURE "dimhall-recording"

enum {
    RECORDING_VERSION = 2,
    RECORDING_MAX_MIB = 128,
    RECORDING_MAX_HEADING_BYTES = 128,
    RECORDING_MAX_ENTRY_BYTES = 9, /* not counting the text of a state */
    RECORDING_MAX_REPEATS = 63,
    RECORDING_MAX_UNHASHED_TICKS = SECONDS_PER_MINUTE * GAME_TICKS_PER_SECOND,
};

/* Turns in whole numbers of these are stored in a byte or two. The finer is that of vec_angle. */
#define RECORDING_TURN_UNIT ((Angle)1 << 19)
#define RECORDING_FINE_TURN_UNIT ((Angle)1 << 16)

typedef enum {
    ENTRY_TICKS, /* `ticks` ticks of `command` */
    ENTRY_HASH,  /* `hash`: the low bits of run_hash */
    ENTRY_STATE, /* `state`: the text of a save, from which play goes on */
    ENTRY_RETRY, /* run_retry */
    ENTRY_END,   /* the file's last byte, which later entries overwrite */
} RecordingEntryKind;

typedef struct {
    RecordingEntryKind kind;
    Command command;
    int ticks; /* more than 1 only of the command before, and at most RECORDING_MAX_REPEATS */
    uint32_t hash;
    ByteReader state;
} RecordingEntry;

/* `rules` is the number of the first floor's set. Returns how many bytes it wrote. */
size_t recording_encode_heading(const PlayerName *player, int rules,
                                char bytes[RECORDING_MAX_HEADING_BYTES]);

/* Moves the reader to the first entry. The error names no file. */
bool recording_decode_heading(ByteReader *reader, PlayerName *player, Error *error);

/*
 * Returns how many bytes it wrote; the caller adds the text of a state. Commands are stored as
 * changes to `previous`, which starts zeroed and is kept up to date. Any other entry zeroes it.
 */
size_t recording_encode_entry(const RecordingEntry *entry, Command *previous,
                              uint8_t bytes[RECORDING_MAX_ENTRY_BYTES]);

/* The inverse, but ENTRY_END leaves `previous` alone. False if it is invalid or overruns. */
bool recording_decode_entry(ByteReader *reader, Command *previous, RecordingEntry *entry);

#endif
