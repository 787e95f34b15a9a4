/* Fits rooms from the library together, as a plan says, and gives each its height. */
#ifndef DIMHALL_GENERATOR_LAYOUT_H
#define DIMHALL_GENERATOR_LAYOUT_H

#include "generator/floor_draft.h"

/*
 * Fills the draft with the plan's rooms, of which some chambers are machines, with a vault and a
 * cache, and with their corridors and doors. The main hall is the plan's last. No room is used
 * twice, and the posts are left empty. It begins again until everything fits. The library and the
 * outline must outlive the draft.
 */
void layout_build(FloorDraft *draft, const RoomLibrary *library, const Outline *outline, Rng *rng);

#endif
