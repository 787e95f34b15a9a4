#include "render/view.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

void view_init(View *view, const Level *level)
{
    *view = (View){.billboards = NEW(Billboard, level->thing_count)};
}

void view_free(View *view)
{
    lens_free(&view->lens);
    free(view->columns);
    free(view->billboards);
    *view = (View){0};
}

static Column cast_column(const View *view, const World *world, Vec heading, Vec lens_ray)
{
    static const Fixed clearance = FIXED_ONE / 32;
    const Ray ray = {view->camera.position, vec_rotate(lens_ray, heading)};
    const Hit hit = cast_ray(world, ray);
    const Spot out = spot_step((Spot){0, 0}, hit.face);
    const float distance = fixed_to_float(fixed_mul(hit.length, lens_ray.x));
    const float nearness = 1 / fmaxf(distance, VIEW_NEAREST);
    const Vec reach = {FIXED_RATIO(ray.direction.x, lens_ray.x),
                       FIXED_RATIO(ray.direction.y, lens_ray.x)};
    const float squareness = fixed_to_float(abs(out.x != 0 ? reach.x : reach.y));

    return (Column){
        .hit = hit,
        .point = {ray.origin.x + fixed_mul(ray.direction.x, hit.length) + out.x * clearance,
                  ray.origin.y + fixed_mul(ray.direction.y, hit.length) + out.y * clearance},
        .reach = reach,
        .distance = distance,
        .height = view->rise * nearness,
        .width = view->lens.focal * nearness * squareness,
    };
}

/* View 0 faces the camera, and each next one is seen from 45 degrees further anticlockwise. */
static int view_number(const Thing *thing, float east, float south)
{
    const float to_camera = atan2f(-south, -east) / (float)(2 * M_PI);
    const float turns = (float)thing->facing / COMPASS_COUNT - to_camera;

    return (int)lroundf((turns + 1) * IMAGE_VIEWS) % IMAGE_VIEWS;
}

static void add_billboard(View *view, const Scenery *scenery, const Thing *thing, Vec heading)
{
    static const float nearest = 0.35F;
    const Vec centre = spot_centre(thing->spot);
    const Vec offset = {centre.x - view->camera.position.x, centre.y - view->camera.position.y};
    const Vec seen = vec_rotate(offset, (Vec){heading.x, -heading.y});
    const float distance = fixed_to_float(seen.x);

    if (distance < nearest)
        return;

    const Skin *skin = &scenery->skins[thing->art];
    const float width = view->lens.focal / distance;
    Billboard billboard = {.thing = thing,
                           .texture = &skin->views[0],
                           .is_figure = skin->view_count > 1,
                           .distance = distance,
                           .centre = (float)view->frame.width / 2 + fixed_to_float(seen.y) * width,
                           .width = width,
                           .height = view->rise / distance};
    if (billboard.is_figure)
        billboard.texture += view_number(thing, fixed_to_float(offset.x), fixed_to_float(offset.y));

    const Span across = billboard_across(&billboard, view);
    for (int x = across.first; x < across.end; x++) {
        if (billboard_shows_at(&billboard, view, x)) {
            view->billboards[view->billboard_count++] = billboard;
            return;
        }
    }
}

static int compare_farthest_first(const void *left, const void *right)
{
    const Billboard *a = left;
    const Billboard *b = right;

    if (a->distance != b->distance)
        return a->distance < b->distance ? 1 : -1;
    return (a->thing > b->thing) - (a->thing < b->thing);
}

void view_cast(View *view, const World *world, const Scenery *scenery, Camera camera, Frame frame)
{
    const int strip = camera.column_width > 1 ? camera.column_width * frame.division.across : 1;
    const Vec heading = vec_from_angle(camera.facing);

    if (lens_fit(&view->lens, (LensShape){frame.width, strip, camera.fov})) {
        free(view->columns);
        view->columns = NEW(Column, view->lens.count);
    }
    view->frame = frame;
    view->camera = camera;
    view->rise = view->lens.focal * frame_aspect(frame);
    for (int i = 0; i < view->lens.count; i++)
        view->columns[i] = cast_column(view, world, heading, view->lens.rays[i]);

    view->billboard_count = 0;
    for (int i = 0; i < world->level->thing_count; i++)
        add_billboard(view, scenery, &world->level->things[i], heading);
    qsort(view->billboards, (size_t)view->billboard_count, sizeof(Billboard),
          compare_farthest_first);
}

static int first_centre_from(float position, int limit)
{
    return (int)ceilf(fminf(fmaxf(position - 0.5F, 0), (float)limit));
}

Span span_between(float from, float to, int limit)
{
    return (Span){first_centre_from(from, limit), first_centre_from(to, limit)};
}

/* Coarse levels of detail spread a little past what is opaque in the finest. */
static Span opaque_span(float middle, float size, float from, float to, int limit)
{
    const float start = middle - size / 2;

    return span_between(fmaxf(start + from * size - 1, start),
                        fminf(start + to * size + 1, start + size), limit);
}

Span billboard_across(const Billboard *billboard, const View *view)
{
    return opaque_span(billboard->centre, billboard->width, billboard->texture->left,
                       billboard->texture->right, view->frame.width);
}

Span billboard_down(const Billboard *billboard, const View *view)
{
    return opaque_span((float)view->frame.height / 2, billboard->height, billboard->texture->top,
                       billboard->texture->bottom, view->frame.height);
}

static Fixed share_at(int pixel, float middle, float size)
{
    const float share = 0.5F + ((float)pixel + 0.5F - middle) / size;

    return int_clamp((int)(share * FIXED_ONE), 0, FIXED_ONE - 1);
}

Fixed billboard_u(const Billboard *billboard, int x)
{
    return share_at(x, billboard->centre, billboard->width);
}

Fixed billboard_v(const Billboard *billboard, const View *view, int y)
{
    return share_at(y, (float)view->frame.height / 2, billboard->height);
}
