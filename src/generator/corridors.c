#include "generator/corridors.h"

#include <stdlib.h>

static bool is_corridor(const FloorDraft *draft, TileCoord coord)
{
    const DraftTile tile = floor_draft_get(draft, coord);

    return tile.room == 0 && tile.mark != MARK_ROCK;
}

static bool can_dig(const FloorDraft *draft, TileCoord coord)
{
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        const TileCoord beside = coord_ahead(coord, heading);

        if (!floor_draft_contains(beside) || is_corridor(draft, beside))
            return false;
    }
    return floor_draft_get(draft, coord).mark == MARK_ROCK;
}

/* Goes straight on from the corridor's last tile to `end`. False if it cannot. */
static bool extend(const FloorDraft *draft, Corridor *corridor, TileCoord end)
{
    TileCoord at =
        corridor->length > 0 ? corridor->tiles[corridor->length - 1] : corridor->from.coord;

    if (at.x != end.x && at.y != end.y)
        return false;
    while (!coord_equal(at, end)) {
        at.x += int_clamp(end.x - at.x, -1, 1);
        at.y += int_clamp(end.y - at.y, -1, 1);
        if (corridor->length == CORRIDOR_MAX_LENGTH || !can_dig(draft, at))
            return false;
        corridor->tiles[corridor->length++] = at;
    }
    return true;
}

static TileCoord tile_outside(Doorway doorway, int distance)
{
    const TileCoord step = coord_step((TileCoord){0, 0}, doorway.way);

    return (TileCoord){doorway.coord.x + step.x * distance, doorway.coord.y + step.y * distance};
}

bool corridor_find(const FloorDraft *draft, Doorway from, Doorway to, Corridor *corridor)
{
    const int gap = abs(from.coord.x - to.coord.x) + abs(from.coord.y - to.coord.y) - 1;
    bool found = false;

    if (gap > CORRIDOR_MAX_LENGTH || floor_draft_get(draft, from.coord).mark != MARK_DOORWAY ||
        floor_draft_get(draft, to.coord).mark != MARK_DOORWAY)
        return false;
    if (coord_equal(tile_outside(from, 1), to.coord)) {
        *corridor = (Corridor){.from = from, .to = to};
        return true;
    }

    /* A leg goes straight out of each doorway, and a third joins their ends. */
    for (int first = 1; first <= CORRIDOR_MAX_LENGTH; first++) {
        for (int last = 1; first + last - 1 <= CORRIDOR_MAX_LENGTH; last++) {
            Corridor tried = {.from = from, .to = to};

            if (extend(draft, &tried, tile_outside(from, first)) &&
                extend(draft, &tried, tile_outside(to, last)) &&
                extend(draft, &tried, tile_outside(to, 1)) &&
                (!found || tried.length < corridor->length)) {
                *corridor = tried;
                found = true;
            }
            if (found && corridor->length == gap)
                return true;
        }
    }
    return found;
}

bool corridor_find_between(const FloorDraft *draft, const PlacedRoom *from, const PlacedRoom *to,
                           Corridor *corridor)
{
    bool found = false;

    for (int i = 0; i < from->template->doorway_count; i++) {
        for (int j = 0; j < to->template->doorway_count; j++) {
            Corridor tried;

            if (corridor_find(draft, placed_room_doorway(from, i), placed_room_doorway(to, j),
                              &tried) &&
                (!found || tried.length < corridor->length)) {
                *corridor = tried;
                found = true;
            }
        }
    }
    return found;
}

bool corridor_allows(const Corridor *corridor, Slope slope)
{
    if (slope == SLOPE_STAIRS)
        return abs(corridor->to.height - corridor->from.height) <= corridor->length + 1;
    return corridor->length >= (slope == SLOPE_LIFT ? CORRIDOR_MIN_LIFT_LENGTH : 1);
}

void corridor_open(FloorDraft *draft, Doorway doorway)
{
    DraftTile *tile = floor_draft_at(draft, doorway.coord);

    tile->mark = MARK_FLOOR;
    tile->floor = (uint8_t)doorway.height;
    tile->ceiling = (uint8_t)(doorway.height + DOOR_HEADROOM);
}

/* A lift, or the shaft below a drop, is the middle tile. */
static DraftTile tile_along(const Corridor *corridor, Slope slope, int index)
{
    enum { MIN_LIT_LENGTH = 4 };
    const int from = corridor->from.height;
    const int to = corridor->to.height;
    const int middle = corridor->length / 2;
    const int floor = slope == SLOPE_STAIRS
                          ? from + (to - from) * (index + 1) / (corridor->length + 1)
                      : index > middle ? to
                                       : from;
    DraftTile tile = {.mark = MARK_CORRIDOR,
                      .floor = (uint8_t)floor,
                      .ceiling = (uint8_t)(floor + CORRIDOR_HEADROOM)};

    if (index != middle)
        return tile;
    if (slope == SLOPE_STAIRS) {
        tile.mark = corridor->length >= MIN_LIT_LENGTH ? MARK_CORRIDOR_LIGHT : MARK_CORRIDOR;
        return tile;
    }
    tile.mark = slope == SLOPE_LIFT ? MARK_LIFT : MARK_CORRIDOR_LIGHT;
    tile.floor = (uint8_t)int_min(from, to);
    tile.kind = (uint8_t)int_max(from, to);
    tile.ceiling = (uint8_t)(int_max(from, to) + CORRIDOR_HEADROOM);
    return tile;
}

void corridor_dig(FloorDraft *draft, const Corridor *corridor, Slope slope)
{
    corridor_open(draft, corridor->from);
    corridor_open(draft, corridor->to);
    for (int i = 0; i < corridor->length; i++)
        *floor_draft_at(draft, corridor->tiles[i]) = tile_along(corridor, slope, i);
}

void corridor_hang_door(FloorDraft *draft, Doorway doorway, LockKind lock)
{
    static const char guides[LOCK_COUNT] = {[LOCK_GOLD] = MARK_GOLD_GUIDE,
                                            [LOCK_SILVER] = MARK_SILVER_GUIDE,
                                            [LOCK_SHADOW] = MARK_VAULT_GUIDE};
    DraftTile *door = floor_draft_at(draft, doorway.coord);

    door->mark = MARK_DOOR;
    door->kind = (uint8_t)lock;

    /* An omen may flood the corridors, and a door would take the floor that is beside it. */
    if (floor_draft_get(draft, tile_outside(doorway, 1)).room == 0)
        floor_draft_at(draft, tile_outside(doorway, 1))->mark = MARK_FLOOR;
    if (lock != LOCK_NONE)
        floor_draft_at(draft, tile_outside(doorway, -1))->mark = guides[lock];
}
