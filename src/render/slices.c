#include "render/slices.h"

#include "base/memory.h"
#include "game/light/lamps.h"

#include <stdlib.h>

/* Rows that nothing covers yet, and the opening that they look through. */
typedef struct {
    Span rows;
    Opening opening;
    OpeningKind kind;
} Window;

typedef struct {
    View *view;
    const Game *game;
    const Level *level;
    int row_unit; /* slices end on multiples of this many pixels */
    int unit_count;
    float units_per_pixel;
    bool are_exits_shut;
    Window *windows, *narrowed; /* owned; each has room for one in every row */
    int window_count, narrowed_count;
    Slice boundary; /* what every slice at the current boundary has in common */
} Slicer;

/* However far off a height is, it lies on its own side of the horizon, so a wall always shows. */
static inline int row_of(const Slicer *slicer, Fixed height)
{
    const View *view = slicer->view;
    const int unit = slicer->row_unit;
    const int units = slicer->unit_count;
    const bool is_above = height >= view->eye;
    const float room = is_above ? view->horizon : (float)view->size.height - view->horizon;
    const float gap = fixed_to_float(abs(height - view->eye)) * slicer->boundary.height;
    const int from_edge = span_first_pixel_from(
        (room - (gap > (float)unit / 2 ? gap : (float)unit / 2)) * slicer->units_per_pixel, units);

    return unit * (is_above ? from_edge : units - from_edge);
}

/* The same for a height in eighths, which may be the sky's. */
static int row_of_height(const Slicer *slicer, int height)
{
    return height == HEIGHT_SKY ? 0 : row_of(slicer, height_to_fixed(height));
}

/* The rows of a window that lie between two heights, in eighths. */
static Span rows_between(const Slicer *slicer, Span window, int low, int high)
{
    return span_overlap(window, (Span){row_of_height(slicer, high), row_of_height(slicer, low)});
}

static Slice *append(SliceList *list, const Slice *slice)
{
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 1;
        list->items = memory_resize(list->items, (size_t)list->capacity * sizeof *slice);
    }
    list->items[list->count] = *slice;
    return &list->items[list->count++];
}

/* The slice is good until the next is added. `rows` is not empty. */
static Slice *add_slice(Slicer *slicer, SliceKind kind, Span rows)
{
    View *view = slicer->view;
    const int stride = view->projection.ray_count;
    const int index = view->slices.count;
    int *slice_at = &view->slice_at[slicer->boundary.ray];
    Slice *slice = append(&view->slices, &slicer->boundary);

    for (int y = rows.first; y < rows.end; y++)
        slice_at[y * stride] = index;
    slice->kind = kind;
    slice->rows = rows;
    return slice;
}

/* Adds the floor and the ceiling of a window as far as the boundary, and returns the rows left. */
static Span add_floor_and_ceiling(Slicer *slicer, const Window *window)
{
    const Opening opening = window->opening;
    const Span left = rows_between(slicer, window->rows, opening.low, opening.high);
    const Hit *hit = &slicer->boundary.hit;

    if (left.end < window->rows.end) {
        Slice *floor = add_slice(slicer, SLICE_FLOOR, (Span){left.end, window->rows.end});

        floor->low = floor->high = height_to_fixed(opening.low);
        floor->is_roof = window->kind == OPENING_ABOVE;
        floor->has_edge = !floor->is_roof && hit->section.floor < opening.low &&
                          row_of(slicer, floor->low) == left.end;
        if (floor->has_edge)
            floor->light = view_floor_light(slicer->view, floor, floor->position);
    }
    if (left.first > window->rows.first) {
        Slice *ceiling = add_slice(slicer, SLICE_CEILING, (Span){window->rows.first, left.first});

        ceiling->low = ceiling->high = height_to_fixed(opening.high);
        ceiling->has_edge =
            hit->section.ceiling > opening.high && hit->section.floor < opening.high;
        if (ceiling->has_edge)
            ceiling->light = game_light_sample(&slicer->view->light, ceiling->position);
    }
    return left;
}

/* The heights at which the look of a face changes. */
typedef struct {
    Fixed art_low, art_high; /* between which it shows its own art, and not its side's */
    Fixed light_top;         /* of the lamplight */
    MoonBand moon;
    LightSample lamps;
} FaceCuts;

/* The moon must be up. */
static bool faces_moon(const Level *level, Compass face)
{
    const TileCoord towards = coord_ahead((TileCoord){0, 0}, level->moon);
    const TileCoord normal = coord_step((TileCoord){0, 0}, face);

    return towards.x * normal.x + towards.y * normal.y > 0;
}

