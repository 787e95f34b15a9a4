#include "generator/layout.h"

#include "generator/corridors.h"

#include <limits.h>
#include <stdlib.h>

/* In place of a step's parent: any room with a fight in it. */
enum { ANY_PARENT = -1 };

/* The cost of a place in which a room does not fit. */
enum { NO_FIT = INT_MAX };

/* The one room that is being added. */
typedef struct {
    PlanStep step;
    const RoomTemplate *template;
    const RoomStyle *style;
    TileCoord attractor; /* the nearer the room is to this, the better */
} Addition;

static bool is_in_use(const FloorDraft *draft, const RoomTemplate *template)
{
    for (int i = 0; i < draft->room_count; i++) {
        if (draft->rooms[i].template == template)
            return true;
    }
    return false;
}

/* NULL if every room of the role is in use or has too few doorways. */
static const RoomTemplate *choose_template(const FloorDraft *draft, const LayoutRequest *request,
                                           TemplateRole role, int link_count, Rng *rng)
{
    const RoomTemplate *templates[LIBRARY_MAX_TEMPLATES];
    const int count = room_library_select(request->library, role, request->theme, templates);
    int kept = 0;

    for (int i = 0; i < count; i++) {
        if (templates[i]->doorway_count >= link_count && templates[i] != request->main_hall &&
            !is_in_use(draft, templates[i]))
            templates[kept++] = templates[i];
    }
    return kept > 0 ? templates[rng_below(rng, kept)] : NULL;
}

/* A room differs from its parent where it may, so that a door leads somewhere new. */
static const RoomStyle *choose_style(const FloorDraft *draft, const Addition *addition, Rng *rng)
{
    const RoomStyle *styles = theme_defs[draft->theme].styles;
    const int parent = addition->step.parent;
    const RoomStyle *style = addition->template->style;

    if (style != NULL)
        return style;
    do {
        style = &styles[rng_below(rng, STYLES_PER_THEME)];
    } while (parent != ANY_PARENT && style == draft->rooms[parent].style);
    return style;
}

/* Turns and moves a room so that one of its doorways comes to be `entrance`. */
static PlacedRoom orient_room(const Addition *addition, Doorway entrance, Rng *rng)
{
    const int doorway = rng_below(rng, addition->template->doorway_count);
    PlacedRoom room = {.template = addition->template,
                       .style = addition->style,
                       .orientation = {.is_mirrored = rng_below(rng, 2) == 0},
                       .entrance = entrance,
                       .key = addition->step.key};

    while (placed_room_doorway(&room, doorway).way != entrance.way)
        room.orientation.quarter_turns++;

    const TileCoord offset = placed_room_doorway(&room, doorway).coord;
    room.corner = (TileCoord){entrance.coord.x - offset.x, entrance.coord.y - offset.y};
    return room;
}

/* A cache shares the wall that its secret is in, since a wall that is pushed needs room behind. */
static bool shares_tile(const PlacedRoom *room, TileCoord coord)
{
    const Doorway *entrance = &room->entrance;

    if (room->template->role != TEMPLATE_CACHE)
        return false;
    if (entrance->way == EAST || entrance->way == WEST)
        return coord.x == entrance->coord.x;
    return coord.y == entrance->coord.y;
}

static bool fits(const FloorDraft *draft, const PlacedRoom *room)
{
    const RoomTemplate *template = room->template;

    for (int y = 0; y < template->height; y++) {
        for (int x = 0; x < template->width; x++) {
            const TileCoord coord = placed_room_coord(room, (TileCoord){x, y});
            const char mark = floor_draft_get(draft, coord).mark;
            const bool is_shared =
                shares_tile(room, coord) && mark_def(mark)->kind == MARK_KIND_WALL;

            if (!floor_draft_contains(coord) || (mark != MARK_ROCK && !is_shared))
                return false;
        }
    }
    return true;
}

