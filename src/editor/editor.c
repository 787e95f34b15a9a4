#include "editor/editor.h"

#include "base/string_append.h"
#include "campaign/campaign.h"
#include "level/rules/rule_sets.h"

#include <string.h>

/* A level of up to this many tiles is checked after every edit. */
enum { MAX_TILES_CHECKED_AT_ONCE = 128 * 128 };

static void find_start(Editor *editor)
{
    const TileRect bounds = document_bounds(&editor->document);
    char facing[THING_WORD_CAPACITY];

    for (int i = 0; i < tile_rect_area(bounds); i++) {
        const SymbolEntry *entry =
            document_entry(&editor->document, editor->document.map.cells[i].symbol);

        if (entry != NULL && entry->meaning == MEANS_START) {
            thing_option(&entry->thing, "facing", facing);
            editor->facing =
                compass_angle((Compass)int_max(text_find_word(facing, compass_names), 0));
            editor->cursor = tile_rect_coord(bounds, i);
            return;
        }
    }
}

static void greet(Editor *editor)
{
    const char *name = path_base_name(editor->file.path);

    if (editor->file.opened == OPENED_IMPORT)
        EDITOR_SAY(editor, "This is a copy, which will be saved as %s", name);
    else if (editor->file.opened == OPENED_IMPORT_LESS_ART)
        EDITOR_SAY(editor, "A copy, with stand-ins for its art, to be saved as %s", name);
    else if (editor->clipping.cells != NULL)
        EDITOR_SAY(editor, "Move the copy, and Space puts it down");
    else if (episode_file_is_open(&editor->episode))
        EDITOR_SAY(editor,
                   "Space draws, Tab picks what to draw, Ctrl-E has the episode, Esc the rest");
    else
        EDITOR_SAY(editor, "Arrows move, Space draws, Tab picks what to draw, Esc lists the rest");
}

static void start_history(Editor *editor)
{
    history_free(&editor->history);
    history_init(&editor->history, &editor->document,
                 editor->paths->is_hosted ? HOSTED_HISTORY_MAX_MIB : HISTORY_MAX_MIB);
}

static void after_change(Editor *editor)
{
    editor_touch(editor);
    editor->lacks_draft =
        !level_file_keep_draft(&editor->file, &editor->document, &editor->is_unsaved);
    if (editor->lacks_draft)
        EDITOR_SAY(editor, "No draft can be kept, so save often");
    if (tile_rect_area(document_bounds(&editor->document)) <= MAX_TILES_CHECKED_AT_ONCE)
        editor_check(editor);
}

/*
 * A draft of the file as it is becomes a step of the history, so that the file can be had back. Any
 * other begins the history, since undoing it would leave it nowhere.
 */
bool editor_take_draft(Editor *editor, const DraftInfo *draft, Error *error)
{
    const bool is_of_file = draft->base == editor->file.base;
    Document work;

    if (!level_file_take_draft(&editor->file, draft, &work, error))
        return false;

    if (is_of_file) {
        const MapContents file_contents = editor->document.map;

        editor->document.map = work.map;
        work.map = file_contents;
        document_free(&work);
        document_refresh(&editor->document);
        history_commit(&editor->history, &editor->document);
    } else {
        document_free(&editor->document);
        editor->document = work;
        document_share_legend(&editor->document, &editor->episode.episode);
        start_history(editor);
    }
    EDITOR_SAY(editor, "Your unsaved work is back. %s",
               is_of_file ? "U undoes it" : "Ctrl-S can keep both it and the file");
    find_start(editor);
    after_change(editor);
    return true;
}

static void look_for_drafts(Editor *editor)
{
    DraftList left;
    Error ignored; /* it is told if the author then chooses that draft */

    drafts_list(&editor->file.drafts, &left);

    const bool is_clear = left.count == 1 && left.drafts[0].base == editor->file.base;
    editor->must_offer_drafts =
        left.count > 0 && !(is_clear && editor_take_draft(editor, &left.drafts[0], &ignored));
}

static void close_level(Editor *editor)
{
    free(editor->route);
    editor->route = NULL;
    preview_free(&editor->preview);
    gallery_free(&editor->gallery);
    history_free(&editor->history);
    document_free(&editor->document);
    level_file_close(&editor->file);
}

