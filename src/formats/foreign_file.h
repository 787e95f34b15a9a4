/* Names files that are no level and no text, by how they begin. */
#ifndef DIMHALL_FORMATS_FOREIGN_FILE_H
#define DIMHALL_FORMATS_FOREIGN_FILE_H

#include "formats/level_format.h"

/* A LevelFormat's `detect`: true for archives, documents, programs and other binary files. */
bool foreign_file_detect(const LevelFile *file);

/* A LevelFormat's `read`. It always fails, saying what the file is. */
bool foreign_file_refuse(Level *level, const LevelFile *file, ReadOptions options, Error *error);

#endif
