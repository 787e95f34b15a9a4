/* Notes on the floor: what lies below each of the stairs, and what a machine is. */
#ifndef DIMHALL_GENERATOR_SIGNS_H
#define DIMHALL_GENERATOR_SIGNS_H

#include "generator/floor_draft.h"

/* `below` is as in FloorDraft, and must outlive it. */
void signs_place(FloorDraft *draft, const Outline below[2]);

/* Appends the words of the sign that lies at `coord`. */
void signs_append_text(char *text, size_t capacity, const FloorDraft *draft, TileCoord coord);

#endif
