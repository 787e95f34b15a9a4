#include "generator/difficulty.h"

/* A kind with no row is never placed. */
static const struct {
    int threat;
    int first_depth;
} ranks[ENEMY_COUNT] = {
    [ENEMY_SENTRY] = {.threat = 2, .first_depth = 1},
    [ENEMY_HOUND] = {.threat = 2, .first_depth = 1},
    [ENEMY_WRAITH] = {.threat = 4, .first_depth = 2},
    [ENEMY_STOKER] = {.threat = 5, .first_depth = 2},
    [ENEMY_WARDEN] = {.threat = 5, .first_depth = 3},
};

/* The numbers of a depth that lies between two rows lie between theirs. */
static const Difficulty curve[] = {
    {.depth = 1,
     .threats = {[FORCE_GARRISON] = 0, [FORCE_RESERVES] = 6, [FORCE_GUARDS] = 28},
     .promotion_percent = 0,
     .waking_percent = 0,
     .oil_percent = 100,
     .powder_count = 2,
     .tonic_count = 3,
     .stew_count = 5},
    {.depth = 4,
     .threats = {[FORCE_GARRISON] = 6, [FORCE_RESERVES] = 14, [FORCE_GUARDS] = 42},
     .promotion_percent = 10,
     .waking_percent = 10,
     .oil_percent = 100,
     .powder_count = 2,
     .tonic_count = 3,
     .stew_count = 5},
    {.depth = 7,
     .threats = {[FORCE_GARRISON] = 60, [FORCE_RESERVES] = 20, [FORCE_GUARDS] = 42},
     .promotion_percent = 55,
     .waking_percent = 60,
     .oil_percent = 80,
     .powder_count = 3,
     .tonic_count = 1,
     .stew_count = 5},
    {.depth = 10,
     .threats = {[FORCE_GARRISON] = 135, [FORCE_RESERVES] = 20, [FORCE_GUARDS] = 44},
     .promotion_percent = 100,
     .waking_percent = 100,
     .oil_percent = 75,
     .powder_count = 2,
     .tonic_count = 1,
     .stew_count = 3},
    {.depth = 16,
     .threats = {[FORCE_GARRISON] = 190, [FORCE_RESERVES] = 32, [FORCE_GUARDS] = 60},
     .promotion_percent = 100,
     .waking_percent = 100,
     .oil_percent = 70,
     .powder_count = 2,
     .tonic_count = 0,
     .stew_count = 3},
    {.depth = HARDEST_DEPTH,
     .threats = {[FORCE_GARRISON] = 218, [FORCE_RESERVES] = 46, [FORCE_GUARDS] = 88},
     .promotion_percent = 100,
     .waking_percent = 100,
     .oil_percent = 70,
     .powder_count = 2,
     .tonic_count = 0,
     .stew_count = 2},
};

/* Shallowest first. */
static const struct {
    int depth;
    ItemKind item;
} weapons[] = {{.depth = 2, .item = ITEM_REPEATER}, {.depth = 4, .item = ITEM_ORGAN}};

/* `step` of `steps` along the way from one number to another. */
static int blend(int from, int to, int step, int steps)
{
    return from + (to - from) * step / steps;
}

static Difficulty follow_curve(int depth)
{
    const Difficulty *to = &curve[1];

    while (to->depth < depth)
        to++;

    const Difficulty *from = to - 1;
    const int step = depth - from->depth;
    const int steps = to->depth - from->depth;
    Difficulty between = {
        .promotion_percent = blend(from->promotion_percent, to->promotion_percent, step, steps),
        .waking_percent = blend(from->waking_percent, to->waking_percent, step, steps),
        .oil_percent = blend(from->oil_percent, to->oil_percent, step, steps),
        .powder_count = blend(from->powder_count, to->powder_count, step, steps),
        .tonic_count = blend(from->tonic_count, to->tonic_count, step, steps),
        .stew_count = blend(from->stew_count, to->stew_count, step, steps)};

    for (Force force = 0; force < FORCE_COUNT; force++)
        between.threats[force] = blend(from->threats[force], to->threats[force], step, steps);
    return between;
}

static void enrich(Difficulty *difficulty)
{
    enum { THREAT_PERCENT = 145, EXTRA_PROMOTION_PERCENT = 25 };

    for (Force force = 0; force < FORCE_COUNT; force++)
        difficulty->threats[force] = difficulty->threats[force] * THREAT_PERCENT / 100;
    difficulty->promotion_percent += EXTRA_PROMOTION_PERCENT;
    difficulty->powder_count++;
    difficulty->is_rich = difficulty->has_lenses_at_start = true;
}

Difficulty difficulty_choose(int depth, int room_count, bool is_rich, Rng *rng)
{
    enum { USUAL_ROOM_COUNT = 8, LEAST_PERCENT = 75, SPREAD_PERCENT = 50 };
    Difficulty difficulty = follow_curve(int_min(depth, HARDEST_DEPTH));

    difficulty.depth = depth;
    difficulty.threats[FORCE_GUARDS] =
        difficulty.threats[FORCE_GUARDS] * room_count / USUAL_ROOM_COUNT;
    for (Force force = 0; force < FORCE_COUNT; force++)
        difficulty.threats[force] =
            difficulty.threats[force] * (LEAST_PERCENT + rng_below(rng, SPREAD_PERCENT + 1)) / 100;
    difficulty.has_lenses_at_start = depth == 1;
    difficulty.has_lenses_in_vault = depth % 2 == 0;

    /* At most, a player has taken one at the start of every floor and one in every other vault. */
    difficulty.may_own_every_lens = depth + depth / 2 > LENS_COUNT;
    difficulty.weapon = ITEM_POWDER;
    difficulty.next_weapon = ITEM_CROWN;
    for (int i = COUNT_OF(weapons) - 1; i >= 0 && difficulty.weapon == ITEM_POWDER; i--) {
        *(weapons[i].depth <= depth ? &difficulty.weapon : &difficulty.next_weapon) =
            weapons[i].item;
        difficulty.has_new_weapon = weapons[i].depth == depth;
    }
    if (is_rich)
        enrich(&difficulty);
    return difficulty;
}

int difficulty_threat_of(EnemyKind kind)
{
    return ranks[kind].threat;
}

bool difficulty_allows_enemy(EnemyKind kind, int depth)
{
    return ranks[kind].threat > 0 && depth >= ranks[kind].first_depth;
}
