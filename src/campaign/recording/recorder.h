/*
 * Writes a solo run to a recording as it is played. The file only grows, so others can watch by
 * reading it. A recorder that is not recording, as after a fault, ignores every call.
 */
#ifndef DIMHALL_CAMPAIGN_RECORDING_RECORDER_H
#define DIMHALL_CAMPAIGN_RECORDING_RECORDER_H

#include "campaign/recording/recording_format.h"
#include "campaign/run.h"

enum { RECORDER_BUFFER_BYTES = 1024 };

typedef struct {
    const Paths *paths;  /* borrowed */
    bool is_only_copied; /* it does not go in the store */
    PlayerName player;
    const char *copy_path; /* borrowed; recorder_stop copies the recording there, unless NULL */
} RecorderSetup;

/* Starts zeroed. */
typedef struct {
    RecorderSetup setup;
    bool is_recording;
    int fd;
    RecordingMark written; /* its size is the offset of the file's ENTRY_END */
    uint8_t buffer[RECORDER_BUFFER_BYTES];
    size_t buffered;
    Command previous;
    int repeats; /* of `previous`, which are not yet in the buffer */
    int unhashed_ticks;
    bool is_live; /* each tick is written at once, for those who watch */

    bool lacks_copy; /* some run's copy was not made, and `fault` says why */
    Error fault;
} Recorder;

/* Fails unless the file can be written, and holds nothing but a recording if it exists. */
bool recorder_check_copy_path(const char *path, Error *error);

/*
 * Goes on from the run's mark. If more has been added there since, as when an older save is loaded,
 * it goes on in a copy of that part. With no such part it begins a recording from this state.
 */
void recorder_start(Recorder *recorder, const RecorderSetup *setup, Run *run);

/* Call it after the tick has been run. */
void recorder_add_tick(Recorder *recorder, const Run *run, Command command);

/* Call recorder_mark on the old run before either of these. */
void recorder_add_floor(Recorder *recorder, Run *next);
void recorder_add_retry(Recorder *recorder);

/* Writes all that has been added. */
void recorder_flush(Recorder *recorder);

/* Writes all that has been added, and sets the run's mark. Call it before the run is saved. */
void recorder_mark(Recorder *recorder, Run *run);

/* Makes the copy, and closes the file. Call recorder_mark first. */
void recorder_stop(Recorder *recorder);

#endif
