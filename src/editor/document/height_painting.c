#include "editor/document/height_painting.h"

#include <stdio.h>

enum { USUAL_ROOM = 4, MAX_FLOOR = LEVEL_MAX_HEIGHT - 1 };

int height_painting_get(DocumentCell cell, HeightGrid grid)
{
    return int_max(map_heights_value(cell.heights[grid], grid), 0);
}

int height_painting_resolve(DocumentCell cell, HeightGrid grid)
{
    const int height = height_painting_get(cell, grid);

    if (grid == MAP_FLOORS || height != CEILING_USUAL)
        return height;
    return int_min(height_painting_get(cell, MAP_FLOORS) + USUAL_ROOM, LEVEL_MAX_HEIGHT);
}

static void set_height(DocumentCell *cell, HeightGrid grid, int height)
{
    cell->heights[grid] = height > 0 ? (uint16_t)map_heights_spell(height) : 0;

    const int floor = int_min(height_painting_get(*cell, MAP_FLOORS), MAX_FLOOR);
    const int ceiling = height_painting_get(*cell, MAP_CEILINGS);
    if (ceiling != CEILING_USUAL && ceiling <= height_painting_get(*cell, MAP_FLOORS)) {
        cell->heights[MAP_FLOORS] = (uint16_t)map_heights_spell(floor);
        cell->heights[MAP_CEILINGS] = (uint16_t)map_heights_spell(floor + 1);
    }
}

void height_painting_figure(Document *document, Figure figure, HeightGrid grid, int height)
{
    const TileRect rect = tile_rect_between(figure.from, figure.to);

    for (int i = 0; i < tile_rect_area(rect); i++) {
        if (painting_covers(figure, tile_rect_coord(rect, i)))
            set_height(document_cell(document, tile_rect_coord(rect, i)), grid, height);
    }
}

static bool is_in_wall(const Document *document, DocumentCell cell)
{
    static const bool are_in_wall[MEANS_COUNT] = {
        [MEANS_WALL] = true,  [MEANS_DOOR] = true, [MEANS_SECRET] = true, [MEANS_EXIT] = true,
        [MEANS_GRATE] = true, [MEANS_GATE] = true, [MEANS_LEVER] = true};
    const SymbolEntry *entry = document_entry(document, cell.symbol);

    return entry != NULL && are_in_wall[entry->meaning];
}

static bool has_same_floor(const Document *document, DocumentCell a, DocumentCell b)
{
    return is_in_wall(document, a) == is_in_wall(document, b) &&
           height_painting_get(a, MAP_FLOORS) == height_painting_get(b, MAP_FLOORS);
}

static bool has_same_ceiling(const Document *document, DocumentCell a, DocumentCell b)
{
    return is_in_wall(document, a) == is_in_wall(document, b) &&
           height_painting_get(a, MAP_CEILINGS) == height_painting_get(b, MAP_CEILINGS);
}

void height_painting_fill(Document *document, TileCoord from, HeightGrid grid, int height)
{
    const Region region = painting_find_region(
        document, from, grid == MAP_FLOORS ? has_same_floor : has_same_ceiling);

    for (int i = 0; i < region.count; i++)
        set_height(document_cell(document, region.coords[i]), grid, height);
    free(region.coords);
}

static void step_cell(DocumentCell *cell, HeightGrid grid, int step)
{
    const int height = height_painting_resolve(*cell, grid);

    if (grid == MAP_FLOORS)
        set_height(cell, grid, int_clamp(height + step, 0, MAX_FLOOR));
    else if (height != CEILING_SKY)
        set_height(cell, grid, int_clamp(height + step, 1, LEVEL_MAX_HEIGHT));
}

/* A lift names the height of its other end, which must rise with the rest. */
static void raise_lift(Document *document, DocumentCell *cell)
{
    const SymbolEntry *entry = document_entry(document, cell->symbol);
    char value[THING_WORD_CAPACITY];
    int height = 0;

    if (entry == NULL || entry->meaning != MEANS_LIFT)
        return;
    thing_option(&entry->thing, "to", value);
    if (!text_to_int(value, 0, LEVEL_MAX_HEIGHT, &height))
        height = map_heights_value((wchar_t)value[0], MAP_FLOORS);
    snprintf(value, sizeof value, "%d", height + 1);

    const Thing raised = thing_with_option(&entry->thing, "to", value);
    const wchar_t symbol = document_symbol_for(document, &raised);
    cell->symbol = symbol != 0 ? symbol : cell->symbol;
}

static bool raise_level(Document *document)
{
    DocumentCell *const end = document->map.cells + tile_rect_area(document_bounds(document));

    for (const DocumentCell *cell = document->map.cells; cell < end; cell++) {
        if (height_painting_resolve(*cell, MAP_CEILINGS) == LEVEL_MAX_HEIGHT ||
            height_painting_get(*cell, MAP_FLOORS) >= MAX_FLOOR)
            return false;
    }
    for (DocumentCell *cell = document->map.cells; cell < end; cell++) {
        if (cell->heights[MAP_CEILINGS] != 0)
            step_cell(cell, MAP_CEILINGS, 1);
        step_cell(cell, MAP_FLOORS, 1);
        raise_lift(document, cell);
    }
    return true;
}

bool height_painting_step(Document *document, TileRect rect, HeightGrid grid, int step)
{
    bool is_at_zero = false;

    for (int i = 0; i < tile_rect_area(rect) && grid == MAP_FLOORS && step < 0; i++)
        is_at_zero |=
            height_painting_get(*document_cell(document, tile_rect_coord(rect, i)), grid) == 0;

    const bool raises_rest = is_at_zero && raise_level(document);
    for (int i = 0; i < tile_rect_area(rect); i++) {
        DocumentCell *cell = document_cell(document, tile_rect_coord(rect, i));

        /* A usual ceiling would follow the floor down, and close the pit over. */
        if (grid == MAP_FLOORS && step < 0 &&
            height_painting_get(*cell, MAP_CEILINGS) == CEILING_USUAL)
            set_height(cell, MAP_CEILINGS, height_painting_resolve(*cell, MAP_CEILINGS));
        step_cell(cell, grid, step);
    }
    return raises_rest;
}

bool height_painting_stair(Document *document, TileCoord from, TileCoord to)
{
    const TileRect rect = tile_rect_between(from, to);
    const bool is_wide = rect.width >= rect.height;
    const int length = int_max(is_wide ? rect.width - 1 : rect.height - 1, 1);
    const int first = height_painting_get(*document_cell(document, from), MAP_FLOORS);
    const int given = height_painting_get(*document_cell(document, to), MAP_FLOORS);
    const int last = given != first ? given : int_min(first + length, MAX_FLOOR);

    for (int i = 0; i < tile_rect_area(rect); i++) {
        const TileCoord coord = tile_rect_coord(rect, i);
        const int along = is_wide ? abs(coord.x - from.x) : abs(coord.y - from.y);
        const int floor = (2 * (first * (length - along) + last * along) + length) / (2 * length);
        DocumentCell *cell = document_cell(document, coord);
        const SymbolEntry *entry = document_entry(document, cell->symbol);
        const int ceiling = height_painting_get(*cell, MAP_CEILINGS);

        if (entry != NULL && entry->meaning == MEANS_WALL)
            continue;
        set_height(cell, MAP_FLOORS, floor);
        if (ceiling != CEILING_USUAL && ceiling < floor + USUAL_ROOM)
            set_height(cell, MAP_CEILINGS, CEILING_USUAL);
    }
    return abs(last - first) <= length;
}
