#include "render/view.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

void view_init(View *view, const Level *level)
{
    *view = (View){.billboards = NEW(Billboard, sprites_max(level))};
}

void view_free(View *view)
{
    projection_free(&view->projection);
    free(view->columns);
    free(view->billboards);
    *view = (View){0};
}

static Hit with_face(const Level *level, Hit hit)
{
    if (hit.surface != SURFACE_DOOR)
        hit.art = level->art[hit.art].faces[hit.face];
    return hit;
}

static Column cast_column(const View *view, const World *world, Vec heading, Vec projection_ray)
{
    static const Fixed clearance = FIXED_ONE / 32;
    const Ray ray = {view->camera.position, vec_rotate(projection_ray, heading)};
    const Hit hit = with_face(world->level, raycast(world, ray));
    const TileCoord out = coord_step((TileCoord){0, 0}, hit.face);
    const float distance = fixed_to_float(fixed_mul(hit.length, projection_ray.x));
    const float nearness = 1 / fmaxf(distance, VIEW_NEAREST);
    const Vec reach = {FIXED_RATIO(ray.direction.x, projection_ray.x),
                       FIXED_RATIO(ray.direction.y, projection_ray.x)};
    const float squareness = fixed_to_float(abs(out.x != 0 ? reach.x : reach.y));

    return (Column){
        .hit = hit,
        .point = {ray.origin.x + fixed_mul(ray.direction.x, hit.length) + out.x * clearance,
                  ray.origin.y + fixed_mul(ray.direction.y, hit.length) + out.y * clearance},
        .reach = reach,
        .distance = distance,
        .height = view->rise * nearness,
        .width = view->projection.focal * nearness * squareness,
    };
}

/* View 0 faces the camera, and each next one is seen from 45 degrees further anticlockwise. */
static int view_number(const Sprite *sprite, Vec camera)
{
    return angle_heading(sprite->facing - vec_angle(vec_between(sprite->position, camera)));
}

static bool shows_in(const Billboard *billboard, const View *view, Span across)
{
    for (int x = across.first; x < across.end; x++) {
        if (billboard_shows_at(billboard, view, x))
            return true;
    }
    return false;
}

/* Fills in where its sprite is on the screen. False if none of it can be seen. */
static bool place_billboard(Billboard *billboard, const View *view, const LevelTextures *textures,
                            Vec heading)
{
    static const float nearest = 0.35F;
    const Sprite *sprite = &billboard->sprite;
    const Vec seen = vec_rotate(vec_between(view->camera.position, sprite->position),
                                (Vec){heading.x, -heading.y});

    billboard->distance = fixed_to_float(seen.x);
    if (billboard->distance < nearest)
        return false;

    const float width = view->projection.focal / billboard->distance;
    billboard->width = width;
    billboard->height = view->rise / billboard->distance;
    billboard->centre = (float)view->frame.width / 2 + fixed_to_float(seen.y) * width;

    /* Its whole square first, so that no texture is made for what is out of sight. */
    if (!shows_in(billboard, view,
                  span_between(billboard->centre - width / 2, billboard->centre + width / 2,
                               view->frame.width)))
        return false;
    if (image_view_count(&textures->level->art[sprite->art].image) > 1)
        billboard->side = view_number(sprite, view->camera.position);
    billboard->texture = level_textures_sprite(textures, sprite->art, billboard->side);
    return shows_in(billboard, view, billboard_across(billboard, view));
}

static int compare_farthest_first(const void *left, const void *right)
{
    const Billboard *a = left;
    const Billboard *b = right;

    if (a->distance != b->distance)
        return a->distance < b->distance ? 1 : -1;
    return a->order - b->order;
}

void view_cast(View *view, const Game *game, const LevelTextures *textures, Camera camera,
               PictureSize frame)
{
    const int strip = camera.column_width > 1 ? camera.column_width * frame.division.across : 1;
    const Vec heading = vec_from_angle(camera.facing);

    if (projection_fit(&view->projection, (ProjectionShape){frame.width, strip, camera.fov})) {
        free(view->columns);
        view->columns = NEW(Column, view->projection.count);
    }
    view->frame = frame;
    view->camera = camera;
    view->rise = view->projection.focal * picture_size_aspect(frame);
    for (int i = 0; i < view->projection.count; i++)
        view->columns[i] = cast_column(view, &game->world, heading, view->projection.rays[i]);

    view->billboard_count = 0;
    level_textures_trim(textures);
    for (int i = 0; i < sprites_count(game); i++) {
        Billboard billboard = {.order = i};

        if (sprites_get(game, i, &billboard.sprite) &&
            place_billboard(&billboard, view, textures, heading))
            view->billboards[view->billboard_count++] = billboard;
    }
    qsort(view->billboards, (size_t)view->billboard_count, sizeof(Billboard),
          compare_farthest_first);
}

Hash view_signature(const View *view)
{
    Hash hash = hash_add(HASH_START, view->camera.facing);

    hash = hash_add(hash_add(hash, view->camera.position.x), view->camera.position.y);
    for (int i = 0; i < view->projection.count; i++)
        hash = hash_add(hash_add(hash, view->columns[i].hit.length), view->columns[i].hit.along);
    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;

        hash = hash_add(hash_add(hash, sprite->position.x), sprite->position.y);
        hash = hash_add(hash_add(hash_add(hash, sprite->art), billboard->side), sprite->is_hurt);
    }
    return hash;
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
