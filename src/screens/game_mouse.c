#include "screens/game_mouse.h"

#include "render/canvas.h"
#include "screens/game_view.h"
#include "ui/window_size.h"

#include <stdlib.h>

/* Measured on the canvas, so that the same sweep of the hand turns as far in any font. */
static void turn_by_drag(const ScreenContext *context, const MouseDrag *drag)
{
    static const float degrees_across_canvas = 270;
    const Window *window = context->window;
    const PictureSize size = picture_size_of_cells(window->cols, window->rows, GLYPHS_SPACE);
    const float moved = canvas_point_at_cell(size, drag->col, 0).x -
                        canvas_point_at_cell(size, drag->previous_col, 0).x;

    controls_drag(&context->keys->controls,
                  ANGLE_DEGREES((double)(moved * degrees_across_canvas / CANVAS_WIDTH)));
}

/* A finger is not exact, so a tile beside the one touched will do. */
static TileCoord nearest_reached(const Flood *flood, TileCoord touched)
{
    TileCoord best = touched;

    if (flood_reaches(flood, touched))
        return touched;
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        const TileCoord neighbour = coord_ahead(touched, heading);

        if (flood_steps(flood, neighbour) < flood_steps(flood, best))
            best = neighbour;
    }
    return best;
}

static void begin_route(const ScreenContext *context, const Automap *automap, TileCoord touched)
{
    RouteFollower *route = &context->keys->route;

    key_source_stop(context->keys);
    route_find_reachable(route, &automap->game->world, automap->player, true);
    route_add(route, nearest_reached(&route->flood, touched));
    if (!route_is_travelling(route))
        hud_set_news(context->hud, "You know no way there");
}

/* A drag that strays across a wall does not mean the long way round. */
static void extend_route(const ScreenContext *context, const Automap *automap, TileCoord touched)
{
    enum { MAX_DETOUR_TILES = 6 };
    RouteFollower *route = &context->keys->route;

    route_find_reachable(route, &automap->game->world, automap->player, true);

    const TileCoord end = route->flood.coords[0];
    const int direct_steps = abs(touched.x - end.x) + abs(touched.y - end.y);
    if (flood_steps(&route->flood, touched) <= direct_steps + MAX_DETOUR_TILES)
        route_add(route, touched);
}

/* A press plans the way to a tile, and a drag draws on from there. The walk begins on release. */
static void draw_route(const ScreenContext *context, const MouseEvent *event)
{
    const Automap automap = game_view_automap(context);
    const TileCoord touched = automap_coord_at(&automap, event->col, event->row);

    if (event->phase == MOUSE_PRESSED)
        begin_route(context, &automap, touched);
    else
        extend_route(context, &automap, touched);
    hud_invalidate(context->hud);
}

void game_mouse(Screen *screen, const MouseEvent *event, const MouseDrag *drag)
{
    const ScreenContext *context = screen->context;
    const bool shows_map = context->hud->shows[OVERLAY_MAP];
    const bool is_on_status_bar = event->row >= game_view_rows(context);
    const bool is_click = event->phase == MOUSE_RELEASED && !drag->has_moved;

    if (!window_size_is_playable(context->window->cols, context->window->rows))
        return;
    if (!shows_map)
        turn_by_drag(context, drag);
    else if (context->session->role == ROLE_PLAYER && !is_on_status_bar)
        draw_route(context, event);

    if (is_click && is_on_status_bar)
        hud_toggle(context->hud, OVERLAY_MAP);
    else if (is_click && !shows_map)
        controls_tap(&context->keys->controls,
                     drag->button == BUTTON_LEFT ? ACTION_FIRE : ACTION_USE);
}
