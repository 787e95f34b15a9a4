#include "generator/item_placement.h"

#include "generator/posts.h"
#include "level/rules/rule_sets.h"

static void put_item(FloorDraft *draft, TileCoord coord, ItemKind kind)
{
    DraftTile *tile = floor_draft_at(draft, coord);

    tile->mark = MARK_ITEM;
    tile->kind = (uint8_t)kind;
}

static void collect(PostDeck *deck, const FloorDraft *draft, char mark, Rng *rng)
{
    posts_collect(deck, draft, (const char[]){mark, '\0'}, rng);
}

/* False if there is no bare floor beside `coord`. */
static bool put_item_beside(FloorDraft *draft, TileCoord coord, ItemKind kind)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord beside = coord_step(coord, way);

        if (mark_def(floor_draft_get(draft, beside).mark)->kind == MARK_KIND_FLOOR) {
            put_item(draft, beside, kind);
            return true;
        }
    }
    return false;
}

/* A new weapon lies beside a key, which nobody can do without. The cache has one to spare. */
static void place_prizes(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    bool owes_weapon = difficulty->has_new_weapon;
    PostDeck deck;

    collect(&deck, draft, MARK_PRIZE, rng);
    for (int i = 0; i < deck.count; i++) {
        const TileCoord coord = deck.posts[i].coord;
        const LockKind key = floor_draft_room_at(draft, coord)->key;

        if (key == LOCK_NONE) {
            put_item(draft, coord, difficulty->weapon);
            continue;
        }
        put_item(draft, coord, key == LOCK_GOLD ? ITEM_GOLD_KEY : ITEM_SILVER_KEY);
        if (owes_weapon && put_item_beside(draft, coord, difficulty->weapon))
            owes_weapon = false;
    }
}

static void place_lenses(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    static const ItemKind substitutes[] = {ITEM_COFFER, ITEM_TONIC, ITEM_POWDER};
    PostDeck deck;

    collect(&deck, draft, MARK_LENS, rng);
    for (int i = 0; i < deck.count; i++)
        put_item(draft, deck.posts[i].coord,
                 difficulty->has_lenses ? ITEM_LENS : substitutes[i % COUNT_OF(substitutes)]);
}

/* What is hidden or locked away is worth more. A crown makes up for lenses that may be gone. */
static void place_treasure(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    enum { COINS_PER_CHALICE = 5 };
    bool owes_crown = difficulty->has_lenses && difficulty->may_own_every_lens;
    PostDeck deck;

    collect(&deck, draft, MARK_TREASURE, rng);
    for (int i = 0; i < deck.count; i++) {
        const TileCoord coord = deck.posts[i].coord;
        const TemplateRole role = floor_draft_room_at(draft, coord)->template->role;
        ItemKind kind = ITEM_COINS;

        if (role == TEMPLATE_VAULT && owes_crown) {
            kind = ITEM_CROWN;
            owes_crown = false;
        } else if (role == TEMPLATE_VAULT || role == TEMPLATE_CACHE ||
                   rng_below(rng, COINS_PER_CHALICE + 1) == 0) {
            kind = ITEM_CHALICE;
        }
        put_item(draft, coord, kind);
    }
}

static void place_supplies(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    const int oil = floor_draft_count(draft, MARK_SMALL_LAMP) * difficulty->oil_percent / 100;
    const struct {
        ItemKind kind;
        int count;
    } supplies[] = {
        {.kind = ITEM_OIL, .count = oil / int_max(rule_sets_current()->items[ITEM_OIL].oil, 1)},
        {.kind = ITEM_POWDER, .count = difficulty->powder_count},
        {.kind = ITEM_TONIC, .count = difficulty->tonic_count},
        {.kind = ITEM_STEW, .count = difficulty->stew_count},
    };
    PostDeck deck;
    Post post;

    /* The deck goes round the rooms, so dealing one kind at a time spreads each over the floor. */
    collect(&deck, draft, MARK_SUPPLY, rng);
    for (int i = 0; i < COUNT_OF(supplies); i++) {
        for (int j = 0; j < supplies[i].count && posts_deal(&deck, draft, &post); j++)
            put_item(draft, post.coord, supplies[i].kind);
    }
}

void item_placement_run(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    place_prizes(draft, difficulty, rng);
    place_lenses(draft, difficulty, rng);
    place_treasure(draft, difficulty, rng);
    place_supplies(draft, difficulty, rng);
}
