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

/* A mark for a brink, or the digit of the height where a floor meets another; or else 0. */
static wchar_t glyph_of_height(const World *world, TileCoord coord)
{
    static const wchar_t digits[] = L"0123456789abcdefghijklmnopqrstuvwxyz";
    const int height = level_tile(world->level, coord)->floor_height;

    if (automap_contents_is_brink(world, coord))
        return L'!';
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const Tile *beside = level_tile(world->level, coord_step(coord, way));

        if (beside->kind == TILE_FLOOR && beside->floor_height != height)
            return digits[height];
    }
    return 0;
}

static wchar_t glyph_at(const Game *game, const MapLayout *layout, int col, int row)
{
    static const wchar_t *const glyphs[] = {
        [MAP_SYMBOL_UNKNOWN] = L"  ", [MAP_SYMBOL_FLOOR] = L" .", [MAP_SYMBOL_PROP] = L"()",
        [MAP_SYMBOL_WALL] = L"##",    [MAP_SYMBOL_DOOR] = L"  ",  [MAP_SYMBOL_EXIT] = L"  ",
        [MAP_SYMBOL_GRATE] = L"||"};
    static const wchar_t hazards[HAZARD_COUNT] = {[HAZARD_WATER] = L'~', [HAZARD_LAVA] = L'^'};
    const World *world = &game->world;
    const TileCoord coord = automap_layout_coord_at(layout, col, row);
    const MapSymbol symbol = automap_contents_symbol_at(world, coord);

    if (symbol == MAP_SYMBOL_FLOOR && layout->tile_cols > 1 && col % 2 == 0 &&
        glyph_of_height(world, coord) != 0)
        return glyph_of_height(world, coord);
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
        for (int col = 0; col < layout->cols; col++) {
            const wchar_t glyph = glyph_at(automap->game, layout, col, row);

            text_draw_glyph(writer, col, row, glyph, glyph == L'!' ? TEXT_ORANGE : TEXT_FAINT);
        }
    }
    for (int i = follower->next; i < follower->length; i++)
        automap_layout_write(layout, writer, follower->route[i], "* ", TEXT_RED);
}
