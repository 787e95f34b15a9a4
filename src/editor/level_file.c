#include "editor/level_file.h"

#include "base/held_file.h"
#include "base/memory.h"
#include "base/safe_file.h"
#include "campaign/floor_files.h"
#include "campaign/run.h"
#include "editor/level_import.h"
#include "level/level_reader.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* A draft is the text of a map, which has its own version. */
static void find_draft_path(const Paths *paths, const char *path, char draft[PATH_CAPACITY])
{
    char directory[PATH_CAPACITY];
    char whole[PATH_CAPACITY];

    path_beside(directory, path, ".");

    char *real = realpath(directory, NULL);
    path_join(whole, real != NULL ? real : directory, path_base_name(path));
    free(real);
    draft[0] = '\0';
    if (paths->state[0] != '\0')
        path_format(draft, "%s/drafts/%016" PRIx64 ".map", paths->state, hash_text(whole));
}

static bool begin_map(LevelFileState *file, Document *document, Error *error)
{
    char text[] = "dimhall-map 2\n\n"
                  "# = wall brick\n. = floor\n@ = start facing=east\n> = exit\n\n"
                  "grid\n"
                  "####################\n"
                  "#.....##############\n"
                  "#.....##############\n"
                  "#.@...>#############\n"
                  "#.....##############\n"
                  "#.....##############\n"
                  "####################\n"
                  "####################\n"
                  "####################\n"
                  "####################\n"
                  "####################\n"
                  "####################\n"
                  "####################\n"
                  "####################\n";

    file->opened = OPENED_NEW;
    return document_parse(document, (FileData){text, strlen(text)}, file->path, error);
}

/* NAME.map beside the original, or NAME-2.map and so on if that is taken. */
static void choose_path_for_import(char path[PATH_CAPACITY], const Run *run)
{
    char stem[PATH_CAPACITY];

    if (level_is_floor_set(run->map))
        path_format(stem, "floor-%d", run->floor);
    else
        path_format(stem, "%.*s", (int)(path_suffix(run->map) - run->map), run->map);
    path_format(path, "%s.map", stem);
    for (int number = 2; file_exists(path); number++)
        path_format(path, "%s-%d.map", stem, number);
}

static bool import(LevelFileState *file, Document *document, int floor, const Paths *paths,
                   Error *error)
{
    Run *run = run_begin(paths, file->path, floor, game_setup(DEFAULT_SKILL, 0), error);
    bool lacks_art = false;

    if (run == NULL)
        return false;
    choose_path_for_import(file->path, run);

    const bool is_imported =
        level_import(document, &run->level, file->path, paths, &lacks_art, error);
    file->opened = lacks_art ? OPENED_IMPORT_LESS_ART : OPENED_IMPORT;
    run_free(run);
    return is_imported;
}

static bool open_existing(LevelFileState *file, Document *document, int floor, const Paths *paths,
                          Error *error)
{
    FileData text;

    if (!level_is_floor_set(file->path))
        floor_files_find_set_below(file->path);
    if (level_is_floor_set(file->path))
        return import(file, document, floor, paths, error);
    if (!file_read(&text, file->path, LEVEL_FILE_MAX_MIB, error))
        return false;
    if (text.size == 0 ? begin_map(file, document, error)
                       : document_parse(document, text, file->path, error)) {
        file->on_disk = text;
        return true;
    }
    free(text.bytes);
    return import(file, document, floor, paths, error);
}

bool level_file_open(LevelFileState *file, Document *document, const char *path, int floor,
                     const Paths *paths, Error *error)
{
    *file = (LevelFileState){.opened = OPENED_MAP};
    path_format(file->path, "%s", path);
    if (!(file_exists(path) ? open_existing(file, document, floor, paths, error)
                            : begin_map(file, document, error)))
        return false;
    file->as_saved = document_format(&document->map);
    find_draft_path(paths, file->path, file->draft_path);
    return true;
}

void level_file_close(LevelFileState *file)
{
    free(file->on_disk.bytes);
    free(file->as_saved.bytes);
    *file = (LevelFileState){0};
}

bool level_file_read_draft(const LevelFileState *file, Document *draft)
{
    FileData text;
    Error ignored;

    if (!file_read(&text, file->draft_path, LEVEL_FILE_MAX_MIB, &ignored))
        return false;

    const bool is_read = document_parse(draft, text, file->draft_path, &ignored);
    free(text.bytes);
    return is_read;
}

static bool are_equal(FileData a, FileData b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

bool level_file_keep_draft(const LevelFileState *file, const Document *document, bool *is_unsaved)
{
    const FileData text = document_format(&document->map);
    HeldFile draft = {0};
    bool is_kept = true;

    /* It is replaced in one step but not synced, which would slow every stroke of the brush. */
    *is_unsaved = !are_equal(text, file->as_saved);
    if (*is_unsaved)
        is_kept =
            file->draft_path[0] != '\0' && held_file_write(&draft, file->draft_path, text.bytes);
    else
        unlink(file->draft_path);
    held_file_release(&draft);
    free(text.bytes);
    return is_kept;
}

void level_file_remove_draft(const Paths *paths, const char *path)
{
    char draft[PATH_CAPACITY];

    find_draft_path(paths, path, draft);
    unlink(draft);
}

bool level_file_has_changed(const LevelFileState *file)
{
    FileData now;
    Error ignored;

    if (!file_read(&now, file->path, LEVEL_FILE_MAX_MIB, &ignored))
        return file_exists(file->path);

    const bool has_changed = !are_equal(now, file->on_disk);
    free(now.bytes);
    return has_changed;
}

bool level_file_save(LevelFileState *file, const Document *document, Error *error)
{
    const FileData text = document_format(&document->map);
    const bool is_unchanged = file->on_disk.size > 0 && are_equal(text, file->as_saved);
    const FileData written = is_unchanged ? file->on_disk : text;

    if ((!is_unchanged || !file_exists(file->path) || level_file_has_changed(file)) &&
        !safe_file_write_bytes(file->path, written, error)) {
        free(text.bytes);
        return false;
    }

    char *copy = memcpy(NEW(char, written.size + 1), written.bytes, written.size);
    free(file->on_disk.bytes);
    free(file->as_saved.bytes);
    file->on_disk = (FileData){.bytes = copy, .size = written.size};
    file->as_saved = text;
    unlink(file->draft_path);
    return true;
}
