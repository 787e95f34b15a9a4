#include "ui/automap_text.h"

/* Furthest out, a cell holds two tiles, one above the other. */
static wchar_t glyph_of_halves(MapSymbol upper, MapSymbol lower)
{
    if (upper == MAP_SYMBOL_WALL)
        return lower == MAP_SYMBOL_WALL ? L'#' : L'"';
    if (lower == MAP_SYMBOL_WALL)
        return L'_';
    return upper == MAP_SYMBOL_UNKNOWN && lower == MAP_SYMBOL_UNKNOWN ? L' ' : L'.';
}

static wchar_t glyph_at(const Game *game, const MapLayout *layout, int col, int row)
{
    static const wchar_t *const glyphs[] = {
        [MAP_SYMBOL_UNKNOWN] = L"  ", [MAP_SYMBOL_FLOOR] = L" .", [MAP_SYMBOL_PROP] = L"()",
        [MAP_SYMBOL_WALL] = L"##",    [MAP_SYMBOL_DOOR] = L"  ",  [MAP_SYMBOL_EXIT] = L"  "};
    static const wchar_t hazards[HAZARD_COUNT] = {[HAZARD_WATER] = L'~', [HAZARD_LAVA] = L'^'};
    const World *world = &game->world;
    const TileCoord coord = automap_layout_coord_at(layout, col, row);
    const MapSymbol symbol = automap_contents_symbol_at(world, coord);

    if (symbol == MAP_SYMBOL_FLOOR && world_hazard(world, coord) != HAZARD_NONE)
        return hazards[world_hazard(world, coord)];
    if (symbol == MAP_SYMBOL_FLOOR && automap_contents_is_lit(game, coord))
        return L':';
    if (layout->tile_cols == 1)
        return glyph_of_halves(symbol, automap_contents_symbol_at(world, coord_step(coord, SOUTH)));
    return glyphs[symbol][col % 2];
}

void automap_text_draw(const Automap *automap, const MapLayout *layout, const TextWriter *writer)
{
    const RouteFollower *follower = automap->follower;

    for (int row = 0; row < layout->rows; row++) {
        for (int col = 0; col < layout->cols; col++)
            text_draw_glyph(writer, col, row, glyph_at(automap->game, layout, col, row),
                            TEXT_FAINT);
    }
    for (int i = follower->next; i < follower->length; i++)
        automap_layout_write(layout, writer, follower->route[i], "* ", TEXT_RED);
}
