#include "campaign/recording/recorder.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "campaign/recording/recording_store.h"
#include "campaign/save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FILE_MODE = 0666 };

bool recorder_check_copy_path(const char *path, Error *error)
{
    char directory[PATH_CAPACITY];

    path_beside(directory, path, ".");
    if (access(directory, W_OK) != 0)
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    if (file_holds_other_than(path, RECORDING_SIGNATURE) ||
        (file_exists(path) && !file_is_regular(path)))
        return error_set(error, "%s is not a recording, so it is not written over", path);
    return true;
}

static void close_file(Recorder *recorder)
{
    if (recorder->is_recording)
        close(recorder->fd);
    recorder->is_recording = false;
}

static void note_lack_of_copy(Recorder *recorder, const char *cause)
{
    recorder->lacks_copy |= recorder->setup.copy_path != NULL;
    error_set(&recorder->fault, "the game was not recorded: %s", cause);
}

/* What was written before stays a whole recording. */
static void fail(Recorder *recorder, const char *cause)
{
    const off_t size = (off_t)recorder->written.size;
    uint8_t end[RECORDING_MAX_ENTRY_BYTES];

    note_lack_of_copy(recorder, cause);
    recording_encode_entry(&(RecordingEntry){.kind = ENTRY_END}, &(Command){0}, end);
    if (ftruncate(recorder->fd, size) != 0 || pwrite(recorder->fd, end, 1, size) != 1)
        note_lack_of_copy(recorder, strerror(errno));
    close_file(recorder);
}

/* Puts bytes `skip` past the end of what counts as written. */
static void write_past_end(Recorder *recorder, size_t skip, const void *bytes, size_t size)
{
    const int64_t offset = recorder->written.size + (int64_t)skip;

    if (!recorder->is_recording)
        return;
    errno = ENOSPC; /* which a short write does not set */
    if (offset + (int64_t)size > (int64_t)RECORDING_MAX_MIB * BYTES_PER_MIB)
        fail(recorder, "it is too long");
    else if (pwrite(recorder->fd, bytes, size, (off_t)offset) != (ssize_t)size)
        fail(recorder, strerror(errno));
}

/*
 * Writes the buffer, then `text`, then ENTRY_END. The old ENTRY_END is replaced last, so that a
 * watcher never reads past it into a text that is not all there.
 */
static void write_buffer(Recorder *recorder, FileData text)
{
    const size_t size = recorder->buffered;
    uint8_t *end = &recorder->buffer[size];

    recording_encode_entry(&(RecordingEntry){.kind = ENTRY_END}, &(Command){0}, end);
    if (text.size > 0) {
        write_past_end(recorder, size, text.bytes, text.size);
        write_past_end(recorder, size + text.size, end, 1);
    }
    if (size > 0)
        write_past_end(recorder, 0, recorder->buffer, text.size > 0 ? size : size + 1);
    recorder->written.size += (int64_t)(size + text.size);
    recorder->buffered = 0;
}

static void add_entry(Recorder *recorder, RecordingEntry entry)
{
    if (recorder->buffered + (size_t)2 * RECORDING_MAX_ENTRY_BYTES > sizeof recorder->buffer)
        write_buffer(recorder, (FileData){0});
    recorder->buffered +=
        recording_encode_entry(&entry, &recorder->previous, &recorder->buffer[recorder->buffered]);
}

static void add_repeats(Recorder *recorder)
{
    if (recorder->repeats > 0)
        add_entry(recorder, (RecordingEntry){.kind = ENTRY_TICKS,
                                             .command = recorder->previous,
                                             .ticks = recorder->repeats});
    recorder->repeats = 0;
}

static void add_hash(Recorder *recorder, const Run *run)
{
    add_repeats(recorder);
    if (recorder->unhashed_ticks > 0)
        add_entry(recorder, (RecordingEntry){.kind = ENTRY_HASH, .hash = (uint32_t)run_hash(run)});
    recorder->unhashed_ticks = 0;
}

void recorder_flush(Recorder *recorder)
{
    add_repeats(recorder);
    write_buffer(recorder, (FileData){0});
}

void recorder_mark(Recorder *recorder, Run *run)
{
    add_hash(recorder, run);
    recorder_flush(recorder);
    run->recording = recorder->is_recording ? recorder->written : (RecordingMark){0};
}

/* A hash reads every tile, so a huge level has one less often than each second. */
static int ticks_between_hashes(const Level *level)
{
    enum { TILES_PER_SECOND = 256 * 256 };

    return GAME_TICKS_PER_SECOND * (1 + (level->width * level->height - 1) / TILES_PER_SECOND);
}

void recorder_add_tick(Recorder *recorder, const Run *run, Command command)
{
    if (!recorder->is_recording)
        return;

    const bool is_repeat = command_equal(&command, &recorder->previous);
    if (!is_repeat || recorder->repeats == RECORDING_MAX_REPEATS)
        add_repeats(recorder);
    if (is_repeat)
        recorder->repeats++;
    else
        add_entry(recorder, (RecordingEntry){.kind = ENTRY_TICKS, .command = command, .ticks = 1});
    recorder->unhashed_ticks++;
    if (recorder->unhashed_ticks >= ticks_between_hashes(&run->level))
        add_hash(recorder, run);

    /* A run with one life resumes from its recording, which must hold all that has happened to it.
     */
    const bool is_news = !is_repeat || run->game.event_count > 0;
    if (recorder->is_live || (is_news && run_has_one_life(run) && !recorder->setup.is_only_copied))
        recorder_flush(recorder);
}