static void paint(FloorDraft *draft, const PlacedRoom *room)
{
    const RoomTemplate *template = room->template;

    draft->rooms[draft->room_count++] = *room;
    for (int y = 0; y < template->height; y++) {
        for (int x = 0; x < template->width; x++) {
            DraftTile *tile = floor_draft_at(draft, placed_room_coord(room, (TileCoord){x, y}));

            if (tile->mark == MARK_ROCK)
                *tile =
                    (DraftTile){.mark = template->rows[y][x], .room = (uint8_t)draft->room_count};
        }
    }
}

static bool has_fight(const PlacedRoom *room)
{
    const TemplateRole role = room->template->role;

    return role != TEMPLATE_START && role != TEMPLATE_STAIRS && role != TEMPLATE_VAULT;
}

/* Picks a doorway of the parent, and a place for the room beyond it. False if that is no good. */
static bool propose(const FloorDraft *draft, const Addition *addition, Doorway *from,
                    PlacedRoom *room, Rng *rng)
{
    /* From the parent's doorway to the room's. Most rooms stand wall to wall. */
    static const int distances[] = {1, 1, 1, 2, 3, 4};
    const bool takes_any = addition->step.parent == ANY_PARENT;
    const PlacedRoom *parent =
        &draft->rooms[takes_any ? rng_below(rng, draft->room_count) : addition->step.parent];

    *from = placed_room_doorway(parent, rng_below(rng, parent->template->doorway_count));
    if (floor_draft_get(draft, from->coord).mark != MARK_DOORWAY ||
        (takes_any && !has_fight(parent)))
        return false;

    const int distance =
        addition->step.role == TEMPLATE_CACHE ? 0 : distances[rng_below(rng, COUNT_OF(distances))];
    Doorway entrance = {.coord = from->coord, .way = compass_opposite(from->way)};
    for (int i = 0; i < distance; i++)
        entrance.coord = coord_step(entrance.coord, from->way);
    *room = orient_room(addition, entrance, rng);
    return fits(draft, room);
}

/*
 * The start has a door so that nobody is attacked on arrival, and the main hall has doors so that
 * its garrison waits until the player chooses to go in.
 */
static bool needs_door(const FloorDraft *draft, const PlanStep *step)
{
    const int newest = draft->room_count - 1;

    return step->lock != LOCK_NONE || step->parent == 0 || step->parent == draft->main_hall ||
           newest == draft->main_hall;
}

/* Opens the way from the parent to the newest room. False if it cannot be dug. */
static bool join_to_parent(FloorDraft *draft, const PlanStep *step, Doorway from, Rng *rng)
{
    enum { LINKS_PER_ARCHWAY = 4 };
    const PlacedRoom *room = &draft->rooms[draft->room_count - 1];
    Corridor corridor;

    if (step->role == TEMPLATE_CACHE) {
        floor_draft_at(draft, from.coord)->mark = MARK_SECRET;
        return true;
    }
    if (!corridor_find(draft, from, room->entrance, &corridor))
        return false;
    corridor_dig(draft, &corridor);

    if (step->parent == 0)
        draft->rooms[0].entrance = from;
    if (needs_door(draft, step) || rng_below(rng, LINKS_PER_ARCHWAY) > 0)
        corridor_hang_door(draft, from, step->lock);
    return true;
}

/* Adds a room that fits, with its corridors. Returns the cost of the result, or NO_FIT. */
static int connect(FloorDraft *draft, const Addition *addition, Doorway from,
                   const PlacedRoom *room, Rng *rng)
{
    const PlanStep *step = &addition->step;
    const TileCoord centre = placed_room_centre(room);
    Corridor loop;

    paint(draft, room);
    if (!join_to_parent(draft, step, from, rng))
        return NO_FIT;
    if (step->loops_to == 0)
        return abs(centre.x - addition->attractor.x) + abs(centre.y - addition->attractor.y);
    if (!corridor_find_between(draft, &draft->rooms[step->loops_to], room, &loop))
        return NO_FIT;
    corridor_dig(draft, &loop);
    corridor_hang_door(draft, loop.from, step->loop_lock);
    return loop.length;
}

