#include "ui/automap_paint.h"

#include "render/canvas.h"
#include "render/ui_colour.h"

#include <math.h>

typedef struct {
    TileCoord first;
    Point top_left;              /* of the view, on the canvas */
    float tile_size, pixel_size; /* in canvas units */
} CanvasLayout;

static CanvasLayout canvas_layout_of(const MapLayout *layout, const Canvas *canvas)
{
    const Point scale = canvas->transform.scale;

    return (CanvasLayout){
        .first = layout->first,
        .top_left = canvas_point_at_pixel(canvas->transform, (Point){0, 0}),
        .tile_size = (float)(layout->tile_cols * canvas->picture->size.per_cell.across) / scale.x,
        .pixel_size = 1 / fminf(scale.x, scale.y)};
}

static Point canvas_point_of(const CanvasLayout *layout, Vec position)
{
    const TileCoord first = layout->first;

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
    enum { FLOOR_COLOUR = 0x303030, PROP_COLOUR = 0x585858, MIN_WALL_LUMA = 120 };
    const MapSymbol symbol = automap_contents_symbol_at(world, coord);

    if (symbol == MAP_SYMBOL_WALL) {
        /* However dark its art, a wall must stand out from the floor. */
        const Rgb flat = textures->by_art[world_tile_state(world, coord).art].flat;

        fill_tile(canvas, layout, coord,
                  rgb_add(flat, rgb_grey(int_max(MIN_WALL_LUMA - rgb_luma(flat), 0))));
    } else if (symbol != MAP_SYMBOL_UNKNOWN) {
        fill_tile(canvas, layout, coord, FLOOR_COLOUR);
    }
    if (symbol == MAP_SYMBOL_PROP)
        paint_dot(canvas, layout, coord, PROP_COLOUR);
}

static void paint_view_cone(Canvas *canvas, const CanvasLayout *layout, const Player *player)
{
    static const Angle half_cone = ANGLE_DEGREES(32);
    const Point at = canvas_point_of(layout, player->position);
    const float reach = 5 * layout->tile_size;
    const Point cone[] = {at, ahead_of(at, player->facing - half_cone, reach),
                          ahead_of(at, player->facing + half_cone, reach)};

    canvas_set_radial_gradient(canvas, at, (Rgba){UI_COLOUR_GOLD, RGB_WHOLE / 2}, reach,
                               (Rgba){UI_COLOUR_GOLD, 0});
    canvas_fill_polygon(canvas, cone, COUNT_OF(cone));
}

void automap_paint(const Automap *automap, const MapLayout *layout, Picture *picture,
                   const LevelTextures *textures)
{
    const RouteFollower *follower = automap->follower;
    Canvas canvas = canvas_for_picture(picture);
    const CanvasLayout on_canvas = canvas_layout_of(layout, &canvas);

    picture_clear(picture);
    for (int y = 0; y < layout->size.y; y++) {
        for (int x = 0; x < layout->size.x; x++)
            paint_tile(&canvas, &on_canvas, &automap->game->world, textures,
                       (TileCoord){layout->first.x + x, layout->first.y + y});
    }
    for (int i = follower->next; i < follower->length; i++)
        paint_dot(&canvas, &on_canvas, follower->route[i], UI_COLOUR_RED);

    /* The cone would change in every frame of a journey, which must take few bytes. */
    if (!route_is_travelling(follower))
        paint_view_cone(&canvas, &on_canvas, automap->player);
}
