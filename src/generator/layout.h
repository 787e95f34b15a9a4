/* Fits rooms from the library together, as a plan says. */
#ifndef DIMHALL_GENERATOR_LAYOUT_H
#define DIMHALL_GENERATOR_LAYOUT_H

#include "generator/floor_draft.h"

/* Everything is borrowed, and the library must outlive the draft. */
typedef struct {
    const RoomLibrary *library;
    const FloorPlan *plan;
    const RoomTemplate *main_hall; /* it becomes the plan's last hall */
    ThemeKind theme;
} LayoutRequest;

/*
 * Fills the draft with the plan's rooms, a vault and a cache, and with their corridors and doors.
 * No room is used twice. The posts are left empty. It begins again until everything fits.
 */
void layout_build(FloorDraft *draft, const LayoutRequest *request, Rng *rng);

#endif
