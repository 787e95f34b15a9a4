#include "campaign/recording/recovery.h"

#include "base/safe_file.h"
#include "campaign/recording/playback.h"
#include "campaign/recording/recording_store.h"

#include <fcntl.h>
#include <unistd.h>

/* Ends the file with a hash of its last ticks, as a mark needs. Returns the mark's size, or 0. */
static int64_t seal(const Playback *playback, const Run *run)
{
    const int fd = safe_file_wait_for_lock(open(playback->path, O_WRONLY | O_CLOEXEC), 0);
    const off_t offset = (off_t)playback->end.offset;
    uint8_t bytes[2 * RECORDING_MAX_ENTRY_BYTES];
    size_t hash_size = 0;

    if (fd < 0)
        return 0;
    if (playback->end.tick > playback->end.hashed_tick)
        hash_size = recording_encode_entry(
            &(RecordingEntry){.kind = ENTRY_HASH, .hash = (uint32_t)run_hash(run)}, &(Command){0},
            bytes);

    const size_t size = hash_size + recording_encode_entry(&(RecordingEntry){.kind = ENTRY_END},
                                                           &(Command){0}, bytes + hash_size);
    const bool is_sealed = pwrite(fd, bytes, size, offset) == (ssize_t)size &&
                           ftruncate(fd, offset + (off_t)size) == 0;
    close(fd);
    return is_sealed ? offset + (int64_t)hash_size : 0;
}

static Run *play_to_end(Playback *playback, Run *run)
{
    const int64_t id = run->recording.id;
    PlaybackEvent event;
    Error ignored; /* the run goes on from as far as the recording holds, in a new one */

    do {
        event = playback_next(playback, run, &ignored);
        if (event.kind == PLAYBACK_TICK)
            game_tick(&run->game, &event.command);
        if (event.kind == PLAYBACK_FLOOR) {
            run_free(run);
            run = event.run;
        }
    } while (event.kind == PLAYBACK_TICK || event.kind == PLAYBACK_FLOOR);

    const int64_t size = event.kind == PLAYBACK_END ? seal(playback, run) : 0;
    run->recording = (RecordingMark){.id = size > 0 ? id : 0, .size = size};
    return run;
}

Run *recovery_catch_up(const Paths *paths, Run *run)
{
    const size_t offset = (size_t)run->recording.size;
    char path[PATH_CAPACITY];
    Playback playback;
    Error ignored;

    recording_store_path(paths, run->recording.id, path);
    if (playback_open(&playback, paths, path, PLAYBACK_LIVE, &ignored) &&
        offset < playback.end.offset && playback_enter_mark(&playback, offset))
        run = play_to_end(&playback, run);
    playback_free(&playback);
    return run;
}
