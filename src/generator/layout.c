#include "generator/layout.h"

#include "generator/corridors.h"

#include <limits.h>
#include <stdlib.h>

/* In place of a step's parent: any ordinary room. */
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
static const RoomTemplate *choose_template(const FloorDraft *draft, const RoomLibrary *library,
                                           TemplateRole role, int link_count, Rng *rng)
{
    const RoomTemplate *templates[LIBRARY_MAX_TEMPLATES];
    const int count = room_library_select(library, role, draft->outline->theme, templates);
    int kept = 0;

    for (int i = 0; i < count; i++) {
        if (templates[i]->doorway_count >= link_count &&
            templates[i] != draft->outline->main_hall &&
            templates[i]->min_depth <= draft->outline->difficulty.depth &&
            !is_in_use(draft, templates[i]))
            templates[kept++] = templates[i];
    }
    return kept > 0 ? templates[rng_below(rng, kept)] : NULL;
}

/* A room differs from its parent where it may, so that a door leads somewhere new. */
static const RoomStyle *choose_style(const FloorDraft *draft, const Addition *addition, Rng *rng)
{
    const RoomStyle *styles = theme_defs[draft->outline->theme].styles;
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

    const Doorway own = placed_room_doorway(&room, doorway);
    room.corner = (TileCoord){entrance.coord.x - own.coord.x, entrance.coord.y - own.coord.y};
    room.base = entrance.height - own.height;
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

/* Taking a lens removes those near it, so the vault keeps away from the start's. */
static bool is_too_near_start(const FloorDraft *draft, const PlacedRoom *room)
{
    enum { MIN_GAP = 18 };
    const TileCoord own = placed_room_centre(room);

    if (room->template->role != TEMPLATE_VAULT)
        return false;

    const TileCoord start = placed_room_centre(&draft->rooms[0]);
    return abs(own.x - start.x) < MIN_GAP && abs(own.y - start.y) < MIN_GAP;
}

static bool fits(const FloorDraft *draft, const PlacedRoom *room)
{
    const RoomTemplate *template = room->template;

    if (room->base < 0 || room->base + template->top > LEVEL_MAX_HEIGHT ||
        is_too_near_start(draft, room))
        return false;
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

/* A wall has no floor of its own, so that its art begins at the floor in front of it. */
static DraftTile tile_of(const PlacedRoom *room, TileCoord coord)
{
    const char mark = room->template->rows[coord.y][coord.x];
    const int floor = room->base + room_template_floor(room->template, coord);
    const int ceiling = room_template_ceiling(room->template, coord);

    return (DraftTile){.mark = mark,
                       .floor = (uint8_t)(mark_def(mark)->kind == MARK_KIND_WALL ? 0 : floor),
                       .ceiling =
                           (uint8_t)(ceiling == CEILING_SKY ? CEILING_SKY : room->base + ceiling)};
}

static void paint(FloorDraft *draft, const PlacedRoom *room)
{
    const RoomTemplate *template = room->template;

    draft->rooms[draft->room_count++] = *room;
    for (int y = 0; y < template->height; y++) {
        for (int x = 0; x < template->width; x++) {
            DraftTile *tile = floor_draft_at(draft, placed_room_coord(room, (TileCoord){x, y}));

            if (tile->mark != MARK_ROCK)
                continue;
            *tile = tile_of(room, (TileCoord){x, y});
            tile->room = (uint8_t)draft->room_count;
        }
    }
}

/* A secret wall would show as a notch against the sky. */
static bool may_adopt(const PlacedRoom *parent, TemplateRole role)
{
    return placed_room_is_ordinary(parent) &&
           (role != TEMPLATE_CACHE || !parent->template->has_sky);
}

/* Most rooms lie below the last, so that windows and galleries look down on what is to come. */
static int choose_rise(int corridor_length, Rng *rng)
{
    enum { LINKS_PER_LIFT = 3, MIN_LIFT_RISE = 7, LIFT_RISES = 3, LINKS_PER_CLIMB = 3 };
    const bool has_lift =
        corridor_length >= CORRIDOR_MIN_LIFT_LENGTH && rng_below(rng, LINKS_PER_LIFT) == 0;
    const int size =
        has_lift ? MIN_LIFT_RISE + rng_below(rng, LIFT_RISES) : corridor_length + rng_below(rng, 2);

    return rng_below(rng, LINKS_PER_CLIMB) == 0 ? size : -size;
}

/* Picks a doorway of the parent, and a place for the room beyond it. False if that is no good. */
static bool propose(const FloorDraft *draft, const Addition *addition, Doorway *from,
                    PlacedRoom *room, Rng *rng)
{
    /* From the parent's doorway to the room's. */
    static const int distances[] = {1, 1, 2, 3, 4, 4, 5};
    const bool takes_any = addition->step.parent == ANY_PARENT;
    const PlacedRoom *parent =
        &draft->rooms[takes_any ? rng_below(rng, draft->room_count) : addition->step.parent];

    *from = placed_room_doorway(parent, rng_below(rng, parent->template->doorway_count));
    if (floor_draft_get(draft, from->coord).mark != MARK_DOORWAY ||
        (takes_any && !may_adopt(parent, addition->step.role)))
        return false;

    const int distance =
        addition->step.role == TEMPLATE_CACHE ? 0 : distances[rng_below(rng, COUNT_OF(distances))];
    Doorway entrance = {.coord = from->coord,
                        .way = compass_opposite(from->way),
                        .height =
                            from->height + (distance > 0 ? choose_rise(distance - 1, rng) : 0)};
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
        corridor_open(draft, from);
        floor_draft_at(draft, from.coord)->mark = MARK_SECRET;
        return true;
    }
    if (!corridor_find(draft, from, room->entrance, &corridor))
        return false;
    corridor_dig(draft, &corridor,
                 corridor_allows(&corridor, SLOPE_STAIRS) ? SLOPE_STAIRS : SLOPE_LIFT);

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

    /* Every room can be left by the way that it was entered, so a loop may lead one way only. */
    const Slope slope = corridor_allows(&loop, SLOPE_STAIRS) ? SLOPE_STAIRS : SLOPE_DROP;
    if (!corridor_allows(&loop, slope))
        return NO_FIT;
    corridor_dig(draft, &loop, slope);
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
    enum { START_HEIGHT = 18 };
    const TileCoord coord = floor_draft_coord(rng_below(rng, DRAFT_AREA));
    const TileCoord to_middle = {DRAFT_WIDTH / 2 - coord.x, DRAFT_HEIGHT / 2 - coord.y};
    const PlacedRoom room = orient_room(
        addition,
        (Doorway){.coord = coord, .way = floor_draft_way_along(to_middle), .height = START_HEIGHT},
        rng);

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

static bool add_step(FloorDraft *draft, const RoomLibrary *library, const PlanStep *step, Rng *rng)
{
    enum { CHAMBERS_PER_MACHINE = 3 };
    const Outline *outline = draft->outline;
    const int index = draft->room_count;
    const int link_count = floor_plan_count_links(outline->plan, index);
    Addition addition = {.step = *step, .attractor = choose_attractor(draft, outline->plan)};

    if (index == draft->main_hall)
        addition.template = outline->main_hall;
    else if (step->role == TEMPLATE_CHAMBER && rng_below(rng, CHAMBERS_PER_MACHINE) == 0)
        addition.template = choose_template(draft, library, TEMPLATE_MACHINE, link_count, rng);
    if (addition.template == NULL)
        addition.template = choose_template(draft, library, step->role, link_count, rng);
    if (addition.template == NULL)
        return false;
    addition.style = choose_style(draft, &addition, rng);
    return index == 0 ? add_start(draft, &addition, rng) : add_room(draft, &addition, rng);
}

static bool try_layout(FloorDraft *draft, const RoomLibrary *library, const Outline *outline,
                       Rng *rng)
{
    static const PlanStep extras[] = {
        {.role = TEMPLATE_MACHINE, .parent = ANY_PARENT},
        {.role = TEMPLATE_VAULT, .parent = ANY_PARENT, .lock = LOCK_SHADOW},
        {.role = TEMPLATE_CACHE, .parent = ANY_PARENT}};
    const FloorPlan *plan = outline->plan;
    bool fit = true;

    *draft = (FloorDraft){.outline = outline, .main_hall = find_last_hall(plan)};
    for (int i = 0; i < plan->step_count + COUNT_OF(extras) && fit; i++)
        fit = add_step(draft, library,
                       i < plan->step_count ? &plan->steps[i] : &extras[i - plan->step_count], rng);
    return fit;
}

void layout_build(FloorDraft *draft, const RoomLibrary *library, const Outline *outline, Rng *rng)
{
    while (!try_layout(draft, library, outline, rng))
        continue;
}
