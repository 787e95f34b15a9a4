/* The shapes that a floor can have: which rooms lead to which, and where the keys and locks go. */
#ifndef DIMHALL_GENERATOR_FLOOR_PLANS_H
#define DIMHALL_GENERATOR_FLOOR_PLANS_H

#include "base/rng.h"
#include "generator/room_library.h"

enum { PLAN_MAX_STEPS = 11 };

/* One room of a plan. It refers to others by their index, which is lower than its own. */
typedef struct {
    TemplateRole role;
    int parent;         /* the room that it is entered from */
    LockKind lock;      /* on the way from its parent */
    int loops_to;       /* a second room that it is joined to; 0 for none */
    LockKind loop_lock; /* on that way */
    LockKind key;       /* for a shrine, the lock that its key opens */
} PlanStep;

/* The first step is the start. A machine, the vault and the cache go wherever they fit besides. */
typedef struct {
    int min_depth, max_depth;
    int step_count;
    PlanStep steps[PLAN_MAX_STEPS];
} FloorPlan;

/* One of the static plans that suit the depth, which counts from 1. */
const FloorPlan *floor_plan_choose(int depth, Rng *rng);

/* How many ways lead out of the room of this step. */
int floor_plan_count_links(const FloorPlan *plan, int step);

#endif
