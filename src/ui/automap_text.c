#include "ui/automap_text.h"

#include "ui/panel.h"

#include <math.h>

/* A tile is two cells wide, which makes it square. */
enum { TILE_COLS = 2 };

static const struct {
    const char *text; /* of a door with this lock */
    TextStyle style;  /* of the door and of its key */
} locks[LOCK_COUNT] = {
    [LOCK_GOLD] = {.text = "GG", .style = TEXT_STRONG},
    [LOCK_SILVER] = {.text = "SS", .style = TEXT_BLUE},
    [LOCK_SHADOW] = {.text = "??", .style = TEXT_VIOLET},
};

typedef struct {
    MapViewport viewport;
    Area inside; /* the cells within the frame */
} TextLayout;

static TextLayout layout_of(const Automap *automap)
{
    const Level *level = automap->game->world.level;
    const TileCoord size = {int_min(level->width + 2, automap->cols / TILE_COLS - 1),
                            int_min(level->height + 2, automap->rows - 2)};

    return (TextLayout){.viewport = automap_contents_viewport(automap, size),
                        .inside = {.col = automap->cols / 2 - size.x,
                                   .row = (automap->rows - size.y) / 2,
                                   .cols = TILE_COLS * size.x,
                                   .rows = size.y}};
}

static void write_at_tile(const TextWriter *writer, const TextLayout *layout, TileCoord coord,
                          const char *text, TextStyle style)
{
    const TileCoord at = {coord.x - layout->viewport.first.x, coord.y - layout->viewport.first.y};

    if (at.x >= 0 && at.y >= 0 && at.x < layout->viewport.size.x && at.y < layout->viewport.size.y)
        text_draw(writer, layout->inside.col + TILE_COLS * at.x, layout->inside.row + at.y, text,
                  style);
}

static void write_tile(const TextWriter *writer, const TextLayout *layout, const World *world,
                       TileCoord coord)
{
    static const char *const texts[] = {[MAP_SYMBOL_UNKNOWN] = "  ",
                                        [MAP_SYMBOL_FLOOR] = " .",
                                        [MAP_SYMBOL_PROP] = "()",
                                        [MAP_SYMBOL_WALL] = "##",
                                        [MAP_SYMBOL_EXIT] = ">>"};
    const MapSymbol symbol = automap_contents_symbol_at(world, coord);
    const Door *door = world_door(world, coord);

    if (symbol != MAP_SYMBOL_DOOR)
        write_at_tile(writer, layout, coord, texts[symbol],
                      symbol == MAP_SYMBOL_EXIT ? TEXT_GREEN : TEXT_FAINT);
    else if (door->lock == LOCK_NONE)
        write_at_tile(writer, layout, coord, door->slide_direction == EAST ? "==" : "||",
                      TEXT_PLAIN);
    else
        write_at_tile(writer, layout, coord, locks[door->lock].text, locks[door->lock].style);
}

void automap_text_draw(const Automap *automap, const TextWriter *writer)
{
    static const char *const arrows[COMPASS_COUNT] = {
        [EAST] = "@>", [SOUTH] = "@v", [WEST] = "<@", [NORTH] = "@^"};
    const Game *game = automap->game;
    const TextLayout layout = layout_of(automap);
    const Area inside = layout.inside;

    panel_draw_frame(writer,
                     (Area){.col = inside.col - 1,
                            .row = inside.row - 1,
                            .cols = inside.cols + 2,
                            .rows = inside.rows + 2},
                     "MAP");
    for (int y = 0; y < layout.viewport.size.y; y++) {
        for (int x = 0; x < layout.viewport.size.x; x++)
            write_tile(writer, &layout, &game->world,
                       (TileCoord){layout.viewport.first.x + x, layout.viewport.first.y + y});
    }
    for (int i = automap->follower->next; i < automap->follower->length; i++)
        write_at_tile(writer, &layout, automap->follower->route[i], " *", TEXT_RED);
    for (int i = 0; i < game->item_count; i++) {
        const LockKind lock = automap_contents_seen_key(&game->world, &game->items[i]);

        if (lock != LOCK_NONE)
            write_at_tile(writer, &layout, game->items[i].coord, "o-", locks[lock].style);
    }
    for (int i = 0; i < game->player_count; i++) {
        if (automap_contents_is_teammate(automap, i))
            write_at_tile(writer, &layout, coord_of(game->players[i].position), "()",
                          text_style_of_seat(i));
    }
    write_at_tile(writer, &layout, coord_of(automap->player->position),
                  arrows[compass_nearest(automap->player->facing)], TEXT_CHOSEN);
}

TileCoord automap_write_coord_at(const Automap *automap, int col, int row)
{
    const TextLayout layout = layout_of(automap);

    return (TileCoord){layout.viewport.first.x +
                           (int)floorf((float)(col - layout.inside.col) / TILE_COLS),
                       layout.viewport.first.y + row - layout.inside.row};
}
