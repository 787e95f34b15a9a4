#include "level/generator/enemy_placement.h"

#include "level/generator/posts.h"

/* A kind with no row is never placed. */
static const struct {
    int threat;
    int first_depth;
} ranks[ENEMY_COUNT] = {
    [ENEMY_SENTRY] = {.threat = 2, .first_depth = 1},
    [ENEMY_HOUND] = {.threat = 2, .first_depth = 2},
    [ENEMY_WRAITH] = {.threat = 4, .first_depth = 4},
    [ENEMY_STOKER] = {.threat = 5, .first_depth = 5},
    [ENEMY_WARDEN] = {.threat = 5, .first_depth = 6},
};

typedef struct {
    char mark;
    EnemyKind kind;
    Stance stance;
} PostDef;

static const PostDef post_defs[] = {
    {.mark = 's', .kind = ENEMY_SENTRY, .stance = STANCE_STAND},
    {.mark = 'z', .kind = ENEMY_SENTRY, .stance = STANCE_SLEEP},
    {.mark = 'p', .kind = ENEMY_SENTRY, .stance = STANCE_PATROL},
    {.mark = 'h', .kind = ENEMY_HOUND, .stance = STANCE_SLEEP},
    {.mark = 'v', .kind = ENEMY_WRAITH, .stance = STANCE_STAND},
    {.mark = 'k', .kind = ENEMY_STOKER, .stance = STANCE_STAND},
    {.mark = MARK_WARDEN, .kind = ENEMY_WARDEN, .stance = STANCE_SLEEP},
    {.mark = MARK_RESERVE, .kind = ENEMY_SENTRY, .stance = STANCE_RESERVE},
};

/* The threat is shared between those who hold the rooms and those who answer the great lamps. */
static const struct {
    const char *marks;
    int percent;
} forces[] = {{.marks = "szphvkw", .percent = 65}, {.marks = "r", .percent = 35}};

/* How much of the threat is there at each skill, easiest first. */
static const int skill_percents[MAX_SKILL] = {70, 100, 115, 130};

int enemy_placement_threat(EnemyKind kind)
{
    return ranks[kind].threat;
}

static bool has_appeared(EnemyKind kind, int depth)
{
    return ranks[kind].threat > 0 && depth >= ranks[kind].first_depth;
}

static const PostDef *post_def(char mark)
{
    const PostDef *def = post_defs;

    while (def->mark != mark)
        def++;
    return def;
}

static bool roll(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

static EnemyKind choose_kind(const FloorDraft *draft, const PostDef *def,
                             const Difficulty *difficulty, Rng *rng)
{
    enum { FAVOURITE_PERCENT = 40 };
    static const EnemyKind promotions[] = {ENEMY_WARDEN, ENEMY_WARDEN, ENEMY_WRAITH, ENEMY_STOKER};
    EnemyKind kind = def->kind;

    if (def->stance == STANCE_RESERVE && roll(rng, FAVOURITE_PERCENT))
        kind = theme_defs[draft->theme].favourite;
    else if (kind == ENEMY_SENTRY && roll(rng, difficulty->promotion_percent))
        kind = promotions[rng_below(rng, COUNT_OF(promotions))];
    return has_appeared(kind, difficulty->depth) ? kind : ENEMY_SENTRY;
}

/* A patrol sets off towards the middle of its room. The others watch the way in. */
static Compass choose_facing(const FloorDraft *draft, TileCoord coord, Stance stance)
{
    const PlacedRoom *room = floor_draft_room_at(draft, coord);
    const TileCoord target =
        stance == STANCE_PATROL ? placed_room_centre(room) : room->entrance.coord;

    return floor_draft_way_along((TileCoord){target.x - coord.x, target.y - coord.y});
}

/* Returns the threat that it adds. */
static int put_enemy(FloorDraft *draft, Post post, int min_skill, const Difficulty *difficulty,
                     Rng *rng)
{
    const PostDef *def = post_def(post.mark);
    const EnemyKind kind = choose_kind(draft, def, difficulty, rng);
    DraftTile *tile = floor_draft_at(draft, post.coord);
    Stance stance = def->stance;

    /* A warden among statues would give himself away. */
    if (stance == STANCE_SLEEP && post.mark != MARK_WARDEN && roll(rng, difficulty->waking_percent))
        stance = STANCE_STAND;
    tile->mark = MARK_ENEMY;
    tile->kind = (uint8_t)kind;
    tile->stance = (uint8_t)stance;
    tile->facing = (uint8_t)choose_facing(draft, post.coord, stance);
    tile->min_skill = (uint8_t)min_skill;
    return ranks[kind].threat;
}

void enemy_placement_run(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    for (int i = 0; i < COUNT_OF(forces); i++) {
        int spent = 0;
        PostDeck deck;
        Post post;

        posts_collect(&deck, draft, forces[i].marks, rng);
        for (int skill = MIN_SKILL; skill <= MAX_SKILL; skill++) {
            const int share = difficulty->threat * forces[i].percent / 100;
            const int budget = share * skill_percents[skill - MIN_SKILL] / 100;

            while (spent < budget && posts_deal(&deck, draft, &post))
                spent += put_enemy(draft, post, skill, difficulty, rng);
        }
    }
}
