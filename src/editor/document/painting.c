#include "editor/document/painting.h"

#include "base/memory.h"

static SymbolMeaning meaning_of(const Document *document, wchar_t symbol)
{
    const SymbolEntry *entry = document_entry(document, symbol);

    return entry != NULL ? entry->meaning : MEANS_FLOOR;
}

/* A line steps along its longer axis. Each turn also gets a corner, so that it has no gap. */
static bool is_on_line(TileCoord from, TileCoord to, TileCoord coord)
{
    const bool is_wide = abs(to.x - from.x) >= abs(to.y - from.y);
    const int length = is_wide ? abs(to.x - from.x) : abs(to.y - from.y);
    const int rise = is_wide ? abs(to.y - from.y) : abs(to.x - from.x);
    const int along = is_wide ? abs(coord.x - from.x) : abs(coord.y - from.y);
    const int across = is_wide ? abs(coord.y - from.y) : abs(coord.x - from.x);

    if (rise == 0)
        return true;
    return across == (2 * along * rise + length) / (2 * length) ||
           (along > 0 && across == (2 * (along - 1) * rise + length) / (2 * length));
}

static bool is_on_edge(TileRect rect, TileCoord coord)
{
    return !tile_rect_contains((TileRect){rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2},
                               coord);
}

bool painting_covers(Figure figure, TileCoord coord)
{
    const TileRect rect = tile_rect_between(figure.from, figure.to);

    if (!tile_rect_contains(rect, coord))
        return false;
    if (figure.shape == SHAPE_LINE)
        return is_on_line(figure.from, figure.to, coord);
    return figure.shape == SHAPE_RECTANGLE || is_on_edge(rect, coord);
}

static bool move_start(Document *document, TileCoord coord, const Thing *start)
{
    const Thing plain = thing_from("floor");
    const wchar_t floor = document_symbol_for(document, &plain);
    const wchar_t symbol = document_symbol_for(document, start);

    if (floor == 0 || symbol == 0)
        return false;
    for (int i = 0; i < tile_rect_area(document_bounds(document)); i++) {
        if (meaning_of(document, document->map.cells[i].symbol) == MEANS_START)
            document->map.cells[i].symbol = floor;
    }
    *document_symbol(document, coord) = symbol;
    return true;
}

bool painting_figure(Document *document, Figure figure, const Thing *thing)
{
    const TileRect rect = tile_rect_between(figure.from, figure.to);

    if (thing_meaning(thing) == MEANS_START)
        return move_start(document, figure.to, thing);

    const wchar_t symbol = document_symbol_for(document, thing);
    for (int i = 0; i < tile_rect_area(rect) && symbol != 0; i++) {
        if (painting_covers(figure, tile_rect_coord(rect, i)))
            *document_symbol(document, tile_rect_coord(rect, i)) = symbol;
    }
    return symbol != 0;
}

bool painting_room(Document *document, TileRect rect, const Thing *wall, const Thing *floor)
{
    const wchar_t wall_symbol = document_symbol_for(document, wall);
    const wchar_t floor_symbol = document_symbol_for(document, floor);

    if (wall_symbol == 0 || floor_symbol == 0)
        return false;
    for (int i = 0; i < tile_rect_area(rect); i++) {
        const TileCoord coord = tile_rect_coord(rect, i);
        wchar_t *symbol = document_symbol(document, coord);
        const SymbolMeaning meaning = meaning_of(document, *symbol);

        if (meaning == MEANS_WALL || meaning == MEANS_FLOOR)
            *symbol = is_on_edge(rect, coord) ? wall_symbol : floor_symbol;
    }
    return true;
}

Region painting_find_region(const Document *document, TileCoord from,
                            bool (*are_alike)(const Document *document, DocumentCell a,
                                              DocumentCell b))
{
    const TileRect bounds = document_bounds(document);
    bool *is_found = NEW(bool, tile_rect_area(bounds));
    Region region = {.coords = NEW(TileCoord, tile_rect_area(bounds)), .count = 1};

    region.coords[0] = from;
    is_found[from.y * bounds.width + from.x] = true;
    for (int i = 0; i < region.count; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord next = coord_step(region.coords[i], way);

            if (tile_rect_contains(bounds, next) && !is_found[next.y * bounds.width + next.x] &&
                are_alike(document, *document_cell(document, from),
                          *document_cell(document, next))) {
                is_found[next.y * bounds.width + next.x] = true;
                region.coords[region.count++] = next;
            }
        }
    }
    free(is_found);
    return region;
}