static FaceCuts cuts_of_face(Slicer *slicer, const Window *window, Opening face)
{
    const View *view = slicer->view;
    const Slice *boundary = &slicer->boundary;
    const Tile *tile = level_tile(slicer->level, boundary->hit.coord);
    const Fixed floor = height_to_fixed(window->opening.low);
    FaceCuts cuts = {.art_low = INT32_MIN,
                     .art_high = INT32_MAX,
                     .light_top = INT32_MAX,
                     .lamps = window->kind == OPENING_ROOM
                                  ? game_light_sample(&view->light, boundary->position)
                                  : game_light_none(&view->light)};

    if (!level_has_heights(slicer->level))
        return cuts;
    if (boundary->hit.surface == SURFACE_WALL && tile->kind != TILE_FLOOR &&
        tile->side != tile->wall && level_contains(slicer->level, boundary->hit.coord)) {
        cuts.art_low = height_to_fixed(tile->floor_height * HEIGHT_QUARTER);
        if (window->kind == OPENING_ROOM)
            cuts.art_low = int_max(cuts.art_low, floor);
        cuts.art_high = cuts.art_low + FIXED_ONE;
    }
    if (cuts.lamps.colour != RGB_BLACK)
        cuts.light_top = floor + light_sample_reach(cuts.lamps);
    if (moon_is_up(slicer->level) && faces_moon(slicer->level, boundary->hit.face))
        cuts.moon = moon_shadows_band(&view->moon, boundary->position, face);
    return cuts;
}

static void choose_art(const Slicer *slicer, const FaceCuts *cuts, Slice *wall)
{
    const Level *level = slicer->level;
    const Tile *tile = level_tile(level, wall->hit.coord);
    const bool shows_own_art = wall->low >= cuts->art_low && wall->low < cuts->art_high;

    wall->art_top = shows_own_art && cuts->art_high != INT32_MAX
                        ? cuts->art_high
                        : -fixed_floor(-wall->high) * FIXED_ONE;
    if (!shows_own_art)
        wall->hit.art = tile->side;
    if (wall->hit.surface != SURFACE_DOOR)
        wall->hit.art = level->art[wall->hit.art].faces[wall->hit.face];
    wall->is_exit = shows_own_art && tile->exit != EXIT_NONE && wall->hit.surface != SURFACE_STEP;
    wall->is_shut_exit =
        wall->is_exit &&
        (slicer->are_exits_shut || world_awaits_signal(&slicer->game->world, wall->hit.coord));
    if (wall->is_shut_exit && (game_has_darkness(slicer->game) || tile->mechanism != 0))
        wall->hit.art = level->actor_art.extras[EXTRA_ART_SHUT_EXIT];
}

static void choose_light(const Slicer *slicer, const FaceCuts *cuts, Slice *wall)
{
    const bool is_lamplit = wall->low < cuts->light_top;

    wall->upper_light = game_light_none(&slicer->view->light);
    wall->light = is_lamplit ? cuts->lamps : wall->upper_light;
    wall->light_top = is_lamplit ? cuts->light_top : INT32_MAX;
    if (wall->low >= cuts->moon.low && wall->low < cuts->moon.high) {
        wall->light = light_sample_with_moon(wall->light);
        wall->upper_light = light_sample_with_moon(wall->upper_light);
    }
}

/* The lowest of the cuts above `low`, or `high` if none is lower than that. */
static Fixed next_cut(const FaceCuts *cuts, Fixed low, Fixed high)
{
    const Fixed heights[] = {cuts->art_low, cuts->art_high, cuts->light_top, cuts->moon.low,
                             cuts->moon.high};

    for (int i = 0; i < COUNT_OF(heights); i++) {
        if (heights[i] > low)
            high = int_min(high, heights[i]);
    }
    return high;
}

