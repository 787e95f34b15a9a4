#include "campaign/recording/playback.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "campaign/recording/recording_store.h"
#include "campaign/save_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static ByteReader reader_at(const Playback *playback, size_t offset)
{
    return (ByteReader){
        .bytes = (const uint8_t *)playback->data.bytes, .size = playback->data.size, .at = offset};
}

/* Ticks are vouched for by a hash before anything else happens, and a state comes first of all. */
static bool is_in_order(const Playback *playback, const RecordingEntry *entry)
{
    const PlaybackCursor *end = &playback->end;
    const int unhashed_ticks = end->tick - end->hashed_tick;

    if (entry->kind != ENTRY_STATE && playback->chapter_count == 0)
        return false;
    if (entry->kind == ENTRY_TICKS)
        return unhashed_ticks < RECORDING_MAX_UNHASHED_TICKS && end->tick < GAME_MAX_TICKS;
    return entry->kind == ENTRY_END || (entry->kind == ENTRY_HASH) == (unhashed_ticks > 0);
}

/* Moves `end` as far as it will go. Returns what is wrong there, or NULL at the file's end. */
static const char *index_entries(Playback *playback)
{
    PlaybackCursor *end = &playback->end;

    for (;;) {
        ByteReader reader = reader_at(playback, end->offset);
        Command previous = end->previous;
        RecordingEntry entry;

        if (!recording_decode_entry(&reader, &previous, &entry))
            return reader.overrun ? "it is cut short" : "it has an entry of no known kind";
        if (!is_in_order(playback, &entry))
            return "it has an entry out of place";
        if (entry.kind == ENTRY_END)
            return reader.at == reader.size ? NULL : "it goes on after its end";
        if (entry.kind == ENTRY_STATE)
            APPEND(playback->chapters, playback->chapter_count,
                   ((Chapter){end->offset, end->tick}));
        end->offset = reader.at;
        end->previous = previous;
        end->tick += entry.ticks;
        if (entry.kind != ENTRY_TICKS)
            end->hashed_tick = end->tick;
    }
}

bool playback_open(Playback *playback, const Paths *paths, const char *path, PlaybackMode mode,
                   Error *error)
{
    FileData data;

    *playback = (Playback){.paths = paths};
    path_format(playback->path, "%s", path);
    if (!file_read(&data, path, RECORDING_MAX_MIB, error))
        return false;
    playback->data = data;

    ByteReader reader = reader_at(playback, 0);
    if (!recording_decode_heading(&reader, &playback->player, error)) {
        error_prefix(error, ": ");
        return error_prefix(error, path);
    }
    playback->end.offset = reader.at;

    const char *fault = index_entries(playback);
    if (fault == NULL || (mode == PLAYBACK_LIVE && playback->chapter_count > 0))
        return true;
    return error_set(error, "%s: is damaged at byte %zu, after tick %d: %s", path,
                     playback->end.offset, playback->end.tick, fault);
}

void playback_free(Playback *playback)
{
    free(playback->data.bytes);
    free(playback->chapters);
    *playback = (Playback){0};
}

