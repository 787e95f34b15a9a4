#include "editor/files/drafts.h"

#include "base/field_line.h"
#include "campaign/run.h"
#include "formats/level_reader.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char signature[] = "dimhall-draft\t";

typedef struct {
    int version;
    DraftBase base;
} Heading;

static const LineField fields[] = {
    {LINE_FIELD("version", LINE_FIELD_NUMBER, Heading, version), .max = DRAFT_VERSION,
     .is_required = true},
    {LINE_FIELD("base", LINE_FIELD_ID, Heading, base)},
};

static const LineFormat format = {fields, COUNT_OF(fields)};

DraftBase draft_base_of(FileData text)
{
    return (DraftBase)(hash_text(text.bytes) / 2 | 1);
}

/* Neither the file nor the directories above it need exist. */
static void resolve(const char *path, char resolved[PATH_CAPACITY])
{
    char known[PATH_CAPACITY];
    char *real = NULL;

    path_make_absolute(resolved, path);
    path_format(known, "%s", resolved);
    while ((real = realpath(known, NULL)) == NULL && strrchr(known, '/') != NULL)
        *strrchr(known, '/') = '\0';
    if (real == NULL)
        return;
    path_format(known, "%s%s", real, resolved + strlen(known));
    path_format(resolved, "%s", known);
    free(real);
}

/* Version 1 resolved only the directory, and only if that was there when the editor opened. */
static void name_version_1_drafts(Drafts *drafts, const Paths *paths, const char *saved_as)
{
    char directories[2][PATH_CAPACITY];
    char path[PATH_CAPACITY];

    path_beside(directories[0], saved_as, ".");
    resolve(directories[0], directories[1]);
    for (int i = 0; i < COUNT_OF(directories); i++) {
        path_join(path, directories[i], path_base_name(saved_as));
        path_format(drafts->version_1_paths[i], "%s/drafts/%016" PRIx64 ".map", paths->state,
                    hash_text(path));
    }
}

void drafts_init(Drafts *drafts, const Paths *paths, const char *opened, int floor,
                 const char *saved_as)
{
    char resolved[PATH_CAPACITY];

    *drafts = (Drafts){0};
    if (paths->state[0] == '\0')
        return;
    name_version_1_drafts(drafts, paths, saved_as);
    resolve(opened, resolved);
    path_format(drafts->prefix, "%s/drafts/%016" PRIx64 "-", paths->state,
                hash_add(hash_text(paths_abbreviate(paths, resolved).text), floor));
}

/* False for a draft of a newer version, which is left alone. */
static bool read_base(const char *path, DraftBase *base)
{
    char line[FIELD_LINE_CAPACITY];
    Heading heading = {.base = DRAFT_BASE_UNKNOWN};
    FILE *stream = fopen(path, "r");

    if (stream == NULL)
        return false;

    const bool has_heading =
        field_line_read(stream, line) && strncmp(line, signature, strlen(signature)) == 0;
    const bool is_known =
        !has_heading || field_line_parse(format, line + strlen(signature), &heading);
    fclose(stream);
    *base = heading.base;
    return is_known;
}

static void add_if_left(DraftList *list, const char *path)
{
    struct stat status;

    if (list->count == MAX_DRAFTS || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        held_file_is_held(path))
        return;

    DraftInfo *draft = &list->drafts[list->count];
    path_format(draft->path, "%s", path);
    draft->written = status.st_mtime;
    list->count += read_base(path, &draft->base);
}

static int compare_ages(const void *left, const void *right)
{
    return int64_compare(((const DraftInfo *)right)->written, ((const DraftInfo *)left)->written);
}

void drafts_list(const Drafts *drafts, DraftList *list)
{
    const char *start = path_base_name(drafts->prefix);
    char path[PATH_CAPACITY];

    list->count = 0;
    path_beside(path, drafts->prefix, ".");

    DIR *directory = start[0] != '\0' ? opendir(path) : NULL;
    if (directory == NULL)
        return;
    for (int i = 0; i < COUNT_OF(drafts->version_1_paths); i++)
        add_if_left(list, drafts->version_1_paths[i]);
    for (struct dirent *entry = readdir(directory); entry != NULL; entry = readdir(directory)) {
        path_beside(path, drafts->prefix, entry->d_name);
        if (strncmp(entry->d_name, start, strlen(start)) == 0)
            add_if_left(list, path);
    }
    closedir(directory);
    qsort(list->drafts, (size_t)list->count, sizeof *list->drafts, compare_ages);
}

bool drafts_take(Drafts *drafts, const DraftInfo *draft, FileData *map, Error *error)
{
    held_file_release(&drafts->own);
    if (!held_file_take(&drafts->own, draft->path))
        return error_set(error, "Another editor has taken up that work.");
    if (!file_read(map, draft->path, 2 * LEVEL_FILE_MAX_MIB, error)) {
        held_file_release(&drafts->own);
        return false;
    }

    const char *newline = strchr(map->bytes, '\n');
    if (strncmp(map->bytes, signature, strlen(signature)) == 0 && newline != NULL) {
        map->size -= (size_t)(newline + 1 - map->bytes);
        memmove(map->bytes, newline + 1, map->size + 1);
    }
    return true;
}

static bool has_room(const Drafts *drafts)
{
    DraftList left;

    drafts_list(drafts, &left);
    return drafts->prefix[0] != '\0' && left.count < MAX_DRAFTS;
}

/* It is replaced in one step but not synced, which would slow every stroke of the brush. */
bool drafts_keep(Drafts *drafts, DraftBase base, FileData map)
{
    char line[FIELD_LINE_CAPACITY];
    char path[PATH_CAPACITY];
    FileData text;

    if (!drafts->own.is_held && !has_room(drafts))
        return false;
    if (drafts->own.is_held &&
        strncmp(drafts->own.path, drafts->prefix, strlen(drafts->prefix)) == 0)
        path_format(path, "%s", drafts->own.path);
    else
        path_format(path, "%s%016" PRIx64 ".draft", drafts->prefix, run_unique_number());
    field_line_format(format, &(Heading){.version = DRAFT_VERSION, .base = base}, line);

    FILE *stream = file_data_open(&text);
    fprintf(stream, "%s%s%s", signature, line, map.bytes);
    file_data_close(stream);

    const bool is_kept = held_file_write(&drafts->own, path, text.bytes);
    free(text.bytes);
    return is_kept;
}

void drafts_remove_left(const Drafts *drafts)
{
    DraftList left;

    drafts_list(drafts, &left);
    for (int i = 0; i < left.count; i++)
        unlink(left.drafts[i].path);
}
