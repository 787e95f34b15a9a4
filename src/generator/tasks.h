/* What a floor asks for besides its great lamps: where that lies, and the words that wire it up. */
#ifndef DIMHALL_GENERATOR_TASKS_H
#define DIMHALL_GENERATOR_TASKS_H

#include "generator/floor_draft.h"

/* Marks the tiles of the outline's task. False if they have nowhere to go. */
bool tasks_place(FloorDraft *draft, Rng *rng);

/* The lines of a map's header that state the task. It is static, and may be empty. */
const char *tasks_goal_lines(TaskKind task);

/* Appends the options that a tile of the task has in the legend, each after a space. */
void tasks_append_options(char *text, size_t capacity, const FloorDraft *draft, TileCoord coord);

#endif
