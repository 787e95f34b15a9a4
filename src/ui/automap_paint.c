#include "ui/automap_paint.h"

#include "render/canvas.h"
#include "render/ui_colour.h"

#include <math.h>

static const Rgb lock_colours[LOCK_COUNT] = {
    [LOCK_NONE] = UI_COLOUR_TEXT,
    [LOCK_GOLD] = UI_COLOUR_GOLD,
    [LOCK_SILVER] = UI_COLOUR_BLUE,
    [LOCK_SHADOW] = UI_COLOUR_VIOLET,
};

typedef struct {
    MapViewport viewport;
    Point top_left, bottom_right; /* of the view, on the canvas */
    float tile_size, pixel_size;  /* in canvas units */
} CanvasLayout;

static PictureSize picture_size_of(const Automap *automap)
{
    return picture_size_of_cells(automap->cols, automap->rows, automap->style.glyphs);
}

static CanvasLayout layout_of(const Automap *automap)
{
    enum { PREFERRED_TILE_SIZE = 6, MIN_TILE_PIXELS = 2 };
    const CanvasTransform transform = canvas_transform_for(picture_size_of(automap));
    CanvasLayout layout = {.top_left = canvas_point_at_pixel(transform, (Point){0, 0})};

    /* A whole number of pixels to a tile keeps all walls equally thick. */
    layout.bottom_right =
        (Point){CANVAS_WIDTH - layout.top_left.x, CANVAS_HEIGHT - layout.top_left.y};
    layout.pixel_size = 1 / fminf(transform.scale.x, transform.scale.y);
    layout.tile_size =
        fmaxf(roundf(PREFERRED_TILE_SIZE / layout.pixel_size), MIN_TILE_PIXELS) * layout.pixel_size;
    layout.viewport = automap_contents_viewport(
        automap,
        (TileCoord){(int)((layout.bottom_right.x - layout.top_left.x) / layout.tile_size),
                    (int)((layout.bottom_right.y - layout.top_left.y) / layout.tile_size)});
    return layout;
}

static Point canvas_point_of(const CanvasLayout *layout, Vec position)
{
    const TileCoord first = layout->viewport.first;

    return (Point){
        layout->top_left.x + (fixed_to_float(position.x) - (float)first.x) * layout->tile_size,
        layout->top_left.y + (fixed_to_float(position.y) - (float)first.y) * layout->tile_size};
}

static Point ahead_of(Point from, Angle angle, float distance)
{
    const Vec direction = vec_from_angle(angle);

    return (Point){from.x + fixed_to_float(direction.x) * distance,
                   from.y + fixed_to_float(direction.y) * distance};
}

static void fill_tile(Canvas *canvas, const CanvasLayout *layout, TileCoord coord, Rgb colour)
{
    const Box box = box_of_tile(coord);

    canvas_set_colour(canvas, (Rgba){colour, RGB_WHOLE});
    canvas_fill_rectangle(canvas, canvas_point_of(layout, box.low),
                          canvas_point_of(layout, box.high));
}

static void paint_dot(Canvas *canvas, const CanvasLayout *layout, TileCoord coord, Rgb colour)
{
    canvas_set_colour(canvas, (Rgba){colour, RGB_WHOLE});
    canvas_fill_circle(canvas, canvas_point_of(layout, coord_centre(coord)),
                       fmaxf(layout->tile_size * 3 / 10, layout->pixel_size * 3 / 4));
}

