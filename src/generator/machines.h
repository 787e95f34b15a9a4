/* Puts the means of each machine in another room, and fits its parts to where it stands. */
#ifndef DIMHALL_GENERATOR_MACHINES_H
#define DIMHALL_GENERATOR_MACHINES_H

#include "generator/floor_draft.h"

/* False if some means have nowhere to go. */
bool machines_place_means(FloorDraft *draft, Rng *rng);

/*
 * Appends words of a machine's legend, each after a space unless the text is empty. Its signals get
 * names that no other room has, and its heights count from zero instead of from the room's base.
 */
void machines_append_words(char *text, size_t capacity, const FloorDraft *draft, int room,
                           const char *words);

#endif