/* Adds what a window shows of the solid between two heights, as one slice for each look. */
static void add_face(Slicer *slicer, const Window *window, int low, int high, Span rows)
{
    const Opening face = {int_max(low, window->opening.low), int_min(high, window->opening.high)};

    if (rows.first >= rows.end)
        return;

    const FaceCuts cuts = cuts_of_face(slicer, window, face);
    const Fixed bottom = height_to_fixed(face.low);
    const Fixed top = height_to_fixed(face.high);
    const Hit *hit = &slicer->boundary.hit;

    for (Fixed from = bottom, to = 0; from < top; from = to) {
        to = hit->surface == SURFACE_DOOR ? top : next_cut(&cuts, from, top);

        const Span part =
            span_overlap(rows, (Span){to < top ? row_of(slicer, to) : 0,
                                      from > bottom ? row_of(slicer, from) : rows.end});
        if (part.first >= part.end)
            continue;

        Slice *wall = add_slice(slicer, SLICE_WALL, part);
        wall->low = from;
        wall->high = to;
        wall->is_cut_below = from > bottom;
        wall->is_cut_above = to < top;
        wall->has_edge = hit->surface == SURFACE_STEP &&
                         to == height_to_fixed(hit->section.floor) &&
                         row_of(slicer, to) == part.first;
        choose_art(slicer, &cuts, wall);
        choose_light(slicer, &cuts, wall);
    }
}

/* Under the sky, bars are one tile high. A gate that has risen still shows its foot. */
static void add_grate(Slicer *slicer, const Window *window)
{
    const Section section = slicer->boundary.hit.section;
    const Opening bars = {section.floor, int_min(section.ceiling, section.top)};
    const TileCoord coord = slicer->boundary.hit.coord;
    const Door *door = world_door(&slicer->game->world, coord);
    const bool is_gate = door != NULL && level_has_mechanism(slicer->level, coord, MECHANISM_GATE);
    const Fixed rise =
        is_gate ? fixed_mul(door->gap, height_to_fixed(bars.high - bars.low - 1)) : 0;
    const Span rows =
        span_overlap(window->rows, (Span){row_of_height(slicer, bars.high),
                                          row_of(slicer, height_to_fixed(bars.low) + rise)});

    if (rows.first >= rows.end)
        return;

    const FaceCuts cuts = cuts_of_face(slicer, window, bars);
    Slice *grate = append(&slicer->view->grates, &slicer->boundary);
    grate->rows = rows;
    grate->low = height_to_fixed(bars.low) + rise;
    grate->high = height_to_fixed(bars.high);
    grate->art_top = grate->high + rise;
    grate->is_gate = is_gate;
    choose_light(slicer, &cuts, grate);
}

static void keep_window(Slicer *slicer, Window window)
{
    if (window.rows.first < window.rows.end)
        slicer->narrowed[slicer->narrowed_count++] = window;
}

static void cross_boundary(Slicer *slicer, Window window)
{
    const Hit *hit = &slicer->boundary.hit;
    const Opening room = section_opening(hit->section, OPENING_ROOM);
    const Opening above = section_opening(hit->section, OPENING_ABOVE);

    window.rows = add_floor_and_ceiling(slicer, &window);
    if (hit->surface == SURFACE_GRATE) {
        add_grate(slicer, &window);
        keep_window(slicer, window);
        return;
    }
    if (!level_has_heights(slicer->level)) {
        add_face(slicer, &window, window.opening.low, room.low, window.rows);
        return;
    }

    /* From the top down: what lies over the roof, the lintel, the room and the riser. */
    const Span inside = rows_between(slicer, window.rows, room.low, room.high);
    const Span lintel = span_overlap((Span){window.rows.first, inside.first},
                                     (Span){row_of_height(slicer, above.low), inside.first});

    add_face(slicer, &window, window.opening.low, room.low, (Span){inside.end, window.rows.end});
    add_face(slicer, &window, room.high, above.low, lintel);
    keep_window(slicer, (Window){inside, room, OPENING_ROOM});
    keep_window(slicer, (Window){{window.rows.first, lintel.first}, above, OPENING_ABOVE});
}

static void place_boundary(Slicer *slicer, Ray ray, Vec projection_ray)
{
    static const Fixed clearance = FIXED_ONE / 32;
    const View *view = slicer->view;
    Slice *boundary = &slicer->boundary;
    const Hit *hit = &boundary->hit;
    const Vec reach = view->columns[boundary->ray].reach;
    const TileCoord normal = coord_step((TileCoord){0, 0}, hit->face);
    const float distance = fixed_to_float(fixed_mul(hit->length, projection_ray.x));
    const float inverse_distance = 1 / fmaxf(distance, VIEW_MIN_DISTANCE);
    const float foreshortening = fixed_to_float(abs(normal.x != 0 ? reach.x : reach.y));

    boundary->position =
        (Vec){ray.origin.x + fixed_mul(ray.direction.x, hit->length) + normal.x * clearance,
              ray.origin.y + fixed_mul(ray.direction.y, hit->length) + normal.y * clearance};
    boundary->distance = distance;
    boundary->height = view->unit_height * inverse_distance;
    boundary->width = view->projection.focal_length * inverse_distance * foreshortening;
}

