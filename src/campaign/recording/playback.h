/* Reads a recording back as ticks and floors, and checks the game against its hashes. */
#ifndef DIMHALL_CAMPAIGN_RECORDING_PLAYBACK_H
#define DIMHALL_CAMPAIGN_RECORDING_PLAYBACK_H

#include "campaign/recording/recording_format.h"
#include "campaign/run.h"
#include "campaign/source_event.h"

/* Where an ENTRY_STATE is. Playing can begin at any of these. */
typedef struct {
    size_t offset;
    int tick;
} Chapter;

/* A place between two entries. Ticks count from the beginning of the recording. */
typedef struct {
    size_t offset;
    Command previous;
    int tick;
    int hashed_tick; /* of the last hash or state */
} PlaybackCursor;

typedef struct {
    const Paths *paths; /* borrowed */
    char path[PATH_CAPACITY];
    FileData data; /* owned */
    PlayerName player;
    Chapter *chapters; /* owned; there is at least one */
    int chapter_count;
    PlaybackCursor end;    /* after the last whole entry */
    PlaybackCursor cursor; /* its tick is that of the game being played */
    int ticks_left;        /* of the entry before the cursor */
} Playback;

typedef enum { PLAYBACK_WHOLE, PLAYBACK_LIVE } PlaybackMode;

/*
 * Checks the form of every entry. A live recording, which is still being written, may end
 * anywhere. Whether or not it succeeds, the caller must playback_free it.
 */
bool playback_open(Playback *playback, const Paths *paths, const char *path, PlaybackMode mode,
                   Error *error);

void playback_free(Playback *playback);

/* Takes in whatever has been added to a live recording. */
void playback_follow(Playback *playback);

/* The last chapter that begins at `tick` or before. */
int playback_chapter_at(const Playback *playback, int tick);

/* Moves to a chapter. Returns its run for run_free; or NULL, and then it has not moved. */
Run *playback_enter_chapter(Playback *playback, int chapter, Error *error);

/*
 * `run` has come from a chapter, and has had every event since. A retry is made here, and is a
 * SOURCE_STATUS. The end is SOURCE_WAITING. A fault is SOURCE_ENDED: it sets the error, and the
 * playback stays where it is.
 */
SourceEvent playback_next(Playback *playback, Run *run, Error *error);

/*
 * Plays whatever the run's recording has past its mark, and moves the mark there. A game that is
 * killed leaves a save up to a minute old, but its recording goes on to the end, so a run with one
 * life cannot be taken back that way. Takes over `run`, and returns it or the run of a later floor.
 */
Run *playback_catch_up(const Paths *paths, Run *run);

#endif
