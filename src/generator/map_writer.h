/* Writes a finished draft as the text of a map. */
#ifndef DIMHALL_GENERATOR_MAP_WRITER_H
#define DIMHALL_GENERATOR_MAP_WRITER_H

#include "base/file.h"
#include "generator/floor_draft.h"

/* The floor takes its name and story from its main hall. The caller frees the text. */
FileData map_writer_write(const FloorDraft *draft);

#endif