static void paint_tile(Canvas *canvas, const CanvasLayout *layout, const World *world,
                       const LevelTextures *textures, TileCoord coord)
{
    enum { WALL_SHADE = 200, FLOOR_COLOUR = 0x3A3A3A, PROP_COLOUR = 0x606060 };
    const MapSymbol symbol = automap_contents_symbol_at(world, coord);
    const Point middle = canvas_point_of(layout, coord_centre(coord));

    if (symbol == MAP_SYMBOL_WALL)
        fill_tile(canvas, layout, coord,
                  rgb_scale(textures->by_art[world_tile_state(world, coord).art].flat, WALL_SHADE));
    else if (symbol != MAP_SYMBOL_UNKNOWN)
        fill_tile(canvas, layout, coord,
                  symbol == MAP_SYMBOL_EXIT ? UI_COLOUR_GREEN : FLOOR_COLOUR);

    if (symbol == MAP_SYMBOL_DOOR) {
        const Door *door = world_door(world, coord);
        const Angle axis = compass_angle(door->slide_direction);

        canvas_set_colour(canvas, (Rgba){lock_colours[door->lock], RGB_WHOLE});
        canvas_draw_line(canvas, ahead_of(middle, axis, -layout->tile_size / 2),
                         ahead_of(middle, axis, layout->tile_size / 2),
                         door->lock == LOCK_NONE ? layout->tile_size / 3 : layout->tile_size);
    } else if (symbol == MAP_SYMBOL_PROP) {
        paint_dot(canvas, layout, coord, PROP_COLOUR);
    }
}

static void paint_player(Canvas *canvas, const CanvasLayout *layout, const Player *player)
{
    static const Angle half_cone = ANGLE_DEGREES(32);
    const Point at = canvas_point_of(layout, player->position);
    const float reach = 5 * layout->tile_size;
    const Point cone[] = {at, ahead_of(at, player->facing - half_cone, reach),
                          ahead_of(at, player->facing + half_cone, reach)};

    canvas_set_radial_gradient(canvas, at, (Rgba){UI_COLOUR_GOLD, RGB_WHOLE}, reach,
                               (Rgba){UI_COLOUR_GOLD, 0});
    canvas_fill_polygon(canvas, cone, COUNT_OF(cone));
    canvas_set_colour(canvas, (Rgba){RGB_WHITE, RGB_WHOLE});
    canvas_fill_circle(canvas, at, layout->tile_size * 3 / 5);
}

void automap_paint(const Automap *automap, Picture *picture, const LevelTextures *textures)
{
    enum { BACKDROP = 0x101018, BOTTOM_ALPHA = 224, TOP_ALPHA = 248 };
    const Game *game = automap->game;
    const RouteFollower *follower = automap->follower;
    const CanvasLayout layout = layout_of(automap);
    const MapViewport viewport = layout.viewport;
    Canvas canvas = canvas_for_picture(picture);

    /* While a route is followed the view is hidden, so that travelling takes few bytes. */
    canvas_set_linear_gradient(&canvas, layout.top_left, (Rgba){BACKDROP, TOP_ALPHA},
                               (Point){layout.top_left.x, layout.bottom_right.y},
                               (Rgba){BACKDROP, BOTTOM_ALPHA});
    if (route_is_travelling(follower))
        canvas_set_colour(&canvas, (Rgba){BACKDROP, RGB_WHOLE});
    canvas_fill_rectangle(&canvas, layout.top_left, layout.bottom_right);

    for (int y = 0; y <= viewport.size.y; y++) {
        for (int x = 0; x <= viewport.size.x; x++)
            paint_tile(&canvas, &layout, &game->world, textures,
                       (TileCoord){viewport.first.x + x, viewport.first.y + y});
    }
    for (int i = follower->next; i < follower->length; i++)
        paint_dot(&canvas, &layout, follower->route[i], UI_COLOUR_RED);
    for (int i = 0; i < game->item_count; i++) {
        const LockKind lock = automap_contents_seen_key(&game->world, &game->items[i]);

        if (lock != LOCK_NONE)
            paint_dot(&canvas, &layout, game->items[i].coord, lock_colours[lock]);
    }
    for (int i = 0; i < game->player_count; i++) {
        if (automap_contents_is_teammate(automap, i))
            paint_dot(&canvas, &layout, coord_of(game->players[i].position), ui_colour_of_seat(i));
    }
    paint_player(&canvas, &layout, automap->player);
}

TileCoord automap_paint_coord_at(const Automap *automap, int col, int row)
{
    const CanvasLayout layout = layout_of(automap);
    const Point point = canvas_point_at_cell(picture_size_of(automap), col, row);

    return (TileCoord){
        layout.viewport.first.x + (int)floorf((point.x - layout.top_left.x) / layout.tile_size),
        layout.viewport.first.y + (int)floorf((point.y - layout.top_left.y) / layout.tile_size)};
}