static bool has_same_symbol(const Document *document, DocumentCell a, DocumentCell b)
{
    (void)document;
    return a.symbol == b.symbol;
}

bool painting_fill(Document *document, TileCoord from, const Thing *thing)
{
    if (thing_meaning(thing) == MEANS_START)
        return move_start(document, from, thing);

    const wchar_t symbol = document_symbol_for(document, thing);
    const Region region = painting_find_region(document, from, has_same_symbol);
    for (int i = 0; i < region.count && symbol != 0; i++)
        *document_symbol(document, region.coords[i]) = symbol;
    free(region.coords);
    return symbol != 0;
}

Clipping painting_copy(const Document *document, TileRect rect, bool is_move)
{
    const Clipping clipping = {.cells = NEW(DocumentCell, tile_rect_area(rect)),
                               .entries = NEW(SymbolEntry, document->entry_count),
                               .entry_count = document->entry_count,
                               .source = rect,
                               .is_move = is_move};

    for (int i = 0; i < document->entry_count; i++)
        clipping.entries[i] = document->entries[i];
    for (int i = 0; i < tile_rect_area(rect); i++)
        clipping.cells[i] = *document_cell(document, tile_rect_coord(rect, i));
    return clipping;
}

void painting_free_clipping(Clipping *clipping)
{
    free(clipping->cells);
    free(clipping->entries);
    *clipping = (Clipping){0};
}

const SymbolEntry *painting_clipped_entry(const Clipping *clipping, wchar_t symbol)
{
    for (int i = 0; i < clipping->entry_count; i++) {
        if (clipping->entries[i].symbol == symbol)
            return &clipping->entries[i];
    }
    return NULL;
}

DocumentCell painting_clipped_cell(const Clipping *clipping, TileCoord offset)
{
    const TileRect source = clipping->source;
    const int x = clipping->flips_x ? source.width - 1 - offset.x : offset.x;
    const int y = clipping->flips_y ? source.height - 1 - offset.y : offset.y;

    return clipping->cells[y * source.width + x];
}

/* What a symbol of the clipping becomes; or 0 if the legend is full. */
static wchar_t translate(Document *document, const Clipping *clipping, wchar_t symbol,
                         wchar_t floor)
{
    const SymbolEntry *entry = painting_clipped_entry(clipping, symbol);
    const SymbolEntry *here = document_entry(document, symbol);

    if (entry == NULL)
        return symbol;
    if (entry->meaning == MEANS_START && !clipping->is_move)
        return floor;

    Thing thing = clipping->flips_x ? thing_mirrored(&entry->thing, true) : entry->thing;
    if (clipping->flips_y)
        thing = thing_mirrored(&thing, false);
    return here != NULL && thing_equal(&thing, &here->thing)
               ? symbol
               : document_symbol_for(document, &thing);
}

bool painting_paste(Document *document, const Clipping *clipping, TileCoord at, const Thing *floor)
{
    const TileRect offsets = {.width = clipping->source.width, .height = clipping->source.height};
    const wchar_t floor_symbol = document_symbol_for(document, floor);
    DocumentCell *cells = NEW(DocumentCell, tile_rect_area(offsets));
    wchar_t known[DOCUMENT_COMMON_SYMBOLS] = {0};
    bool has_room = floor_symbol != 0;

    /* All are translated first, while the symbols that a move clears still have their meanings. */
    for (int i = 0; i < tile_rect_area(offsets) && has_room; i++) {
        cells[i] = painting_clipped_cell(clipping, tile_rect_coord(offsets, i));

        const wchar_t symbol = cells[i].symbol;
        wchar_t *cached = &known[symbol < DOCUMENT_COMMON_SYMBOLS ? symbol : 0];

        if (*cached == 0 || cached == known)
            *cached = translate(document, clipping, symbol, floor_symbol);
        cells[i].symbol = *cached;
        has_room = *cached != 0;
    }
    for (int i = 0; i < tile_rect_area(offsets) && has_room && clipping->is_move; i++)
        *document_symbol(document, tile_rect_coord(clipping->source, i)) = floor_symbol;
    for (int i = 0; i < tile_rect_area(offsets) && has_room; i++) {
        const TileCoord offset = tile_rect_coord(offsets, i);
        const TileCoord coord = {at.x + offset.x, at.y + offset.y};

        if (tile_rect_contains(document_bounds(document), coord))
            *document_cell(document, coord) = cells[i];
    }
    free(cells);
    return has_room;
}
