/* The file of a level being edited: opening it, keeping a draft of it, and saving it. */
#ifndef DIMHALL_EDITOR_FILES_LEVEL_FILE_H
#define DIMHALL_EDITOR_FILES_LEVEL_FILE_H

#include "editor/document/document.h"
#include "editor/files/drafts.h"

typedef enum {
    OPENED_MAP,
    OPENED_NEW,
    OPENED_IMPORT,          /* from another format, to be saved beside it */
    OPENED_IMPORT_LESS_ART, /* and some of its art has stand-ins */
} Opened;

typedef struct {
    char path[PATH_CAPACITY]; /* where it is saved */
    Opened opened;
    FileData on_disk;  /* as last read or written; empty if there is no file; owned */
    FileData as_saved; /* the document's text when it was opened or last saved; owned */
    DraftBase
        base; /* of the work in hand: `as_saved`, unless it is from a draft of something else */
    Drafts drafts;
} LevelFileState;

/*
 * Opens a map, or begins one if there is no such file, or imports `floor` of anything else that
 * can be played. On success the caller frees the document, and must level_file_close the file.
 */
bool level_file_open(LevelFileState *file, Document *document, const char *path, int floor,
                     const Paths *paths, Error *error);

/* Writes the map that every new level begins as, with this name. */
bool level_file_create(const char *path, const char *name, Error *error);

/* Unsaved work stays in its draft. */
void level_file_close(LevelFileState *file);

/* Takes up a listed draft. On success the caller frees the document. */
bool level_file_take_draft(LevelFileState *file, const DraftInfo *draft, Document *document,
                           Error *error);

/* Keeps the document as a draft, or removes that if nothing is unsaved. False if it cannot. */
bool level_file_keep_draft(LevelFileState *file, const Document *document, bool *is_unsaved);

/* True if the file holds something that the work in hand was not made from. */
bool level_file_has_changed(const LevelFileState *file);

/*
 * `path` is from then on the file being edited. Nothing is written if it already holds this
 * document, and after a failure it is as it was.
 */
bool level_file_save(LevelFileState *file, const Document *document, const char *path,
                     const Paths *paths, Error *error);

/* NAME.map beside `original`, or NAME-2.map and so on if that is taken. */
void level_file_find_free_path(char path[PATH_CAPACITY], const char *original);

#endif
