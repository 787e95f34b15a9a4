#include "base/vfs.h"

#include "base/memory.h"
#include "base/pack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* A failure is kept as well, so that a huge pack is refused only once. */
static struct {
    struct stat status;
    Pack pack;
    bool is_read;
    Error fault;
} last;

static NameList *trace;

/* Where a path leads inside a pack. */
typedef struct {
    FilePath pack;
    struct stat status; /* of that */
    char name[PACK_NAME_CAPACITY];
    bool is_inside; /* false if the name is too long, or climbs out again */
} Place;

void name_list_add(NameList *list, const char *name)
{
    APPEND(list->names, list->count, file_data_copy(name, strlen(name)).bytes);
}

void name_list_free(NameList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->names[i]);
    free((void *)list->names);
    *list = (NameList){0};
}

/* False unless the path is a pack, or leads through one. */
static bool find_place(Place *place, const char *path)
{
    char *prefix = place->pack.text;

    path_format(prefix, "%s", path);
    while (stat(prefix, &place->status) != 0) {
        if (errno != ENOTDIR || strrchr(prefix, '/') == NULL)
            return false;
        *strrchr(prefix, '/') = '\0';
    }
    place->is_inside = pack_clean_name(path + strlen(prefix), place->name);
    return pack_is_at(prefix);
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

/* NULL on failure. It lasts until the next call. */
static const Pack *open_pack(const Place *place, Error *error)
{
    if (!is_same_file(&place->status, &last.status)) {
        pack_free(&last.pack);
        last.status = place->status;
        last.is_read = pack_read(&last.pack, place->pack.text, &last.fault);
    }
    if (!last.is_read)
        *error = last.fault;
    return last.is_read ? &last.pack : NULL;
}

/* A pack may have been made where letter case did not matter, so a name in another case will do. */
static const PackFile *find_file(const Pack *pack, const Place *place)
{
    const PackFile *found = NULL;

    for (int i = 0; i < pack->count && place->is_inside; i++) {
        if (strcmp(pack->files[i].name, place->name) == 0)
            return &pack->files[i];
        if (strcasecmp(pack->files[i].name, place->name) == 0)
            found = &pack->files[i];
    }
    return found;
}

/* The rest of a file's name, if it lies below the place; or NULL. */
static const char *name_below(const PackFile *file, const Place *place)
{
    const size_t length = place->is_inside ? strlen(place->name) : 0;

    if (length == 0)
        return place->is_inside ? file->name : NULL;
    return strncmp(file->name, place->name, length) == 0 && file->name[length] == '/'
               ? file->name + length + 1
               : NULL;
}

static bool read_packed(FileData *data, const Place *place, const char *path, int max_mib,
                        Error *error)
{
    const Pack *pack = open_pack(place, error);
    const PackFile *file = pack != NULL ? find_file(pack, place) : NULL;

    if (file == NULL)
        return pack != NULL && error_at(error, file_location_start(path), "%s", strerror(ENOENT));
    if (file->data.size > (size_t)max_mib * BYTES_PER_MIB)
        return file_refuse_size(path, max_mib, error);
    *data = file_data_copy(file->data.bytes, file->data.size);
    return true;
}

bool vfs_read(FileData *data, const char *path, int max_mib, Error *error)
{
    Place place;
    const bool is_read = !file_exists(path) && find_place(&place, path)
                             ? read_packed(data, &place, path, max_mib, error)
                             : file_read(data, path, max_mib, error);

    if (is_read && trace != NULL)
        name_list_add(trace, path);
    return is_read;
}

bool vfs_is_directory(const char *path)
{
    Place place;
    Error ignored;

    if (!find_place(&place, path))
        return file_is_directory(path);
    if (place.is_inside && place.name[0] == '\0')
        return true;

    const Pack *pack = open_pack(&place, &ignored);
    for (int i = 0; pack != NULL && i < pack->count; i++) {
        if (name_below(&pack->files[i], &place) != NULL)
            return true;
    }
    return false;
}

bool vfs_exists(const char *path)
{
    Place place;
    Error ignored;

    if (file_exists(path))
        return true;

    const Pack *pack = find_place(&place, path) ? open_pack(&place, &ignored) : NULL;
    return pack != NULL && (find_file(pack, &place) != NULL || vfs_is_directory(path));
}

bool vfs_is_packed(const char *path)
{
    Place place;

    return find_place(&place, path);
}

static bool list_packed(NameList *list, const Place *place, Error *error)
{
    const Pack *pack = open_pack(place, error);

    for (int i = 0; pack != NULL && i < pack->count; i++) {
        const char *rest = name_below(&pack->files[i], place);

        if (rest != NULL)
            name_list_add(list, path_of("%.*s", (int)strcspn(rest, "/"), rest).text);
    }
    return pack != NULL;
}

static bool list_on_disk(NameList *list, const char *directory, Error *error)
{
    DirectoryWalk walk = directory_walk(directory);

    if (walk.stream == NULL)
        return error_at(error, file_location_start(directory), "%s", strerror(errno));
    while (directory_next(&walk))
        name_list_add(list, walk.name);
    return true;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

bool vfs_list(NameList *list, const char *directory, Error *error)
{
    NameList all = {0};
    Place place;
    const bool is_listed = find_place(&place, directory) ? list_packed(&all, &place, error)
                                                         : list_on_disk(&all, directory, error);

    *list = (NameList){0};
    if (all.count > 0)
        qsort((void *)all.names, (size_t)all.count, sizeof *all.names, compare_names);
    for (int i = 0; i < all.count; i++) {
        if (all.names[i][0] != '.' && (i == 0 || strcmp(all.names[i], all.names[i - 1]) != 0))
            name_list_add(list, all.names[i]);
    }
    name_list_free(&all);
    return is_listed;
}

void vfs_trace(NameList *list)
{
    trace = list;
}
