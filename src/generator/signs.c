#include "generator/signs.h"

#include "base/string_append.h"

typedef enum { SIGN_STAIRS, SIGN_RICH_STAIRS, SIGN_MACHINE } SignKind;

static void put_sign(FloorDraft *draft, TileCoord coord, SignKind kind)
{
    DraftTile *tile = floor_draft_at(draft, coord);

    if (mark_def(tile->mark)->kind != MARK_KIND_FLOOR)
        return;
    tile->mark = MARK_SIGN;
    tile->kind = (uint8_t)kind;
}

static void sign_machine(FloorDraft *draft, const PlacedRoom *room)
{
    for (int i = 0; i < room->template->doorway_count; i++) {
        const Doorway doorway = placed_room_doorway(room, i);

        if (floor_draft_get(draft, doorway.coord).mark != MARK_DOORWAY)
            put_sign(draft, coord_step(doorway.coord, compass_opposite(doorway.way)), SIGN_MACHINE);
    }
}

void signs_place(FloorDraft *draft, const Outline below[2])
{
    draft->below = below;
    for (int i = 0; i < DRAFT_AREA; i++) {
        const TileCoord coord = floor_draft_coord(i);
        const char mark = floor_draft_get(draft, coord).mark;

        for (int heading = 0;
             heading < HEADING_COUNT && (mark == MARK_STAIRS_GUIDE || mark == MARK_RICH_GUIDE);
             heading++)
            put_sign(draft, coord_ahead(coord, heading),
                     mark == MARK_RICH_GUIDE ? SIGN_RICH_STAIRS : SIGN_STAIRS);
    }
    for (int i = 0; i < draft->room_count; i++) {
        if (draft->rooms[i].template->role == TEMPLATE_MACHINE)
            sign_machine(draft, &draft->rooms[i]);
    }
}

void signs_append_text(char *text, size_t capacity, const FloorDraft *draft, TileCoord coord)
{
    static const char *const crowds[ENEMY_COUNT] = {[ENEMY_SENTRY] = "sentries",
                                                    [ENEMY_HOUND] = "hounds",
                                                    [ENEMY_WARDEN] = "wardens",
                                                    [ENEMY_WRAITH] = "wraiths",
                                                    [ENEMY_STOKER] = "stokers"};
    const SignKind kind = (SignKind)floor_draft_get(draft, coord).kind;
    const Outline *below = &draft->below[kind == SIGN_RICH_STAIRS];

    if (kind == SIGN_MACHINE)
        string_append(text, capacity, "%s", floor_draft_room_at(draft, coord)->template->story);
    else if (kind == SIGN_STAIRS)
        string_append(text, capacity, "Green stairs. %s lies below, with %s.",
                      below->main_hall->title, crowds[below->tenant]);
    else
        string_append(text, capacity, "Red stairs. %s, riches, and more %s and %s.",
                      below->difficulty.may_own_every_lens ? "Shot" : "A lens",
                      crowds[below->tenant], crowds[below->lodger]);
}
