#include "editor/files/level_file.h"

#include "base/safe_file.h"
#include "campaign/campaign.h"
#include "campaign/run.h"
#include "editor/files/level_import.h"
#include "formats/level_reader.h"

#include <stdlib.h>
#include <string.h>

static const char new_map[] = "dimhall-map 3\n\n"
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

static bool parse_new_map(Document *document, const char *path, Error *error)
{
    const FileData text = file_data_copy(new_map, strlen(new_map));
    const bool is_read = document_parse(document, text, path, error);

    free(text.bytes);
    return is_read;
}

static bool begin_map(LevelFileState *file, Document *document, Error *error)
{
    file->opened = OPENED_NEW;
    return parse_new_map(document, file->path, error);
}

bool level_file_create(const char *path, const char *name, Error *error)
{
    FilePath prose = path_of("%s", name);
    Document document;

    if (!parse_new_map(&document, path, error))
        return false;
    map_text_protect_prose(prose.text);
    header_text_set_setting(&document.map.header, "name", prose.text);

    const FileData text = document_text(&document);
    const bool is_written = safe_file_write_bytes(path, text, error);
    free(text.bytes);
    document_free(&document);
    return is_written;
}

void level_file_find_free_path(char path[PATH_CAPACITY], const char *original)
{
    char stem[PATH_CAPACITY];

    path_format(stem, "%.*s", (int)(path_suffix(original) - original), original);
    path_format(path, "%s.map", stem);
    for (int number = 2; file_exists(path); number++)
        path_format(path, "%s-%d.map", stem, number);
}

static bool import(LevelFileState *file, Document *document, int floor, const Paths *paths,
                   Error *error)
{
    Run *run = run_begin(paths, file->path, floor, game_setup(DEFAULT_SKILL, 0), error);
    char floor_name[PATH_CAPACITY];
    bool lacks_art = false;

    if (run == NULL)
        return false;
    path_format(floor_name, "floor-%d", run->floor);
    level_file_find_free_path(file->path, level_is_floor_set(run->map) || vfs_is_packed(run->map)
                                              ? floor_name
                                              : run->map);
    drafts_init(&file->drafts, paths, run->map, run->floor, file->path);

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

    if (campaign_is_floor_set(file->path) || vfs_is_packed(file->path))
        return import(file, document, floor, paths, error);
    if (!file_read(&text, file->path, LEVEL_FILE_MAX_MIB, error))
        return false;
    if (text.size > 0 && !level_is_map(text, file->path)) {
        free(text.bytes);
        return import(file, document, floor, paths, error);
    }
    file->on_disk = text;
    return text.size == 0 ? begin_map(file, document, error)
                          : document_parse(document, text, file->path, error);
}

bool level_file_open(LevelFileState *file, Document *document, const char *path, int floor,
                     const Paths *paths, Error *error)
{
    *file = (LevelFileState){.opened = OPENED_MAP};
    path_format(file->path, "%s", path);
    drafts_init(&file->drafts, paths, path, 0, path);
    if (!(vfs_exists(path) ? open_existing(file, document, floor, paths, error)
                           : begin_map(file, document, error))) {
        level_file_close(file);
        return false;
    }
    file->as_saved = document_text(document);
    file->base = draft_base_of(file->as_saved);
    return true;
}

void level_file_close(LevelFileState *file)
{
    held_file_release(&file->drafts.own);
    free(file->on_disk.bytes);
    free(file->as_saved.bytes);
    *file = (LevelFileState){0};
}

bool level_file_take_draft(LevelFileState *file, const DraftInfo *draft, Document *document,
                           Error *error)
{
    FileData text;

    if (!drafts_take(&file->drafts, draft, &text, error))
        return false;

    const bool is_read = document_parse(document, text, draft->path, error);
    free(text.bytes);
    if (is_read)
        file->base = draft->base;
    else
        held_file_release(&file->drafts.own);
    return is_read;
}

bool level_file_keep_draft(LevelFileState *file, const Document *document, bool *is_unsaved)
{
    const FileData text = document_text(document);
    bool is_kept = true;

    *is_unsaved = !file_data_equal(text, file->as_saved);
    if (*is_unsaved)
        is_kept = drafts_keep(&file->drafts, file->base, text);
    else
        held_file_remove(&file->drafts.own);
    free(text.bytes);
    return is_kept;
}

static bool file_holds(const char *path, FileData text)
{
    FileData now;
    Error ignored;

    if (!file_read(&now, path, LEVEL_FILE_MAX_MIB, &ignored))
        return false;

    const bool is_same = file_data_equal(now, text);
    free(now.bytes);
    return is_same;
}

bool level_file_has_changed(const LevelFileState *file)
{
    return file_exists(file->path) &&
           (file->base != draft_base_of(file->as_saved) || !file_holds(file->path, file->on_disk));
}

bool level_file_save(LevelFileState *file, const Document *document, const char *path,
                     const Paths *paths, Error *error)
{
    const FileData text = document_text(document);

    if (!file_holds(path, text) && !safe_file_write_bytes(path, text, error)) {
        free(text.bytes);
        return false;
    }
    free(file->on_disk.bytes);
    free(file->as_saved.bytes);
    file->on_disk = file_data_copy(text.bytes, text.size);
    file->as_saved = text;
    file->base = draft_base_of(text);
    held_file_remove(&file->drafts.own);
    drafts_init(&file->drafts, paths, path, 0, path);
    if (path != file->path)
        path_format(file->path, "%s", path);
    return true;
}