/* True once nothing in the level could reach up into any window. */
static bool sees_only_sky(const Slicer *slicer)
{
    const Fixed top = height_to_fixed(slicer->level->max_top);
    bool is_above_all = top > slicer->view->eye;

    for (int i = 0; i < slicer->window_count && is_above_all; i++)
        is_above_all = slicer->windows[i].opening.high == HEIGHT_SKY &&
                       slicer->windows[i].rows.end <= row_of(slicer, top);
    return is_above_all;
}

/* Most of the boundaries that a ray crosses on its way into the sky are hidden below its window. */
static void pass_over_hidden_tiles(Slicer *slicer, RayWalk *walk, Vec reach)
{
    const View *view = slicer->view;
    Window *window = &slicer->windows[0];
    const float pixels = view->horizon - (float)window->rows.end;

    if (slicer->window_count != 1 || window->opening.high != HEIGHT_SKY ||
        pixels < (float)slicer->row_unit)
        return;

    const float slope = FIXED_ONE * pixels / view->unit_height;
    const float tiles_along_axes = fixed_to_float(abs(reach.x) + abs(reach.y));
    raycast_pass_over(walk, view->eye + (Fixed)(slope * slicer->boundary.distance),
                      (Fixed)(slope / tiles_along_axes));
    window->kind = walk->section.ceiling == HEIGHT_SKY ? OPENING_ROOM : OPENING_ABOVE;
    window->opening = section_opening(walk->section, window->kind);
}

static void cast_column(Slicer *slicer, int index, Vec heading)
{
    View *view = slicer->view;
    const Vec projection_ray = view->projection.rays[index];
    const Ray ray = {view->camera.position, vec_rotate(projection_ray, heading)};
    Column *column = &view->columns[index];
    RayWalk walk = raycast_begin(&slicer->game->world, ray);

    *column = (Column){.reach = {FIXED_RATIO(ray.direction.x, projection_ray.x),
                                 FIXED_RATIO(ray.direction.y, projection_ray.x)},
                       .slices.first = view->slices.count};
    slicer->boundary.ray = index;
    slicer->windows[0] =
        (Window){{0, view->size.height}, section_opening(walk.section, OPENING_ROOM), OPENING_ROOM};
    slicer->window_count = 1;
    while (slicer->window_count > 0 && raycast_next(&walk, &slicer->boundary.hit)) {
        Window *const crossing = slicer->windows;

        place_boundary(slicer, ray, projection_ray);
        slicer->narrowed_count = 0;
        for (int i = 0; i < slicer->window_count; i++)
            cross_boundary(slicer, crossing[i]);
        slicer->windows = slicer->narrowed;
        slicer->window_count = slicer->narrowed_count;
        slicer->narrowed = crossing;
        if (sees_only_sky(slicer))
            break;
        pass_over_hidden_tiles(slicer, &walk, column->reach);
    }
    column->distance = slicer->window_count > 0 ? INFINITY : slicer->boundary.distance;
    column->foot = slicer->boundary.height / 2;
    for (int i = 0; i < slicer->window_count; i++)
        add_slice(slicer, SLICE_SKY, slicer->windows[i].rows)->distance = INFINITY;
    column->slices.end = view->slices.count;
}

static int compare_farthest_first(const void *left, const void *right)
{
    const Slice *a = left;
    const Slice *b = right;

    return (a->distance < b->distance) - (a->distance > b->distance);
}

void slices_cast(View *view, const Game *game)
{
    const Vec heading = vec_from_angle(view->camera.facing);
    const int unit = view->camera.snaps_rows ? view->size.per_cell.down : 1;
    Slicer slicer = {.view = view,
                     .game = game,
                     .level = game->world.level,
                     .row_unit = unit,
                     .unit_count = view->size.height / unit,
                     .units_per_pixel = 1 / (float)unit,
                     .are_exits_shut = !lamps_are_exits_open(game),
                     .windows = NEW(Window, view->size.height),
                     .narrowed = NEW(Window, view->size.height)};

    view->slices.count = 0;
    view->grates.count = 0;
    for (int i = 0; i < view->projection.ray_count; i++)
        cast_column(&slicer, i, heading);
    if (view->grates.count > 0)
        qsort(view->grates.items, (size_t)view->grates.count, sizeof(Slice),
              compare_farthest_first);
    free(slicer.windows);
    free(slicer.narrowed);
}