/* Takes the best of a few places that the room fits in. False if none is found. */
static bool add_room(FloorDraft *draft, const Addition *addition, Rng *rng)
{
    enum { MAX_PROPOSALS = 80, ENOUGH_FITS = 5 };
    const FloorDraft before = *draft;
    int min_cost = NO_FIT;
    int fit_count = 0;

    for (int i = 0; i < MAX_PROPOSALS && fit_count < ENOUGH_FITS; i++) {
        PlacedRoom room;
        Doorway from;

        if (!propose(&before, addition, &from, &room, rng))
            continue;

        FloorDraft trial = before;
        const int cost = connect(&trial, addition, from, &room, rng);
        fit_count += cost != NO_FIT;
        if (cost < min_cost) {
            min_cost = cost;
            *draft = trial;
        }
    }
    return min_cost != NO_FIT;
}

/* The start goes anywhere, with its way out towards the middle. */
static bool add_start(FloorDraft *draft, const Addition *addition, Rng *rng)
{
    const TileCoord coord = floor_draft_coord(rng_below(rng, DRAFT_AREA));
    const TileCoord to_middle = {DRAFT_WIDTH / 2 - coord.x, DRAFT_HEIGHT / 2 - coord.y};
    const PlacedRoom room = orient_room(
        addition, (Doorway){.coord = coord, .way = floor_draft_way_along(to_middle)}, rng);

    if (!fits(draft, &room))
        return false;
    paint(draft, &room);
    return true;
}

/* New rooms are drawn towards the room that the next loop returns to, or else the middle. */
static TileCoord choose_attractor(const FloorDraft *draft, const FloorPlan *plan)
{
    for (int i = draft->room_count; i < plan->step_count; i++) {
        const int target = plan->steps[i].loops_to;

        if (target != 0 && target < draft->room_count)
            return placed_room_centre(&draft->rooms[target]);
    }
    return (TileCoord){DRAFT_WIDTH / 2, DRAFT_HEIGHT / 2};
}

static int find_last_hall(const FloorPlan *plan)
{
    int last = plan->step_count - 1;

    while (plan->steps[last].role != TEMPLATE_HALL)
        last--;
    return last;
}

static bool add_step(FloorDraft *draft, const LayoutRequest *request, const PlanStep *step,
                     Rng *rng)
{
    const int index = draft->room_count;
    const int link_count = floor_plan_count_links(request->plan, index);
    Addition addition = {.step = *step,
                         .template = request->main_hall,
                         .attractor = choose_attractor(draft, request->plan)};

    if (index != draft->main_hall)
        addition.template = choose_template(draft, request, step->role, link_count, rng);
    if (addition.template == NULL)
        return false;
    addition.style = choose_style(draft, &addition, rng);
    return index == 0 ? add_start(draft, &addition, rng) : add_room(draft, &addition, rng);
}

static bool try_layout(FloorDraft *draft, const LayoutRequest *request, Rng *rng)
{
    static const PlanStep vault = {
        .role = TEMPLATE_VAULT, .parent = ANY_PARENT, .lock = LOCK_SHADOW};
    static const PlanStep cache = {.role = TEMPLATE_CACHE, .parent = ANY_PARENT};

    *draft = (FloorDraft){.theme = request->theme, .main_hall = find_last_hall(request->plan)};
    for (int i = 0; i < request->plan->step_count; i++) {
        if (!add_step(draft, request, &request->plan->steps[i], rng))
            return false;
    }
    return add_step(draft, request, &vault, rng) && add_step(draft, request, &cache, rng);
}

void layout_build(FloorDraft *draft, const LayoutRequest *request, Rng *rng)
{
    while (!try_layout(draft, request, rng))
        continue;
}
