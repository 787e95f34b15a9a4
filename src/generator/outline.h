/* What a floor is to be. It is settled before any room is laid, so the floor above can tell of it.
 */
#ifndef DIMHALL_GENERATOR_OUTLINE_H
#define DIMHALL_GENERATOR_OUTLINE_H

#include "generator/difficulty.h"
#include "generator/floor_plans.h"
#include "generator/floor_request.h"
#include "generator/omens.h"

/* What opens the stairs, besides the great lamps. */
typedef enum { TASK_NONE, TASK_LEVERS, TASK_CAPTAIN, TASK_RELICS, TASK_SIEGE, TASK_COUNT } TaskKind;

typedef struct {
    const Omen *omen;
    const RoomTemplate *main_hall; /* borrowed from the library */
    const FloorPlan *plan;
    ThemeKind theme;
    TaskKind task;
    EnemyKind tenant, lodger; /* who live there besides sentries; the first are the more */
    int moon;                 /* the heading towards it, or NO_MOON */
    Difficulty difficulty;
} Outline;

/* The stairs that were taken change only who lives on the floor, and what lies there. */
Outline outline_make(const RoomLibrary *library, FloorRequest request);

/* Numbers that belong to one floor of one run, and to one `purpose`. */
Rng outline_rng(FloorRequest request, int purpose);

#endif