void playback_follow(Playback *playback)
{
    const int fd = open(playback->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const off_t known = (off_t)playback->end.offset;
    FileData *data = &playback->data;

    if (fd < 0)
        return;

    const off_t size = lseek(fd, 0, SEEK_END);
    if (size > known + 1 && size <= (off_t)RECORDING_MAX_MIB * BYTES_PER_MIB) {
        data->bytes = memory_resize(data->bytes, (size_t)size);

        const ssize_t count = pread(fd, data->bytes + known, (size_t)(size - known), known);
        data->size = (size_t)known + (count > 0 ? (size_t)count : 0);
        index_entries(playback);
    }
    close(fd);
}

int playback_chapter_at(const Playback *playback, int tick)
{
    int chapter = playback->chapter_count - 1;

    while (chapter > 0 && playback->chapters[chapter].tick > tick)
        chapter--;
    return chapter;
}

/* The cursor is before an entry that has been indexed. */
static RecordingEntry take_entry(const Playback *playback, PlaybackCursor *cursor)
{
    ByteReader reader = reader_at(playback, cursor->offset);
    RecordingEntry entry;

    recording_decode_entry(&reader, &cursor->previous, &entry);
    cursor->offset = reader.at;
    if (entry.kind != ENTRY_TICKS)
        cursor->hashed_tick = cursor->tick;
    return entry;
}

static Run *read_state(const Playback *playback, ByteReader state, int tick, Error *error)
{
    const FileData text = file_data_copy((const char *)state.bytes, state.size);
    const FilePath name = path_of("%s: the floor at tick %d", playback->path, tick);

    Run *run = save_from_memory(playback->paths, text, name.text, error);
    if (run == NULL || !game_mode(&run->game)->is_shared)
        return run;
    error_set(error, "%s is not of a solo game", name.text);
    run_free(run);
    return NULL;
}

Run *playback_enter_chapter(Playback *playback, int chapter, Error *error)
{
    PlaybackCursor cursor = {.offset = playback->chapters[chapter].offset,
                             .tick = playback->chapters[chapter].tick};
    const RecordingEntry entry = take_entry(playback, &cursor);
    Run *run = read_state(playback, entry.state, cursor.tick, error);

    if (run != NULL) {
        playback->cursor = cursor;
        playback->ticks_left = 0;
    }
    return run;
}

/* Moves to where a save's mark is. False if no entry ends there. */
static bool enter_mark(Playback *playback, size_t offset)
{
    PlaybackCursor cursor = {.offset = playback->chapters[0].offset};

    while (cursor.offset < offset && cursor.offset < playback->end.offset) {
        const RecordingEntry entry = take_entry(playback, &cursor);

        cursor.tick += entry.ticks;
    }
    playback->cursor = cursor;
    playback->ticks_left = 0;
    return cursor.offset == offset;
}

static SourceEvent report_fault(const Playback *playback, const Run *run, const char *fault,
                                Error *error)
{
    error_set(error, "%s: does not hold at tick %d (floor %d, tick %d): %s", playback->path,
              playback->cursor.tick, run->floor, run->game.ticks, fault);
    return (SourceEvent){.kind = SOURCE_ENDED, .text = error->text};
}

static SourceEvent take_floor(const Playback *playback, const Run *run, ByteReader state,
                              Error *error)
{
    Run *next = read_state(playback, state, playback->cursor.tick, error);

    if (next == NULL)
        return (SourceEvent){.kind = SOURCE_ENDED, .text = error->text};
    if (run_follows(next, run))
        return (SourceEvent){.kind = SOURCE_STATE, .run = next, .is_new_round = true};
    run_free(next);
    return report_fault(playback, run, "the next floor does not follow from this one", error);
}

/* An entry that asks nothing of the caller gives SOURCE_WAITING. */
static SourceEvent check_entry(const Playback *playback, Run *run, const RecordingEntry *entry,
                               Error *error)
{
    char drift[ERROR_CAPACITY];

    if (entry->kind == ENTRY_STATE)
        return take_floor(playback, run, entry->state, error);
    if (entry->kind == ENTRY_RETRY && run_has_one_life(run))
        return report_fault(playback, run, "a descent has only one life", error);
    if (entry->kind == ENTRY_RETRY) {
        run_retry(run);
        return (SourceEvent){.kind = SOURCE_STATUS};
    }
    if (entry->kind != ENTRY_HASH || entry->hash == (uint32_t)run_hash(run))
        return (SourceEvent){.kind = SOURCE_WAITING};
    snprintf(drift, sizeof drift, "the game has drifted since tick %d",
             playback->cursor.hashed_tick);
    return report_fault(playback, run, drift, error);
}

SourceEvent playback_next(Playback *playback, Run *run, Error *error)
{
    while (playback->ticks_left == 0 && playback->cursor.offset < playback->end.offset) {
        PlaybackCursor cursor = playback->cursor;
        const RecordingEntry entry = take_entry(playback, &cursor);
        const SourceEvent event = check_entry(playback, run, &entry, error);

        if (event.kind == SOURCE_ENDED)
            return event;
        playback->cursor = cursor;
        playback->ticks_left = entry.ticks;
        if (event.kind != SOURCE_WAITING)
            return event;
    }
    if (playback->ticks_left == 0)
        return (SourceEvent){.kind = SOURCE_WAITING};
    playback->ticks_left--;
    playback->cursor.tick++;
    return source_event_tick(run, playback->cursor.previous);
}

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
    SourceEvent event;
    Error ignored; /* the run goes on from as far as the recording holds, in a new one */

    do {
        event = playback_next(playback, run, &ignored);
        if (event.kind == SOURCE_TICK)
            game_tick(&run->game, event.commands);
        if (event.kind == SOURCE_STATE) {
            run_free(run);
            run = event.run;
        }
    } while (event.kind == SOURCE_TICK || event.kind == SOURCE_STATE);

    const int64_t size = event.kind == SOURCE_WAITING ? seal(playback, run) : 0;
    run->recording = (RecordingMark){.id = size > 0 ? id : 0, .size = size};
    return run;
}

Run *playback_catch_up(const Paths *paths, Run *run)
{
    const size_t offset = (size_t)run->recording.size;
    const FilePath path = recording_store_path(paths, run->recording.id);
    Playback playback;
    Error ignored;

    if (playback_open(&playback, paths, path.text, PLAYBACK_LIVE, &ignored) &&
        offset < playback.end.offset && enter_mark(&playback, offset))
        run = play_to_end(&playback, run);
    playback_free(&playback);
    return run;
}
