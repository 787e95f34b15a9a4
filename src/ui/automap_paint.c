#include "ui/automap_paint.h"

#include "cells/ui_colour.h"
#include "render/paint/canvas.h"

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

static Rgb floor_colour(const Game *game, TileCoord coord)
{
    enum { FLOOR_COLOUR = 0x303030, DARK_COLOUR = 0x161C2C, LIT_SHADE = 290 };
    static const Rgb hazard_colours[HAZARD_COUNT] = {
        [HAZARD_WATER] = 0x205068, [HAZARD_LAVA] = 0xE04010};
    const Hazard hazard = world_hazard(&game->world, coord);

    if (hazard != HAZARD_NONE)
        return hazard_colours[hazard];
    if (automap_contents_is_lit(game, coord))
        return rgb_scale(
            lighting_of_lamps(light_field_tile(&game->light, game->world.level, coord).colour),
            LIT_SHADE);
    return game_has_darkness(game) ? DARK_COLOUR : FLOOR_COLOUR;
}

/* `textures` is NULL to paint every wall alike. */
static Rgb wall_colour(const World *world, const LevelTextures *textures, TileCoord coord)
{
    enum { PLAIN_COLOUR = 0x687490, MIN_LUMA = 120 };

    if (textures == NULL)
        return PLAIN_COLOUR;

    /* However dark its art, a wall must stand out from the floor. */
    const Rgb flat = textures->by_art[world_tile_state(world, coord).art].flat;
    return rgb_add(flat, rgb_grey(int_max(MIN_LUMA - rgb_luma(flat), 0)));
}

/* A higher floor is paler, and the steps of a stair alternate so that each can be counted. */
static Rgb shaded_for_height(const Level *level, TileCoord coord, Rgb colour)
{
    enum { PALE = 0xB0B8C8, PER_STEP = 4, ODD_STEP = 16, MOST = RGB_WHOLE / 2 };
    const int height = level_tile(level, coord)->floor_height;

    return rgb_mix(colour, PALE, int_min(height * PER_STEP, MOST) + height % 2 * ODD_STEP);
}

/* A line along each side that has a drop beyond it, a pixel wide at least. */
static void paint_brink(Canvas *canvas, const CanvasLayout *layout, const Level *level,
                        TileCoord coord)
{
    const float width = fmaxf(layout->tile_size / 4, layout->pixel_size);

    canvas_set_colour(canvas, (Rgba){UI_COLOUR_ORANGE, RGB_WHOLE});
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord below = coord_step(coord, way);
        Point low = canvas_point_of(layout, box_of_tile(coord).low);
        Point high = canvas_point_of(layout, box_of_tile(coord).high);

        if (level_tile(level, below)->kind != TILE_FLOOR ||
            heights_step_by_lift(level, coord, below) != STEP_DROP)
            continue;
        low = (Point){way == EAST ? high.x - width : low.x, way == SOUTH ? high.y - width : low.y};
        high = (Point){way == WEST ? low.x + width : high.x, way == NORTH ? low.y + width : high.y};
        canvas_fill_rectangle(canvas, low, high);
    }
}

static void paint_tile(Canvas *canvas, const CanvasLayout *layout, const Game *game,
                       const LevelTextures *textures, TileCoord coord)
{
    enum { PROP_COLOUR = 0x585858 };
    const MapSymbol symbol = automap_contents_symbol_at(&game->world, coord);

    if (symbol == MAP_SYMBOL_WALL)
        fill_tile(canvas, layout, coord, wall_colour(&game->world, textures, coord));
    else if (symbol != MAP_SYMBOL_UNKNOWN)
        fill_tile(canvas, layout, coord,
                  shaded_for_height(game->world.level, coord, floor_colour(game, coord)));
    if (symbol == MAP_SYMBOL_GRATE)
        paint_dot(canvas, layout, coord, UI_COLOUR_FAINT);
    if (automap_contents_is_brink(&game->world, coord))
        paint_brink(canvas, layout, game->world.level, coord);
    if (symbol == MAP_SYMBOL_PROP && !automap_contents_is_lit(game, coord))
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

    /* With darkness, the colour on the map is the light's. */
    const bool has_plain_walls = automap->is_overview || game_has_darkness(automap->game);
    Canvas canvas = canvas_for_picture(picture);
    const CanvasLayout on_canvas = canvas_layout_of(layout, &canvas);

    picture_clear(picture);
    for (int y = 0; y < layout->size.y; y++) {
        for (int x = 0; x < layout->size.x; x++)
            paint_tile(&canvas, &on_canvas, automap->game, has_plain_walls ? NULL : textures,
                       (TileCoord){layout->first.x + x, layout->first.y + y});
    }
    for (int i = follower->next; i < follower->length; i++)
        paint_dot(&canvas, &on_canvas, follower->route[i], UI_COLOUR_RED);

    /* The cone would change in every frame of a journey, which must take few bytes. */
    if (!route_is_travelling(follower) && !has_plain_walls)
        paint_view_cone(&canvas, &on_canvas, automap->player);
}