static bool open_level(Editor *editor, const char *path, int floor, Error *error)
{
    LevelFileState file;
    Document document;

    if (!level_file_open(&file, &document, path, floor, editor->paths, error))
        return false;
    close_level(editor);
    editor->file = file;
    editor->document = document;
    editor->is_unsaved = editor->lacks_draft = editor->has_anchor = editor->clipping.is_move =
        false;
    editor->selection = (TileRect){0};
    document_share_legend(&editor->document, &editor->episode.episode);
    start_history(editor);
    gallery_init(&editor->gallery, editor->file.path, editor->paths->art);
    editor_touch(editor);
    greet(editor);
    find_start(editor);
    look_for_drafts(editor);
    editor_check(editor);
    return true;
}

/* Anything else would open as a copy, whose saving would change what the directory's floors are. */
bool editor_open_floor(Editor *editor, const char *file, Error *error)
{
    FilePath path;
    FileData text = {0};

    path_join(path.text, editor->episode.directory.text, file);
    if (file_exists(path.text) && !file_read(&text, path.text, LEVEL_FILE_MAX_MIB, error))
        return false;

    const bool is_map = text.size == 0 || level_is_map(text, path.text);
    free(text.bytes);
    return is_map ? open_level(editor, path.text, 0, error)
                  : error_at(error, file_location_start(path.text),
                             "is not a map; --edit on the file itself makes one of it");
}

static bool open_episode(Editor *editor, const char *directory, int floor, Error *error)
{
    const FloorList *floors = &editor->episode.floors;

    if (!episode_file_open(&editor->episode, directory, error))
        return false;
    if (floor > int_max(floors->count, 1))
        return error_at(error, file_location_start(directory), "has no floor %d; the last is %d",
                        floor, floors->count);
    return editor_open_floor(
        editor, floors->count > 0 ? floors->entries[int_max(floor, 1) - 1].file : "start.map",
        error);
}

bool editor_open(Editor *editor, const Paths *paths, const char *path, int floor, Error *error)
{
    FilePath directory;

    editor_close(editor);
    editor->paths = paths;
    editor->layer = LAYER_THINGS;
    editor->floor = thing_from("floor");
    editor_set_brush(editor, thing_from("wall brick"));
    if ((file_is_directory(path) || path_base_name(path)[0] == '\0') &&
        !campaign_is_floor_set(path) && !vfs_is_packed(path))
        return open_episode(editor, path, floor, error);
    path_beside(directory.text, path, ".");
    return (!file_exists(episode_path(directory.text).text) ||
            episode_file_open(&editor->episode, directory.text, error)) &&
           open_level(editor, path, floor, error);
}

bool editor_read_episode(Editor *editor, Error *error)
{
    const FilePath directory = editor->episode.directory;

    if (!episode_file_is_open(&editor->episode))
        return true;
    if (!episode_file_open(&editor->episode, directory.text, error))
        return false;
    document_share_legend(&editor->document, &editor->episode.episode);
    editor_touch(editor);
    editor_check(editor);
    return true;
}

int editor_floor(const Editor *editor)
{
    return floor_list_find(&editor->episode.floors, path_base_name(editor->file.path));
}

bool editor_has_room_for_floor(const Editor *editor, Error *error)
{
    const FloorList *floors = &editor->episode.floors;
    const int max_count = editor->paths->is_hosted ? MAX_HOSTED_FLOORS : CAMPAIGN_MAX_FLOORS;

    return floors->count + floors->left_out.count < max_count ||
           error_set(error, "An episode can have %d floors here.", max_count);
}

DocumentPlace editor_place(const Editor *editor)
{
    return (DocumentPlace){editor->file.path, editor->paths,
                           episode_file_is_open(&editor->episode) ? &editor->episode.floors : NULL};
}

const RuleSet *editor_rules(const Editor *editor)
{
    return episode_file_is_open(&editor->episode) ? &editor->episode.rules : rule_sets_current();
}

void editor_close(Editor *editor)
{
    editor_cancel(editor);
    close_level(editor);
    episode_file_close(&editor->episode);
    memset(editor, 0, sizeof *editor);
}

void editor_touch(Editor *editor)
{
    editor->revision++;
    memset(editor->entry_colours, 0, sizeof editor->entry_colours);
    free(editor->route);
    editor->route = NULL;
    editor_set_cursor(editor, editor->cursor);
}

