#include "editor/editor.h"

#include "base/string_append.h"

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

bool editor_open(Editor *editor, const Paths *paths, const char *path, int floor, Error *error)
{
    editor_close(editor);
    if (!level_file_open(&editor->file, &editor->document, path, floor, paths, error))
        return false;
    editor->paths = paths;
    editor->revision = 1;
    editor->floor = thing_from("floor");
    editor_set_brush(editor, thing_from("wall brick"));
    start_history(editor);
    gallery_init(&editor->gallery, editor->file.path, paths->art);
    greet(editor);
    find_start(editor);
    look_for_drafts(editor);
    editor_check(editor);
    return true;
}

void editor_close(Editor *editor)
{
    editor_cancel(editor);
    free(editor->route);
    preview_free(&editor->preview);
    gallery_free(&editor->gallery);
    history_free(&editor->history);
    document_free(&editor->document);
    level_file_close(&editor->file);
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
    document_level_check(&editor->document, editor->file.path, editor->paths, &editor->faults);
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

    free(editor->clipping.cells);
    editor->clipping = (Clipping){0};
    editor->selection = (TileRect){0};
    editor->has_anchor = false;
    return had_any;
}

static void after_saving(Editor *editor)
{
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

/* The name of one of the player's own levels is cut to leave room for a number. */
void editor_find_copy_path(const Editor *editor, char path[PATH_CAPACITY])
{
    char start[OWN_LEVEL_NAME_CAPACITY - sizeof "-99"] = "";
    char name[OWN_LEVEL_NAME_CAPACITY];
    char original[PATH_CAPACITY];

    string_append(start, sizeof start, "%s", editor->own_name);
    own_levels_make_name(start, name);
    own_levels_path(editor->paths, name, original);
    level_file_find_free_path(path, name[0] != '\0' ? original : editor->file.path);
}

bool editor_save_copy(Editor *editor, Error *error)
{
    const bool is_own = editor->own_name[0] != '\0';
    char path[PATH_CAPACITY];

    editor_find_copy_path(editor, path);
    if ((is_own && !own_levels_have_room(editor->paths, error)) ||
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
