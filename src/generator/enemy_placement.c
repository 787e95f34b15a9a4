#include "generator/enemy_placement.h"

#include "generator/posts.h"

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

typedef struct {
    FloorDraft *draft;
    const Difficulty *difficulty;
    Rng *rng;
    Force force; /* the one that is being placed */
} Placer;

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

/* A post that is drawn for one who lives here is his. The deeper, the fewer are left to sentries.
 */
static EnemyKind choose_kind(const Placer *placer, const PostDef *def)
{
    enum { TENANT_PERCENT = 45, LEAST_LODGER_PERCENT = 25 };
    static const EnemyKind worse[] = {ENEMY_STOKER, ENEMY_WARDEN, ENEMY_WARDEN, ENEMY_WARDEN};
    const Outline *outline = placer->draft->outline;
    const int promotion_percent = placer->difficulty->promotion_percent;

    if (placer->force == FORCE_GARRISON && roll(placer->rng, promotion_percent)) {
        const EnemyKind kind = worse[rng_below(placer->rng, COUNT_OF(worse))];

        return difficulty_allows_enemy(kind, placer->difficulty->depth) ? kind : outline->lodger;
    }
    if (def->kind != ENEMY_SENTRY && (def->kind == outline->tenant || def->kind == outline->lodger))
        return def->kind;
    if (roll(placer->rng, TENANT_PERCENT))
        return outline->tenant;
    return roll(placer->rng, LEAST_LODGER_PERCENT + promotion_percent / 3) ? outline->lodger
                                                                           : ENEMY_SENTRY;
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
static int put_enemy(const Placer *placer, Post post, int min_skill)
{
    const PostDef *def = post_def(post.mark);
    const EnemyKind kind = choose_kind(placer, def);
    const bool may_wake = def->stance == STANCE_SLEEP && post.mark != MARK_WARDEN;
    DraftTile *tile = floor_draft_at(placer->draft, post.coord);
    Stance stance = def->stance;

    if (may_wake && roll(placer->rng, placer->difficulty->waking_percent))
        stance = STANCE_STAND;
    tile->mark = MARK_ENEMY;
    tile->kind = (uint8_t)kind;
    tile->stance = (uint8_t)stance;
    tile->facing = (uint8_t)choose_facing(placer->draft, post.coord, stance);
    tile->min_skill = (uint8_t)min_skill;
    tile->is_of_task = stance == STANCE_RESERVE && placer->draft->outline->task == TASK_SIEGE &&
                       tile->room == placer->draft->main_hall + 1;
    return difficulty_threat_of(kind);
}

/* How much more of a force's threat there is at this skill than at the one below. */
static int threat_added(int threat, int skill)
{
    static const int percents[MAX_SKILL + 1] = {[1] = 70, [2] = 100, [3] = 115, [4] = 130};

    return threat * percents[skill] / 100 - threat * percents[skill - 1] / 100;
}

void enemy_placement_run(FloorDraft *draft, Rng *rng)
{
    const Difficulty *difficulty = &draft->outline->difficulty;
    Placer placer = {.draft = draft, .difficulty = difficulty, .rng = rng};
    PostDeck decks[FORCE_COUNT];
    int owed = 0; /* what one force cannot spend, or overspends, passes to the next */
    Post post;

    posts_collect(&decks[FORCE_GUARDS], draft, "szphvkw", rng);
    posts_collect(&decks[FORCE_RESERVES], draft, "r", rng);
    decks[FORCE_GARRISON] = decks[FORCE_GUARDS];
    posts_keep_room(&decks[FORCE_GARRISON], draft, &draft->rooms[draft->main_hall]);
    for (int skill = MIN_SKILL; skill <= MAX_SKILL; skill++) {
        for (placer.force = 0; placer.force < FORCE_COUNT; placer.force++) {
            const bool is_siege =
                placer.force == FORCE_RESERVES && draft->outline->task == TASK_SIEGE;

            owed += threat_added(difficulty->threats[placer.force] * (is_siege ? 3 : 2) / 2, skill);
            while (owed > 0 && posts_deal(&decks[placer.force], draft, &post))
                owed -= put_enemy(&placer, post, skill);
        }
    }
}
