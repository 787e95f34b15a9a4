/* The file of a level being edited, and the draft that keeps unsaved work safe. */
#ifndef DIMHALL_EDITOR_LEVEL_FILE_H
#define DIMHALL_EDITOR_LEVEL_FILE_H

#include "campaign/paths.h"
#include "editor/document.h"

typedef enum {
    OPENED_MAP,
    OPENED_NEW,
    OPENED_IMPORT,          /* from another format, to be saved beside it */
    OPENED_IMPORT_LESS_ART, /* and some of its art has stand-ins */
} Opened;

typedef struct {
    char path[PATH_CAPACITY]; /* where it is saved */
    Opened opened;
    FileData on_disk;  /* as last read or written; its bytes are NULL if there is no file; owned */
    FileData as_saved; /* document_format of that; owned */
    char draft_path[PATH_CAPACITY]; /* empty if there is no home */
} LevelFileState;

/*
 * Opens a map, or begins one if there is no such file, or imports `floor` of anything else that
 * can be played. On success the caller frees the document, and must level_file_close the file.
 */
bool level_file_open(LevelFileState *file, Document *document, const char *path, int floor,
                     const Paths *paths, Error *error);

void level_file_close(LevelFileState *file);

/* Fills in `draft`, for the caller to free, if unsaved work on this file was left behind. */
bool level_file_read_draft(const LevelFileState *file, Document *draft);

/* Keeps the document as the draft, or removes that if nothing is unsaved. False if it cannot. */
bool level_file_keep_draft(const LevelFileState *file, const Document *document, bool *is_unsaved);

void level_file_remove_draft(const Paths *paths, const char *path);

/* True if something else has written the file since it was read or saved. */
bool level_file_has_changed(const LevelFileState *file);

/* Writes nothing if the file already holds this document. After a failure it is as it was. */
bool level_file_save(LevelFileState *file, const Document *document, Error *error);

#endif
