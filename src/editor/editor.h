/* The editor's state: one level, the cursor and the tool. Its screens are views of this. */
#ifndef DIMHALL_EDITOR_EDITOR_H
#define DIMHALL_EDITOR_EDITOR_H

#include "editor/document/history.h"
#include "editor/document/painting.h"
#include "editor/episode/episode_file.h"
#include "editor/files/level_file.h"
#include "editor/view/gallery.h"
#include "editor/view/preview.h"
#include "host/own_levels.h"

typedef enum {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_ROOM,
    TOOL_FILL,
    TOOL_SELECT,
    TOOL_STAIR,
    TOOL_JOIN,
    TOOL_COUNT
} Tool;

/* What the plan shows and the tools draw. The first two are those of a HeightGrid. */
typedef enum { LAYER_FLOORS, LAYER_CEILINGS, LAYER_THINGS, LAYER_COUNT } Layer;

/* Starts zeroed, with no level open. It points into itself, so it must not be moved. */
struct Editor {
    const Paths *paths;                     /* borrowed */
    char own_name[OWN_LEVEL_NAME_CAPACITY]; /* empty if the level was opened by its path */
    bool exits_on_leaving;                  /* it was opened from the command line */
    EpisodeFile episode;                    /* that the level is a floor of, if any */
    FilePath next_floor; /* the file to open once the author has said what becomes of this one */
    LevelFileState file;
    Document document;
    History history;
    int revision; /* rises with every change to the document */
    bool is_unsaved;
    bool lacks_draft;       /* of the unsaved work, which is then nowhere but in memory */
    bool must_offer_drafts; /* some were left, and the author has not yet been asked about them */

    TileCoord cursor;
    TileCoord scroll; /* the tile at the plan's top left */
    Angle facing;
    Tool tool;
    Layer layer;
    int height_brushes[MAP_HEIGHT_GRIDS]; /* as height_painting.h has heights */
    Thing brush;
    Thing wall, floor; /* the last of each that was the brush */
    bool lights_lamps; /* in the view */
    bool has_anchor;   /* a figure or a selection runs from `anchor` to the cursor */
    TileCoord anchor;
    TileRect selection; /* empty if there is none */
    Clipping clipping;  /* it follows the cursor while it has cells */
    bool is_dragging;   /* the mouse has moved the cursor, so the plan must not scroll under it */
    Error message;

    /* What follows from the document. */
    FaultList faults;
    int checked_revision, rested_revision;
    int next_fault;
    bool *route; /* for each tile, whether the bot came there; or NULL; owned */
    Preview preview;
    Gallery gallery;
    Rgb entry_colours[LEGEND_MAX_ENTRIES + 1]; /* by index in the document; 0 until needed */
};

static inline Editor *editor_of(const ScreenContext *context)
{
    return context->editor.state;
}

/*
 * Closes any level, and opens one as level_file_open does. Unsaved work comes back at once if there
 * is one draft, and it was made from the file as it is now. A directory, or a path that ends in a
 * slash, is an episode, of which `floor` or else the first is opened.
 */
bool editor_open(Editor *editor, const Paths *paths, const char *path, int floor, Error *error);

/*
 * Opens another file of the episode, and keeps the brush and any clipping. Unsaved work stays in
 * its draft. A failure changes nothing.
 */
bool editor_open_floor(Editor *editor, const char *file, Error *error);

/* Reads the episode again, if there is one, since the level's meaning may have changed with it. */
bool editor_read_episode(Editor *editor, Error *error);

/* The number of the open floor in its episode, or 0. */
int editor_floor(const Editor *editor);

/* Fails, in words for the player, if the episode may have no more floors. */
bool editor_has_room_for_floor(const Editor *editor, Error *error);

DocumentPlace editor_place(const Editor *editor);

/* With the episode's changes. */
const RuleSet *editor_rules(const Editor *editor);

/* Unsaved work stays in its draft. Safe if no level is open. */
void editor_close(Editor *editor);

/* Puts a listed draft in the place of the level, which has not been edited. */
bool editor_take_draft(Editor *editor, const DraftInfo *draft, Error *error);

/* Sets the line that tells the player what has just happened. */
#define EDITOR_SAY(editor, ...) error_set(&(editor)->message, __VA_ARGS__)

/* Ends an edit: it becomes a step of the history if it `succeeded`, and is dropped if not. */
void editor_commit(Editor *editor, bool succeeded);

/* Says that the document has changed, in the middle of an edit. */
void editor_touch(Editor *editor);

/* Undoes for a `direction` of -1, and redoes for 1. */
void editor_move_in_history(Editor *editor, int direction);

/* Brings the faults up to date. */
void editor_check(Editor *editor);

/* Call it each second. A large level is checked only once its editing has rested. */
void editor_rest(Editor *editor);

/* It stays within the level. */
void editor_set_cursor(Editor *editor, TileCoord coord);

void editor_set_brush(Editor *editor, Thing thing);

/* Drops any anchor, selection and clipping. False if there was none. */
bool editor_cancel(Editor *editor);

bool editor_save(Editor *editor, Error *error);

/* Where editor_save_copy would save. */
void editor_find_copy_path(const Editor *editor, char path[PATH_CAPACITY]);

/* Saves beside the file under a new name, and goes on editing that. */
bool editor_save_copy(Editor *editor, Error *error);

/* In tiles. */
int editor_max_side(const Editor *editor);

#endif
