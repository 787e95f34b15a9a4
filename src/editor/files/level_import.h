/* Turns a level of any format into a document. */
#ifndef DIMHALL_EDITOR_FILES_LEVEL_IMPORT_H
#define DIMHALL_EDITOR_FILES_LEVEL_IMPORT_H

#include "campaign/paths.h"
#include "editor/document/document.h"

/*
 * Art that a map at `path` could not load, such as Wolfenstein's, gets a plain stand-in, and then
 * `*lacks_art` is set. Fails if the level has more different tiles than a legend can hold.
 */
bool level_import(Document *document, const Level *level, const char *path, const Paths *paths,
                  bool *lacks_art, Error *error);

#endif
