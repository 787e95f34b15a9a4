#include "generator/outline.h"

#include <assert.h>

enum { PURPOSE_OUTLINE = 1 };

Rng outline_rng(FloorRequest request, int purpose)
{
    enum { SEED_SHIFT = 32, PURPOSE_SHIFT = 16 };

    return (Rng){.state = (uint64_t)request.seed << SEED_SHIFT |
                          (uint64_t)purpose << PURPOSE_SHIFT | (uint64_t)request.depth};
}

static void swap_halls(const RoomTemplate *halls[], int a, int b)
{
    const RoomTemplate *hall = halls[a];

    halls[a] = halls[b];
    halls[b] = hall;
}

static void shuffle_halls(const RoomTemplate *halls[], int count, Rng rng)
{
    for (int i = count - 1; i > 0; i--)
        swap_halls(halls, i, rng_below(&rng, i + 1));
}

/*
 * A run meets every hall before it meets one again. Its first two go by the day, each in a cycle of
 * its own length, so that with n halls no two of n * (n - 1) days in a row begin alike.
 */
static const RoomTemplate *choose_main_hall(const RoomLibrary *library, FloorRequest request)
{
    const RoomTemplate *halls[LIBRARY_MAX_TEMPLATES];
    const int count = room_library_select(library, TEMPLATE_HALL, THEME_COUNT, halls);

    shuffle_halls(halls, count, (Rng){0});
    swap_halls(halls, 0, request.day % count);
    swap_halls(halls, 1, 1 + request.day % (count - 1));
    shuffle_halls(halls + 2, count - 2, (Rng){.state = request.seed});
    return halls[(request.depth - 1) % count];
}

static ThemeKind theme_of(const RoomTemplate *hall)
{
    ThemeKind theme = 0;

    while ((hall->themes >> theme & 1) == 0)
        theme++;
    return theme;
}

/* Tasks go round in an order of the run's own, so that no floor has the task of the last. */
static TaskKind choose_task(FloorRequest request)
{
    Rng run_rng = {.state = ~(uint64_t)request.seed};
    const int first = rng_below(&run_rng, TASK_COUNT);
    const int stride = 1 + rng_below(&run_rng, TASK_COUNT - 1);

    static_assert(TASK_COUNT == 5,
                  "every stride comes to every task only if their number is prime");
    return (TaskKind)((first + stride * request.depth) % TASK_COUNT);
}

static EnemyKind choose_enemy(int depth, EnemyKind except, Rng *rng)
{
    EnemyKind kind = ENEMY_SENTRY;

    do {
        kind = (EnemyKind)rng_below(rng, ENEMY_COUNT);
    } while (kind == except || !difficulty_allows_enemy(kind, depth));
    return kind;
}

Outline outline_make(const RoomLibrary *library, FloorRequest request)
{
    enum { RICH_EXTRA_DEPTH = 2 };
    Rng rng = outline_rng(request, PURPOSE_OUTLINE);
    Outline outline = {.omen = omens_of_day(request.day),
                       .main_hall = choose_main_hall(library, request),
                       .plan = floor_plan_choose(request.depth, &rng),
                       .task = choose_task(request)};

    outline.theme = theme_of(outline.main_hall);
    outline.moon = outline.omen->hides_moon ? NO_MOON : rng_below(&rng, HEADING_COUNT);
    outline.difficulty =
        difficulty_choose(request.depth, outline.plan->step_count, request.is_rich, &rng);
    outline.tenant = outline.omen->tenant != ENEMY_COUNT
                         ? outline.omen->tenant
                         : choose_enemy(request.depth, ENEMY_COUNT, &rng);
    outline.lodger = choose_enemy(request.depth + (request.is_rich ? RICH_EXTRA_DEPTH : 0),
                                  outline.tenant, &rng);
    return outline;
}
