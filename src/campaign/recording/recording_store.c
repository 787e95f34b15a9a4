#include "campaign/recording/recording_store.h"

#include "base/held_file.h"
#include "base/memory.h"
#include "campaign/save_file.h"
#include "campaign/scores/boards.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char directory_name[] = "recordings";

enum { SPARED = 0, ON_NO_BOARD = BOARD_MAX_PLACES + 1 };

typedef struct {
    int64_t id, size, written;
    int place; /* its best on any board, from 1; or SPARED, or ON_NO_BOARD */
} StoredRecording;

typedef struct {
    StoredRecording *recordings; /* owned */
    int count;
    int64_t size; /* of those that are not spared */
} Listing;

FilePath recording_store_path(const Paths *paths, int64_t id)
{
    const FilePath name = path_of("%s/%016" PRIx64 ".rec", directory_name, id);

    return id != 0 ? paths_in_shared(paths, name.text) : (FilePath){""};
}

int64_t recording_store_max_bytes(const Paths *paths)
{
    return (int64_t)(paths->is_hosted ? HOSTED_RECORDING_STORE_MIB : RECORDING_STORE_MIB) *
           BYTES_PER_MIB;
}

/* A file of any other name is the player's own, and is left out. */
static Listing list_recordings(const Paths *paths)
{
    enum { HEXADECIMAL = 16 };
    const FilePath directory = paths_in_shared(paths, directory_name);
    Listing listing = {0};
    struct stat status;

    for (DirectoryWalk file = directory_walk(directory.text); directory_next(&file);) {
        const int64_t id = strtoll(file.name, NULL, HEXADECIMAL);

        if (strcmp(recording_store_path(paths, id).text, file.path) != 0 ||
            stat(file.path, &status) != 0)
            continue;

        const StoredRecording found = {
            .id = id, .size = status.st_size, .written = status.st_mtime, .place = ON_NO_BOARD};

        APPEND(listing.recordings, listing.count, found);
        listing.size += found.size;
    }
    return listing;
}

static int compare_ids(const void *left, const void *right)
{
    return int64_compare(((const StoredRecording *)left)->id, ((const StoredRecording *)right)->id);
}

/* Those that should go first come first. */
static int compare_worth(const void *left, const void *right)
{
    const StoredRecording *a = left;
    const StoredRecording *b = right;

    return a->place != b->place ? int64_compare(b->place, a->place)
                                : int64_compare(a->written, b->written);
}

/* The listing is in the order of ids. */
static void give_place(Listing *listing, int64_t id, int place)
{
    const StoredRecording key = {.id = id};
    StoredRecording *recording =
        bsearch(&key, listing->recordings, (size_t)listing->count, sizeof key, compare_ids);

    if (recording == NULL || recording->place <= place)
        return;
    recording->place = place;
    if (place == SPARED)
        listing->size -= recording->size;
}

static bool place_by_boards(Listing *listing, const Paths *paths)
{
    Boards boards;
    Error ignored;
    const bool is_read =
        boards_read(&boards, paths, (BoardQuery){.places = BOARD_MAX_PLACES}, &ignored);

    for (int i = 0; i < boards.count; i++) {
        for (int place = 0; place < boards.boards[i].count; place++)
            give_place(listing, boards.boards[i].scores[place].recording, place + 1);
    }
    boards_free(&boards);
    return is_read;
}

static void spare_those_of_saves_in(Listing *listing, const char *home)
{
    SaveHeading heading;

    for (DirectoryWalk file = directory_walk(home); directory_next(&file);) {
        if (strstr(file.name, "save-") != NULL && save_peek(file.path, &heading))
            give_place(listing, heading.recording, SPARED);
    }
}

static void spare_those_of_saves(Listing *listing, const Paths *paths)
{
    const FilePath homes = paths_home_of_key(paths, "");

    spare_those_of_saves_in(listing, paths->shared);
    for (DirectoryWalk home = directory_walk(homes.text); directory_next(&home);)
        spare_those_of_saves_in(listing, home.path);
}

static void remove_least_worth(Listing *listing, const Paths *paths, int64_t max_bytes)
{
    qsort(listing->recordings, (size_t)listing->count, sizeof(StoredRecording), compare_worth);
    for (int i = 0; i < listing->count && listing->size > max_bytes; i++) {
        const FilePath path = recording_store_path(paths, listing->recordings[i].id);

        if (!held_file_is_held(path.text))
            unlink(path.text);
        listing->size -= listing->recordings[i].size;
    }
}

/* Making room for many at once spares most games the reading of every board and save. */
void recording_store_prune(const Paths *paths, int64_t max_bytes)
{
    enum { FREED_PART = 8 };
    Listing listing = list_recordings(paths);

    if (listing.count > 0 && listing.size > max_bytes) {
        qsort(listing.recordings, (size_t)listing.count, sizeof(StoredRecording), compare_ids);
        spare_those_of_saves(&listing, paths);
        if (place_by_boards(&listing, paths))
            remove_least_worth(&listing, paths, max_bytes - max_bytes / FREED_PART);
    }
    free(listing.recordings);
}
