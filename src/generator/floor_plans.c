#include "generator/floor_plans.h"

#include <limits.h>

static const FloorPlan plans[] = {
    /* Short and straight, with no key. */
    {.min_depth = 1,
     .max_depth = INT_MAX,
     .step_count = 5,
     .steps = {[0] = {.role = TEMPLATE_START},
               [1] = {.role = TEMPLATE_PASSAGE, .parent = 0},
               [2] = {.role = TEMPLATE_CHAMBER, .parent = 1},
               [3] = {.role = TEMPLATE_HALL, .parent = 2},
               [4] = {.role = TEMPLATE_STAIRS, .parent = 3}}},

    /* A ring, with the hall on its far side and nothing locked. */
    {.min_depth = 1,
     .max_depth = INT_MAX,
     .step_count = 6,
     .steps = {[0] = {.role = TEMPLATE_START},
               [1] = {.role = TEMPLATE_CHAMBER, .parent = 0},
               [2] = {.role = TEMPLATE_PASSAGE, .parent = 1},
               [3] = {.role = TEMPLATE_HALL, .parent = 2},
               [4] = {.role = TEMPLATE_CHAMBER, .parent = 3, .loops_to = 1},
               [5] = {.role = TEMPLATE_STAIRS, .parent = 3}}},

    /* The hall comes at once, and every other room lies off it. */
    {.min_depth = 1,
     .max_depth = 5,
     .step_count = 6,
     .steps = {[0] = {.role = TEMPLATE_START},
               [1] = {.role = TEMPLATE_PASSAGE, .parent = 0},
               [2] = {.role = TEMPLATE_HALL, .parent = 1},
               [3] = {.role = TEMPLATE_CHAMBER, .parent = 2},
               [4] = {.role = TEMPLATE_SHRINE, .parent = 3, .key = LOCK_GOLD},
               [5] = {.role = TEMPLATE_STAIRS, .parent = 2, .lock = LOCK_GOLD}}},

    /* A warren of two rings, each with a key at its far side. */
    {.min_depth = 3,
     .max_depth = INT_MAX,
     .step_count = 11,
     .steps = {[0] = {.role = TEMPLATE_START},
               [1] = {.role = TEMPLATE_CHAMBER, .parent = 0},
               [2] = {.role = TEMPLATE_PASSAGE, .parent = 1},
               [3] = {.role = TEMPLATE_SHRINE, .parent = 2, .key = LOCK_SILVER},
               [4] = {.role = TEMPLATE_CHAMBER, .parent = 3, .loops_to = 1},
               [5] = {.role = TEMPLATE_HALL, .parent = 4, .lock = LOCK_SILVER},
               [6] = {.role = TEMPLATE_PASSAGE, .parent = 5},
               [7] = {.role = TEMPLATE_SHRINE, .parent = 6, .key = LOCK_GOLD},
               [8] = {.role = TEMPLATE_CHAMBER, .parent = 7, .loops_to = 5},
               [9] = {.role = TEMPLATE_HALL, .parent = 8, .lock = LOCK_GOLD},
               [10] = {.role = TEMPLATE_STAIRS, .parent = 9}}},

    /* A round trip for the key, back to the locked hall. */
    {.min_depth = 1,
     .max_depth = 2,
     .step_count = 8,
     .steps = {[0] = {.role = TEMPLATE_START},
               [1] = {.role = TEMPLATE_CHAMBER, .parent = 0},
               [2] = {.role = TEMPLATE_PASSAGE, .parent = 1},
               [3] = {.role = TEMPLATE_SHRINE, .parent = 2, .key = LOCK_GOLD},
               [4] = {.role = TEMPLATE_CHAMBER, .parent = 3, .loops_to = 1},
               [5] = {.role = TEMPLATE_CHAMBER, .parent = 1, .lock = LOCK_GOLD},
               [6] = {.role = TEMPLATE_HALL, .parent = 5},
               [7] = {.role = TEMPLATE_STAIRS, .parent = 6}}},

    /* The first hall is the hub, and the second is locked. */
    {.min_depth = 1,
     .max_depth = INT_MAX,
     .step_count = 8,
     .steps = {[0] = {.role = TEMPLATE_START},
               [1] = {.role = TEMPLATE_PASSAGE, .parent = 0},
               [2] = {.role = TEMPLATE_HALL, .parent = 1},
               [3] = {.role = TEMPLATE_CHAMBER, .parent = 2},
               [4] = {.role = TEMPLATE_SHRINE, .parent = 3, .loops_to = 2, .key = LOCK_GOLD},
               [5] = {.role = TEMPLATE_CHAMBER, .parent = 2, .lock = LOCK_GOLD},
               [6] = {.role = TEMPLATE_HALL, .parent = 5},
               [7] = {.role = TEMPLATE_STAIRS, .parent = 6}}},

    /* The shut stairs come first. A loop lies to each side, and one holds the other's key. */
    {.min_depth = 2,
     .max_depth = INT_MAX,
     .step_count = 8,
     .steps =
         {[0] = {.role = TEMPLATE_START},
          [1] = {.role = TEMPLATE_STAIRS, .parent = 0},
          [2] = {.role = TEMPLATE_CHAMBER, .parent = 1},
          [3] = {.role = TEMPLATE_HALL, .parent = 2},
          [4] = {.role = TEMPLATE_SHRINE, .parent = 3, .loops_to = 2, .key = LOCK_SILVER},
          [5] = {.role = TEMPLATE_PASSAGE, .parent = 3, .lock = LOCK_SILVER},
          [6] = {.role = TEMPLATE_CHAMBER, .parent = 5},
          [7] = {.role = TEMPLATE_HALL, .parent = 6, .loops_to = 1, .loop_lock = LOCK_SILVER}}},

    /* Two ways to the first hall, and a second loop behind the lock. */
    {.min_depth = 3,
     .max_depth = INT_MAX,
     .step_count = 8,
     .steps = {[0] = {.role = TEMPLATE_START},
               [1] = {.role = TEMPLATE_CHAMBER, .parent = 0},
               [2] = {.role = TEMPLATE_PASSAGE, .parent = 1},
               [3] = {.role = TEMPLATE_HALL, .parent = 2},
               [4] = {.role = TEMPLATE_SHRINE, .parent = 3, .loops_to = 1, .key = LOCK_GOLD},
               [5] = {.role = TEMPLATE_CHAMBER, .parent = 3, .lock = LOCK_GOLD},
               [6] = {.role = TEMPLATE_HALL, .parent = 5},
               [7] = {.role = TEMPLATE_STAIRS, .parent = 6, .loops_to = 5}}},

    /* The silver key leads to the gold, and to a short way back. */
    {.min_depth = 4,
     .max_depth = INT_MAX,
     .step_count = 8,
     .steps =
         {[0] = {.role = TEMPLATE_START},
          [1] = {.role = TEMPLATE_CHAMBER, .parent = 0},
          [2] = {.role = TEMPLATE_SHRINE, .parent = 1, .key = LOCK_SILVER},
          [3] = {.role = TEMPLATE_HALL, .parent = 2, .lock = LOCK_SILVER},
          [4] = {.role = TEMPLATE_SHRINE, .parent = 3, .key = LOCK_GOLD},
          [5] = {.role = TEMPLATE_PASSAGE, .parent = 4, .loops_to = 1, .loop_lock = LOCK_SILVER},
          [6] = {.role = TEMPLATE_HALL, .parent = 1, .lock = LOCK_GOLD},
          [7] = {.role = TEMPLATE_STAIRS, .parent = 6}}},

    /* Three great lamps: two on a loop, in either order, and the last behind the lock. */
    {.min_depth = 6,
     .max_depth = INT_MAX,
     .step_count = 7,
     .steps = {[0] = {.role = TEMPLATE_START},
               [1] = {.role = TEMPLATE_CHAMBER, .parent = 0},
               [2] = {.role = TEMPLATE_HALL, .parent = 1},
               [3] = {.role = TEMPLATE_SHRINE, .parent = 2, .key = LOCK_GOLD},
               [4] = {.role = TEMPLATE_HALL, .parent = 3, .loops_to = 1},
               [5] = {.role = TEMPLATE_HALL, .parent = 1, .lock = LOCK_GOLD},
               [6] = {.role = TEMPLATE_STAIRS, .parent = 5}}},
};

const FloorPlan *floor_plan_choose(int depth, Rng *rng)
{
    const FloorPlan *suited[COUNT_OF(plans)];
    int count = 0;

    for (int i = 0; i < COUNT_OF(plans); i++) {
        if (depth >= plans[i].min_depth && depth <= plans[i].max_depth)
            suited[count++] = &plans[i];
    }
    return suited[rng_below(rng, count)];
}

int floor_plan_count_links(const FloorPlan *plan, int step)
{
    int count = 0;

    for (int i = 1; i < plan->step_count; i++) {
        const PlanStep *other = &plan->steps[i];

        count += i == step || other->parent == step;
        count += other->loops_to != 0 && (i == step || other->loops_to == step);
    }
    return count;
}
