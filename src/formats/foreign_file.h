/* Names files that are no level and no text, by how they begin. */
#ifndef DIMHALL_FORMATS_FOREIGN_FILE_H
#define DIMHALL_FORMATS_FOREIGN_FILE_H

#include "formats/level_format.h"

/* Says what an archive, a document, a program or another binary file is. NULL for any other. */
const char *foreign_file_describe(const LevelFile *file);

/* A LevelReader for such a file. It always fails, saying what the file is. */
bool foreign_file_refuse(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
