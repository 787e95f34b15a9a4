#include "generator/floor_draft.h"

#include <stdlib.h>

Compass floor_draft_way_along(TileCoord step)
{
    if (abs(step.x) > abs(step.y))
        return step.x > 0 ? EAST : WEST;
    return step.y > 0 ? SOUTH : NORTH;
}

const PlacedRoom *floor_draft_room_at(const FloorDraft *draft, TileCoord coord)
{
    const int room = floor_draft_get(draft, coord).room;

    return room > 0 ? &draft->rooms[room - 1] : NULL;
}

int floor_draft_count(const FloorDraft *draft, char mark)
{
    int count = 0;

    for (int i = 0; i < DRAFT_AREA; i++)
        count += floor_draft_get(draft, floor_draft_coord(i)).mark == mark;
    return count;
}

/* An unused post takes this floor, so that it leaves no hole in a carpet. */
static char commonest_floor_around(const FloorDraft *draft, TileCoord coord)
{
    char best = MARK_FLOOR;
    int max_votes = 0;

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const char mark = floor_draft_get(draft, coord_step(coord, way)).mark;
        int votes = 0;

        for (Compass other = EAST; other < COMPASS_COUNT; other++)
            votes += floor_draft_get(draft, coord_step(coord, other)).mark == mark;
        if (mark_def(mark)->kind == MARK_KIND_FLOOR && votes > max_votes) {
            max_votes = votes;
            best = mark;
        }
    }
    return best;
}

void floor_draft_clear_posts(FloorDraft *draft)
{
    for (int i = 0; i < DRAFT_AREA; i++) {
        const TileCoord coord = floor_draft_coord(i);
        DraftTile *tile = floor_draft_at(draft, coord);

        if (tile->mark == MARK_WARDEN)
            tile->mark = MARK_STATUE;
        else if (mark_def(tile->mark)->kind == MARK_KIND_POST)
            tile->mark = commonest_floor_around(draft, coord);
    }
}

void floor_draft_lower_ceilings(FloorDraft *draft)
{
    for (int i = 0; i < DRAFT_AREA; i++) {
        DraftTile *tile = floor_draft_at(draft, floor_draft_coord(i));

        if (mark_def(tile->mark)->hangs)
            tile->ceiling = (uint8_t)int_min(tile->ceiling, tile->floor + CORRIDOR_HEADROOM);
    }
}

bool placed_room_is_ordinary(const PlacedRoom *room)
{
    const TemplateRole role = room->template->role;

    return role == TEMPLATE_CHAMBER || role == TEMPLATE_PASSAGE || role == TEMPLATE_SHRINE ||
           role == TEMPLATE_HALL;
}

TileCoord placed_room_coord(const PlacedRoom *room, TileCoord in_template)
{
    TileCoord size = {room->template->width, room->template->height};
    TileCoord coord = in_template;

    if (room->orientation.is_mirrored)
        coord.x = size.x - 1 - coord.x;
    for (int i = 0; i < room->orientation.quarter_turns; i++) {
        coord = (TileCoord){size.y - 1 - coord.y, coord.x};
        size = (TileCoord){size.y, size.x};
    }
    return (TileCoord){room->corner.x + coord.x, room->corner.y + coord.y};
}

Doorway placed_room_doorway(const PlacedRoom *room, int index)
{
    const Doorway *doorway = &room->template->doorways[index];
    Compass way = doorway->way;

    if (room->orientation.is_mirrored && (way == EAST || way == WEST))
        way = compass_opposite(way);
    return (Doorway){.coord = placed_room_coord(room, doorway->coord),
                     .height = room->base + doorway->height,
                     .way =
                         (Compass)(((int)way + room->orientation.quarter_turns) % COMPASS_COUNT)};
}

TileCoord placed_room_centre(const PlacedRoom *room)
{
    return placed_room_coord(room,
                             (TileCoord){room->template->width / 2, room->template->height / 2});
}
