#include "campaign/recording/recording_store.h"

#include "base/held_file.h"
#include "base/memory.h"
#include "campaign/scores/boards.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char directory_name[] = "recordings";

typedef struct {
    int64_t id, size, written;
    bool is_spared;
} StoredRecording;

typedef struct {
    StoredRecording *recordings; /* owned */
    int count;
    int64_t size; /* of those that are not spared */
} Listing;

void recording_store_path(const Paths *paths, int64_t id, char path[PATH_CAPACITY])
{
    char name[PATH_CAPACITY];

    path_format(name, "%s/%016" PRIx64 ".rec", directory_name, id);
    paths_in_shared(paths, name, path);
    if (id == 0)
        path[0] = '\0';
}

int64_t recording_store_max_bytes(const Paths *paths)
{
    return (int64_t)(paths->is_hosted ? HOSTED_RECORDING_STORE_MIB : RECORDING_STORE_MIB) *
           BYTES_PER_MIB;
}

/* A file of any other name is the player's own, and is left out. */
static void add_to_listing(Listing *listing, const Paths *paths, const char *name)
{
    enum { HEXADECIMAL = 16 };
    const int64_t id = strtoll(name, NULL, HEXADECIMAL);
    char path[PATH_CAPACITY];
    struct stat status;

    recording_store_path(paths, id, path);
    if (strcmp(path_base_name(path), name) != 0 || stat(path, &status) != 0)
        return;
    listing->recordings = memory_grow(listing->recordings, listing->count, sizeof(StoredRecording));
    listing->recordings[listing->count++] =
        (StoredRecording){.id = id, .size = status.st_size, .written = status.st_mtime};
    listing->size += status.st_size;
}

static Listing list_recordings(const Paths *paths)
{
    char path[PATH_CAPACITY];
    Listing listing = {0};

    paths_in_shared(paths, directory_name, path);

    DIR *directory = opendir(path);
    if (directory == NULL)
        return listing;
    for (struct dirent *entry = readdir(directory); entry != NULL; entry = readdir(directory))
        add_to_listing(&listing, paths, entry->d_name);
    closedir(directory);
    return listing;
}

static int compare_ids(const void *left, const void *right)
{
    return int64_compare(((const StoredRecording *)left)->id, ((const StoredRecording *)right)->id);
}

static int compare_ages(const void *left, const void *right)
{
    return int64_compare(((const StoredRecording *)left)->written,
                         ((const StoredRecording *)right)->written);
}

static void spare(Listing *listing, StoredRecording *recording)
{
    if (recording == NULL || recording->is_spared)
        return;
    recording->is_spared = true;
    listing->size -= recording->size;
}

static bool spare_those_on_boards(Listing *listing, const Paths *paths)
{
    const size_t count = (size_t)listing->count;
    Boards boards;
    Error ignored;
    const bool is_read = boards_read(&boards, paths, NULL, BOARD_MAX_PLACES, &ignored);

    qsort(listing->recordings, count, sizeof(StoredRecording), compare_ids);
    for (int i = 0; i < boards.count; i++) {
        for (int place = 0; place < boards.boards[i].count; place++) {
            const StoredRecording key = {.id = boards.boards[i].scores[place].recording};

            spare(listing, bsearch(&key, listing->recordings, count, sizeof key, compare_ids));
        }
    }
    boards_free(&boards);
    return is_read;
}

static void remove_oldest(Listing *listing, const Paths *paths, int64_t max_bytes)
{
    char path[PATH_CAPACITY];

    qsort(listing->recordings, (size_t)listing->count, sizeof(StoredRecording), compare_ages);
    for (int i = 0; i < listing->count && listing->size > max_bytes; i++) {
        const StoredRecording *recording = &listing->recordings[i];

        if (recording->is_spared)
            continue;
        recording_store_path(paths, recording->id, path);
        if (!held_file_is_held(path))
            unlink(path);
        listing->size -= recording->size;
    }
}

void recording_store_prune(const Paths *paths, int64_t max_bytes)
{
    Listing listing = list_recordings(paths);

    if (listing.count > 0 && listing.size > max_bytes && spare_those_on_boards(&listing, paths))
        remove_oldest(&listing, paths, max_bytes);
    free(listing.recordings);
}
