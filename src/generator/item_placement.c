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

/* A new weapon lies where everyone must come: on the nearest bare floor to the main great lamp. */
static void place_new_weapon(FloorDraft *draft, ItemKind weapon, Rng *rng)
{
    PostDeck deck;
    Post post;

    collect(&deck, draft, MARK_GREAT_LAMP, rng);
    posts_keep_room(&deck, draft, &draft->rooms[draft->main_hall]);
    deck.posts[0].mark = MARK_ROCK; /* as if it had been used */
    if (posts_deal(&deck, draft, &post))
        put_item(draft, post.coord, weapon);
}

/* A shrine has its key, the cache the newest weapon, and a machine something not yet due. */
static void place_prizes(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    PostDeck deck;

    collect(&deck, draft, MARK_PRIZE, rng);
    for (int i = 0; i < deck.count; i++) {
        const PlacedRoom *room = floor_draft_room_at(draft, deck.posts[i].coord);
        ItemKind kind = room->key == LOCK_GOLD ? ITEM_GOLD_KEY : ITEM_SILVER_KEY;

        if (room->template->role == TEMPLATE_CACHE)
            kind = difficulty->weapon;
        if (room->template->role == TEMPLATE_MACHINE)
            kind = rng_below(rng, 2) == 0 ? difficulty->next_weapon : ITEM_CROWN;
        put_item(draft, deck.posts[i].coord, kind);
        floor_draft_at(draft, deck.posts[i].coord)->is_prize = true;
    }
    if (difficulty->has_new_weapon)
        place_new_weapon(draft, difficulty->weapon, rng);
}

static void place_lenses(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    static const ItemKind substitutes[] = {ITEM_COFFER, ITEM_TONIC, ITEM_POWDER};
    int substitute_count = 0;
    PostDeck deck;

    collect(&deck, draft, MARK_LENS, rng);
    for (int i = 0; i < deck.count; i++) {
        const TileCoord coord = deck.posts[i].coord;
        const bool is_at_start = floor_draft_room_at(draft, coord) == &draft->rooms[0];

        if (is_at_start ? difficulty->has_lenses_at_start : difficulty->has_lenses_in_vault)
            put_item(draft, coord, ITEM_LENS);
        else if (!is_at_start)
            put_item(draft, coord, substitutes[substitute_count++ % COUNT_OF(substitutes)]);
    }
}

/* What is hidden or locked away is worth more. A crown makes up for lenses that may be gone. */
static void place_treasure(FloorDraft *draft, const Difficulty *difficulty, Rng *rng)
{
    enum { COINS_PER_CHALICE = 5 };
    bool owes_crown = difficulty->has_lenses_in_vault && difficulty->may_own_every_lens;
    PostDeck deck;

    collect(&deck, draft, MARK_TREASURE, rng);
    for (int i = 0; i < deck.count; i++) {
        const TileCoord coord = deck.posts[i].coord;
        const TemplateRole role = floor_draft_room_at(draft, coord)->template->role;
        ItemKind kind = ITEM_COINS;

        if (role == TEMPLATE_VAULT && owes_crown) {
            kind = ITEM_CROWN;
            owes_crown = false;
        } else if (role == TEMPLATE_VAULT || role == TEMPLATE_CACHE || difficulty->is_rich ||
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

void item_placement_run(FloorDraft *draft, Rng *rng)
{
    const Difficulty *difficulty = &draft->outline->difficulty;

    place_prizes(draft, difficulty, rng);
    place_lenses(draft, difficulty, rng);
    place_treasure(draft, difficulty, rng);
    place_supplies(draft, difficulty, rng);
}