void recorder_add_floor(Recorder *recorder, Run *next)
{
    if (recorder->is_recording) {
        const FileData text = save_for_sharing(recorder->setup.paths, next, SAVE_VERSION);

        add_entry(recorder, (RecordingEntry){.kind = ENTRY_STATE, .state.size = text.size});
        write_buffer(recorder, text);
        free(text.bytes);
    }
    recorder_mark(recorder, next);
}

void recorder_add_retry(Recorder *recorder)
{
    if (recorder->is_recording)
        add_entry(recorder, (RecordingEntry){.kind = ENTRY_RETRY});
    recorder_flush(recorder);
}

/* Returns the descriptor of a file that has no name, or -1. */
static int open_temporary_file(void)
{
    FILE *stream = tmpfile();

    if (stream == NULL)
        return -1;

    const int fd = fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0);
    fclose(stream);
    return fd;
}

static void create_file(Recorder *recorder)
{
    const Paths *paths = recorder->setup.paths;

    recorder->fd = -1;
    if (!recorder->setup.is_only_copied && paths->shared[0] != '\0') {
        recording_store_prune(paths, recording_store_max_bytes(paths));
        recorder->written.id = run_unique_number();
        const FilePath path = recording_store_path(paths, recorder->written.id);

        safe_file_make_directories(path.text);
        recorder->fd = safe_file_wait_for_lock(
            open(path.text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE), LOCK_TIMEOUT);
    }
    if (recorder->fd < 0 && recorder->setup.copy_path != NULL) {
        recorder->written.id = 0;
        recorder->fd = open_temporary_file();
    }
    recorder->is_recording = recorder->fd >= 0;
    if (!recorder->is_recording)
        note_lack_of_copy(recorder, strerror(errno));
}

/* False if the file has grown past the mark, is being written by another game, or has gone. */
static bool reopen_file(Recorder *recorder, const char *path, RecordingMark mark)
{
    const int fd = safe_file_wait_for_lock(open(path, O_RDWR | O_CLOEXEC), 0);

    if (fd < 0)
        return false;
    if (lseek(fd, 0, SEEK_END) != mark.size + 1) {
        close(fd);
        return false;
    }
    recorder->fd = fd;
    recorder->written = mark;
    recorder->is_recording = true;
    return true;
}

/* Fills a new file with the first `size` bytes of another. False if it has not so many. */
static bool copy_beginning(Recorder *recorder, const char *path, int64_t size)
{
    FileData old;
    Error ignored;

    if (size == 0 || !file_read(&old, path, RECORDING_MAX_MIB, &ignored))
        return false;

    const bool has_enough = (int64_t)old.size >= size;
    if (has_enough)
        write_buffer(recorder, (FileData){.bytes = old.bytes, .size = (size_t)size});
    free(old.bytes);
    return has_enough;
}

void recorder_start(Recorder *recorder, const RecorderSetup *setup, Run *run)
{
    const FilePath old_path =
        recording_store_path(setup->paths, setup->is_only_copied ? 0 : run->recording.id);

    *recorder =
        (Recorder){.setup = *setup, .lacks_copy = recorder->lacks_copy, .fault = recorder->fault};
    if (reopen_file(recorder, old_path.text, run->recording))
        return;
    create_file(recorder);
    if (copy_beginning(recorder, old_path.text, run->recording.size)) {
        recorder_mark(recorder, run);
        return;
    }
    run->hash_version = SAVE_VERSION;
    recorder->buffered =
        recording_encode_heading(&setup->player, run->game.rules->number, (char *)recorder->buffer);
    recorder_add_floor(recorder, run);
}

/* A run that began with a save of version 2 has floors in its recording that give their whole path.
 */
static void write_state_without_path(FILE *stream, const Paths *paths, ByteReader state)
{
    uint8_t bytes[RECORDING_MAX_ENTRY_BYTES];
    Error ignored;
    Run *run = save_from_memory(paths, file_data_copy((const char *)state.bytes, state.size), "",
                                &ignored);
    const FileData text = run != NULL && run->save_version == 2
                              ? save_for_sharing(paths, run, run->save_version)
                              : file_data_copy((const char *)state.bytes, state.size);
    const RecordingEntry entry = {.kind = ENTRY_STATE, .state.size = text.size};

    fwrite(bytes, 1, recording_encode_entry(&entry, &(Command){0}, bytes), stream);
    fwrite(text.bytes, 1, text.size, stream);
    free(text.bytes);
    run_free(run);
}

static bool write_copy(FILE *stream, const void *context, Error *error)
{
    const Recorder *recorder = context;
    const size_t size = (size_t)recorder->written.size + 1;
    uint8_t *bytes = NEW(uint8_t, size);
    ByteReader reader = byte_reader_over(bytes, size);
    Command previous = {0};
    RecordingEntry entry;
    PlayerName player;
    const bool is_read = (pread(recorder->fd, bytes, size, 0) == (ssize_t)size ||
                          error_set(error, "it could not be read back")) &&
                         recording_decode_heading(&reader, &player, error);
    size_t copied = 0;

    for (size_t at = reader.at; is_read && recording_decode_entry(&reader, &previous, &entry);
         at = reader.at) {
        if (entry.kind != ENTRY_STATE)
            continue;
        fwrite(bytes + copied, 1, at - copied, stream);
        write_state_without_path(stream, recorder->setup.paths, entry.state);
        copied = reader.at;
    }
    fwrite(bytes + copied, 1, size - copied, stream);
    free(bytes);
    return is_read;
}

void recorder_stop(Recorder *recorder)
{
    const char *path = recorder->setup.copy_path;
    Error error;

    if (recorder->is_recording && path != NULL &&
        !safe_file_write(path, write_copy, recorder, &error))
        note_lack_of_copy(recorder, error.text);
    close_file(recorder);
}