void editor_commit(Editor *editor, bool succeeded)
{
    if (!succeeded) {
        history_revert(&editor->history, &editor->document);
        editor_touch(editor);
        EDITOR_SAY(editor, "The level has as many different things as a legend can hold");
        return;
    }
    document_refresh(&editor->document);
    document_tidy(&editor->document);
    if (history_commit(&editor->history, &editor->document))
        after_change(editor);
}

void editor_move_in_history(Editor *editor, int direction)
{
    editor_cancel(editor);

    const HistoryStep *step = history_move(&editor->history, &editor->document, direction);
    if (step == NULL) {
        EDITOR_SAY(editor, "There is nothing to %s", direction < 0 ? "undo" : "redo");
        return;
    }
    if (!step->resizes && tile_rect_area(step->rect) > 0 &&
        !tile_rect_contains(step->rect, editor->cursor))
        editor->cursor = tile_rect_coord(step->rect, 0);
    after_change(editor);
}

void editor_check(Editor *editor)
{
    if (editor->checked_revision == editor->revision)
        return;
    editor->checked_revision = editor->revision;
    editor->next_fault = 0;
    document_level_check(&editor->document, editor_place(editor), &editor->faults);
}

void editor_rest(Editor *editor)
{
    if (editor->rested_revision == editor->revision)
        editor_check(editor);
    editor->rested_revision = editor->revision;
}

void editor_set_cursor(Editor *editor, TileCoord coord)
{
    editor->cursor = (TileCoord){int_clamp(coord.x, 0, editor->document.map.width - 1),
                                 int_clamp(coord.y, 0, editor->document.map.height - 1)};
}

void editor_set_brush(Editor *editor, Thing thing)
{
    editor->brush = thing;
    if (thing_meaning(&thing) == MEANS_WALL)
        editor->wall = thing;
    if (thing_meaning(&thing) == MEANS_FLOOR)
        editor->floor = thing;
}

bool editor_cancel(Editor *editor)
{
    const bool had_any = editor->has_anchor || tile_rect_area(editor->selection) > 0 ||
                         editor->clipping.cells != NULL;

    painting_free_clipping(&editor->clipping);
    editor->selection = (TileRect){0};
    editor->has_anchor = false;
    return had_any;
}

static void after_saving(Editor *editor)
{
    Error ignored; /* the list of faults says why */

    editor_read_episode(editor, &ignored);
    editor->is_unsaved = false;
    editor->lacks_draft = false;
    editor_check(editor);
    EDITOR_SAY(editor, "Saved %s%s", path_base_name(editor->file.path),
               editor->faults.count > editor->faults.warning_count ? ", with its faults" : "");
}

bool editor_save(Editor *editor, Error *error)
{
    if (!level_file_save(&editor->file, &editor->document, editor->file.path, editor->paths, error))
        return error_prefix(error, "Not saved. ");
    after_saving(editor);
    return true;
}

static bool is_own_level(const Editor *editor)
{
    return editor->own_name[0] != '\0' && !episode_file_is_open(&editor->episode);
}

/* The name of one of the player's own levels is cut to leave room for a number. */
void editor_find_copy_path(const Editor *editor, char path[PATH_CAPACITY])
{
    char start[OWN_LEVEL_NAME_CAPACITY - sizeof "-99"] = "";
    char name[OWN_LEVEL_NAME_CAPACITY];
    char original[PATH_CAPACITY];

    string_append(start, sizeof start, "%s", editor->own_name);
    own_levels_make_name(start, name);
    own_levels_path(editor->paths, name, original);
    level_file_find_free_path(path, is_own_level(editor) ? original : editor->file.path);
}

bool editor_save_copy(Editor *editor, Error *error)
{
    const bool is_own = is_own_level(editor);
    char path[PATH_CAPACITY];

    editor_find_copy_path(editor, path);
    if ((is_own && !own_levels_have_room(editor->paths, error)) ||
        !editor_has_room_for_floor(editor, error) ||
        !level_file_save(&editor->file, &editor->document, path, editor->paths, error))
        return error_prefix(error, "Not saved. ");
    if (is_own)
        snprintf(editor->own_name, sizeof editor->own_name, "%.*s",
                 (int)strcspn(path_base_name(path), "."), path_base_name(path));
    after_saving(editor);
    return true;
}

int editor_max_side(const Editor *editor)
{
    return editor->paths->is_hosted ? MAX_HOSTED_LEVEL_SIDE : LEVEL_MAX_SIDE;
}
