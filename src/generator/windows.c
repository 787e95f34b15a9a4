#include "generator/windows.h"

enum { MAX_WINDOWS = 3, MAX_WIDTH = 3, MAX_THICKNESS = 5, MIN_OPENING = 3 };

typedef struct {
    TileCoord first; /* the floor from which its leftmost lane sets out */
    Compass way;
    int width;
    int thickness;  /* of the walls that it goes through */
    int seen_room;  /* as in DraftTile */
    int sill, drop; /* its floor, and how far below that the floor beyond is */
    int worth;
} Window;

static bool is_plain_wall(const FloorDraft *draft, TileCoord coord)
{
    const char mark = floor_draft_get(draft, coord).mark;

    return floor_draft_contains(coord) &&
           (mark == MARK_ROCK || mark == MARK_WALL || mark == MARK_DOORWAY ||
            mark == MARK_ORNAMENT || mark == MARK_GLOWING_WALL);
}

static TileCoord tile_of(const Window *window, int lane, int distance)
{
    const TileCoord ahead = coord_step((TileCoord){0, 0}, window->way);

    return (TileCoord){window->first.x + ahead.x * distance - ahead.y * lane,
                       window->first.y + ahead.y * distance + ahead.x * lane};
}

static bool is_solid(const FloorDraft *draft, const Window *window, int lane)
{
    for (int distance = 1; distance <= window->thickness; distance++) {
        if (!is_plain_wall(draft, tile_of(window, lane, distance)))
            return false;
    }
    return true;
}

/* True if a lane leads from level floor, with wall on its right, to a view of the later room. */
static bool is_open(const FloorDraft *draft, const Window *window, int lane)
{
    const DraftTile near = floor_draft_get(draft, tile_of(window, lane, 0));
    const DraftTile far = floor_draft_get(draft, tile_of(window, lane, window->thickness + 1));

    return mark_def(near.mark)->kind == MARK_KIND_FLOOR && near.floor == window->sill &&
           far.room == window->seen_room && mark_def(far.mark)->kind != MARK_KIND_WALL &&
           far.floor <= window->sill + 1 && far.ceiling >= window->sill + MIN_OPENING &&
           is_solid(draft, window, lane + 1);
}

/* The start has none, so that nobody is attacked on arrival. Its worth is 0 if there can be none.
 */
static Window try_window(const FloorDraft *draft, TileCoord first, Compass way)
{
    enum { WORTH_OF_HALL = 4, MAX_WORTH_OF_DROP = 6 };
    const DraftTile near = floor_draft_get(draft, first);
    Window window = {.first = first, .way = way, .sill = near.floor};

    while (window.thickness < MAX_THICKNESS &&
           is_plain_wall(draft, tile_of(&window, 0, window.thickness + 1)))
        window.thickness++;

    const DraftTile far = floor_draft_get(draft, tile_of(&window, 0, window.thickness + 1));
    if (window.thickness < 2 || near.room <= 1 || far.room <= near.room ||
        !is_solid(draft, &window, -1))
        return window;

    const TemplateRole role = draft->rooms[far.room - 1].template->role;
    window.seen_room = far.room;
    window.drop = near.floor - far.floor;
    while (window.width < MAX_WIDTH && role != TEMPLATE_CACHE &&
           is_open(draft, &window, window.width))
        window.width++;
    if (window.width > 0)
        window.worth = 3 * window.width + int_min(window.drop, MAX_WORTH_OF_DROP) + MAX_THICKNESS -
                       window.thickness + (role == TEMPLATE_HALL ? WORTH_OF_HALL : 0);
    return window;
}

static void cut(FloorDraft *draft, const Window *window)
{
    enum { MIN_GALLERY_DROP = 3 };
    const char bars = window->drop >= MIN_GALLERY_DROP ? MARK_BALUSTRADE : MARK_WINDOW;

    for (int lane = 0; lane < window->width; lane++) {
        for (int distance = 1; distance <= window->thickness; distance++)
            *floor_draft_at(draft, tile_of(window, lane, distance)) =
                (DraftTile){.mark = (char)(distance == window->thickness ? bars : MARK_FLOOR),
                            .room = floor_draft_get(draft, window->first).room,
                            .floor = (uint8_t)window->sill,
                            .ceiling = (uint8_t)(window->sill + DOOR_HEADROOM)};
    }
}

void windows_cut(FloorDraft *draft)
{
    unsigned seen_rooms = 0;

    for (int count = 0; count < MAX_WINDOWS; count++) {
        Window best = {0};

        for (int i = 0; i < DRAFT_AREA; i++) {
            const TileCoord coord = floor_draft_coord(i);
            const bool is_floor =
                mark_def(floor_draft_get(draft, coord).mark)->kind == MARK_KIND_FLOOR;

            for (Compass way = EAST; way < COMPASS_COUNT && is_floor; way++) {
                const Window window = try_window(draft, coord, way);

                if (window.worth > best.worth && (seen_rooms >> window.seen_room & 1) == 0)
                    best = window;
            }
        }
        if (best.worth == 0)
            return;
        cut(draft, &best);
        seen_rooms |= 1U << best.seen_room;
    }
}
