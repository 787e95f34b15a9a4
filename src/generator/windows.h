/* Cuts windows and galleries, through which a room looks into one that comes later. */
#ifndef DIMHALL_GENERATOR_WINDOWS_H
#define DIMHALL_GENERATOR_WINDOWS_H

#include "generator/floor_draft.h"

/* Each is an alcove of the earlier room that ends in bars, so it opens no new way. */
void windows_cut(FloorDraft *draft);

#endif
