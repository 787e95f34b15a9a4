/* Reads a recording back as ticks and floors, and checks the game against its hashes. */
#ifndef DIMHALL_CAMPAIGN_RECORDING_PLAYBACK_H
#define DIMHALL_CAMPAIGN_RECORDING_PLAYBACK_H

#include "campaign/recording/recording_format.h"
#include "campaign/run.h"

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

/* Moves to where a save's mark is, for a caller who has that save. False if no entry ends there. */
bool playback_enter_mark(Playback *playback, size_t offset);

typedef enum {
    PLAYBACK_TICK,  /* the caller runs one tick of `command` */
    PLAYBACK_RETRY, /* the caller calls run_retry */
    PLAYBACK_FLOOR, /* `run` is handed over, and replaces the caller's */
    PLAYBACK_END,
    PLAYBACK_FAULT, /* the error is set, and it stays where it is */
} PlaybackEventKind;

typedef struct {
    PlaybackEventKind kind;
    Command command;
    Run *run;
} PlaybackEvent;

/* `run` has come from a chapter, and has had every event since. */
PlaybackEvent playback_next(Playback *playback, const Run *run, Error *error);

#endif
