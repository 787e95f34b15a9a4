#include "generator/posts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void shuffle(PostDeck *deck, Rng *rng)
{
    for (int i = deck->count - 1; i > 0; i--) {
        const int other = rng_below(rng, i + 1);
        const Post post = deck->posts[i];

        deck->posts[i] = deck->posts[other];
        deck->posts[other] = post;
    }
}

void posts_collect(PostDeck *deck, const FloorDraft *draft, const char *marks, Rng *rng)
{
    PostDeck all = {0};

    for (int i = 0; i < DRAFT_AREA && all.count < MAX_POSTS; i++) {
        const TileCoord coord = floor_draft_coord(i);
        const char mark = floor_draft_get(draft, coord).mark;

        if (mark != MARK_ROCK && strchr(marks, mark) != NULL)
            all.posts[all.count++] = (Post){.coord = coord, .mark = mark};
    }
    shuffle(&all, rng);

    *deck = (PostDeck){0};
    for (int round = 0; deck->count < all.count; round++) {
        int seen[DRAFT_MAX_ROOMS + 1] = {0};

        for (int i = 0; i < all.count; i++) {
            const int room = floor_draft_get(draft, all.posts[i].coord).room;

            if (seen[room] == round)
                deck->posts[deck->count++] = all.posts[i];
            seen[room]++;
        }
    }
}

void posts_keep_room(PostDeck *deck, const FloorDraft *draft, const PlacedRoom *room)
{
    int kept = 0;

    for (int i = 0; i < deck->count; i++) {
        if (floor_draft_room_at(draft, deck->posts[i].coord) == room)
            deck->posts[kept++] = deck->posts[i];
    }
    deck->count = kept;
}

static bool faces_floor(const FloorDraft *draft, TileCoord wall)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const DraftTile beside = floor_draft_get(draft, coord_step(wall, way));

        if (mark_def(beside.mark)->kind == MARK_KIND_FLOOR &&
            beside.room == floor_draft_get(draft, wall).room)
            return true;
    }
    return false;
}

bool posts_find_site(const FloorDraft *draft, const char *marks, unsigned *shunned, TileCoord *site,
                     Rng *rng)
{
    PostDeck deck;

    posts_collect(&deck, draft, marks, rng);
    for (const Post *post = deck.posts; post < deck.posts + deck.count; post++) {
        const PlacedRoom *room = floor_draft_room_at(draft, post->coord);
        const unsigned bit = 1U << (room - draft->rooms);

        if (placed_room_is_ordinary(room) && (*shunned & bit) == 0 &&
            (mark_def(post->mark)->kind != MARK_KIND_WALL || faces_floor(draft, post->coord))) {
            *shunned |= bit;
            *site = post->coord;
            return true;
        }
    }
    return false;
}

static bool is_near_doorway(const PlacedRoom *room, TileCoord coord)
{
    enum { CLEARANCE = 2 };

    for (int i = 0; i < room->template->doorway_count; i++) {
        const TileCoord doorway = placed_room_doorway(room, i).coord;

        if (abs(doorway.x - coord.x) + abs(doorway.y - coord.y) <= CLEARANCE)
            return true;
    }
    return false;
}

/*
 * A tile beside an enemy or an item is refused, so that crowds are spread out. So is one beside
 * water or a machine's part, because a map gives a thing the floor of its neighbours.
 */
static bool is_bare_and_apart(const FloorDraft *draft, TileCoord coord)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const char mark = floor_draft_get(draft, coord_step(coord, way)).mark;

        if (mark_def(mark)->kind == MARK_KIND_PASSABLE || mark_is_part(mark))
            return false;
    }
    return mark_def(floor_draft_get(draft, coord).mark)->kind == MARK_KIND_FLOOR;
}

/* Finds the nearest free place in the same room. False if there is none within reach. */
static bool move_aside(const FloorDraft *draft, TileCoord *coord)
{
    enum { REACH = 3 };
    const PlacedRoom *room = floor_draft_room_at(draft, *coord);
    const TileCoord origin = *coord;
    int min_distance = INT_MAX;

    for (int y = -REACH; y <= REACH; y++) {
        for (int x = -REACH; x <= REACH; x++) {
            const TileCoord tried = {origin.x + x, origin.y + y};

            if (x * x + y * y < min_distance && is_bare_and_apart(draft, tried) &&
                floor_draft_room_at(draft, tried) == room && !is_near_doorway(room, tried)) {
                min_distance = x * x + y * y;
                *coord = tried;
            }
        }
    }
    return min_distance != INT_MAX;
}

bool posts_deal(PostDeck *deck, const FloorDraft *draft, Post *post)
{
    for (int i = 0; i < deck->count; i++) {
        *post = deck->posts[deck->next % deck->count];
        deck->next++;
        if (floor_draft_get(draft, post->coord).mark == post->mark ||
            move_aside(draft, &post->coord))
            return true;
    }
    return false;
}
