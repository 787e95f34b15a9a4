#include "render/view.h"

#include "base/memory.h"
#include "render/billboards.h"
#include "render/slices.h"

#include <math.h>
#include <stdlib.h>

void view_init(View *view, const Level *level)
{
    *view = (View){.billboards = NEW(Billboard, sprites_max_count(level)),
                   .patches = NEW(LightPatches, 1)};
}

void view_free(View *view)
{
    projection_free(&view->projection);
    moon_shadows_free(&view->moon);
    floor_marks_free(&view->marks);
    free(view->patches);
    free(view->columns);
    free(view->slices.items);
    free(view->slice_at);
    free(view->grates.items);
    free(view->billboards);
    *view = (View){0};
}

/* The eye stays clear of the floor and the ceiling, however far it lags. */
static Fixed eye_of(const World *world, Camera camera)
{
    const Section section = heights_section(world->level, coord_of(camera.position));

    return int_clamp(world_eye(world, camera.position).height + camera.gaze.lag,
                     height_to_fixed(section.floor + 1), height_to_fixed(section.ceiling - 1));
}

/* It moves by whole pixels, and by itself never leaves the view. */
static float horizon_of(const View *view)
{
    static const float max_tilt_share = 0.36F;
    static const float glance_share = 0.35F;
    const float height = (float)view->size.height;
    const float unit = view->camera.snaps_rows ? (float)view->size.per_cell.down : 1;
    const float tilt = fixed_to_float(view->camera.gaze.tilt) * view->unit_height;
    const float shift = fmaxf(fminf(tilt, max_tilt_share * height), -max_tilt_share * height) +
                        (float)view->camera.gaze.glance * glance_share * height;

    return height / 2 + roundf(shift / unit) * unit;
}

void view_cast(View *view, const Game *game, const LevelTextures *textures, Camera camera,
               PictureSize size)
{
    const int strip_width =
        camera.column_width > 1 ? camera.column_width * size.per_cell.across : 1;

    if (projection_update(&view->projection, (ProjectionShape){.width = size.width,
                                                               .strip_width = strip_width,
                                                               .fov = camera.fov}) ||
        size.height != view->size.height) {
        free(view->columns);
        free(view->slice_at);
        view->columns = NEW(Column, view->projection.ray_count);
        view->slice_at = NEW(int, view->projection.ray_count *size.height);
    }
    view->size = size;
    view->camera = camera;
    view->unit_height = view->projection.focal_length * picture_size_aspect(size);
    view->eye = eye_of(&game->world, camera);
    view->horizon = horizon_of(view);
    view->light = game_light_of(game, &textures->lightmap, view->patches, camera.position);
    moon_shadows_update(&view->moon, &game->world);
    floor_marks_update(&view->marks, game);
    slices_cast(view, game);
    billboards_cast(view, game, textures);
}

/* Of the light on the walls, and on the floor a tile apart along some of the rays. */
static Hash add_light(Hash hash, const View *view)
{
    enum { RAY_STRIDE = 4, MAX_TILES = 24 };

    for (int i = 0; i < view->projection.ray_count; i += RAY_STRIDE) {
        const Column *column = &view->columns[i];
        float floor_end = 0;

        for (int j = column->slices.first; j < column->slices.end; j++) {
            const Slice *slice = &view->slices.items[j];

            hash = hash_add(hash, slice->light.colour);
            if (slice->kind == SLICE_FLOOR || slice->kind == SLICE_CEILING)
                floor_end = slice->distance;
        }
        for (int tiles = 0; tiles < MAX_TILES && (float)tiles < floor_end; tiles++) {
            const Vec point = view_floor_point(view, column, tiles * FIXED_ONE);

            hash = hash_add(hash, game_light_sample(&view->light, point).colour);
        }
    }
    return hash;
}

static Hash add_walls(Hash hash, const SliceList *list)
{
    for (int i = 0; i < list->count; i++) {
        const Hit *hit = &list->items[i].hit;

        if (list->items[i].kind == SLICE_WALL)
            hash = hash_add(hash_add(hash_add(hash, hit->length), hit->along), hit->art);
    }
    return hash;
}

Hash view_signature(const View *view)
{
    Hash hash = hash_add(HASH_START, view->camera.facing);

    hash = hash_add(hash_add(hash, view->camera.position.x), view->camera.position.y);
    hash = hash_add(hash_add(hash_add(hash, view->eye), (int)view->horizon),
                    (int64_t)view->moon.doors);
    hash = hash_add(hash, view->light.game->world.floor_changes);
    for (int i = 0; i < view->grates.count; i++)
        hash = hash_add(hash, view->grates.items[i].low);
    hash = floor_marks_hash(add_walls(add_walls(hash, &view->slices), &view->grates), &view->marks);
    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;

        hash = hash_add(hash_add(hash, sprite->position.x), sprite->position.y);
        hash = hash_add(hash_add(hash, billboard->low), sprite->ward);
        hash = hash_add(hash_add(hash_add(hash, sprite->art), billboard->side), sprite->is_hurt);
        hash =
            hash_add(hash_add(hash_add(hash, sprite->eyes), sprite->is_dark), sprite->halo_growth);
    }
    return view->light.steady == NULL ? add_light(hash, view) : hash;
}

FloorMark view_floor_mark(const View *view, int ray, int y)
{
    static const float max_grain = 0.6F;
    const Slice *floor = view_slice_of_ray(view, ray, y);
    const float offset = (float)y + 0.5F - view->horizon;

    if (floor->kind != SLICE_FLOOR || floor->is_roof || offset <= 0)
        return FLOOR_MARK_NONE;

    /* Rounding may put a row beyond the end of its floor, and so inside a wall. */
    const float distance = view_floor_distance(view, floor->low, offset);
    const Vec ahead = distance < floor->distance ? view_floor_point(view, &view->columns[ray],
                                                                    (Fixed)(distance * FIXED_ONE))
                                                 : floor->position;

    return floor_marks_at(&view->marks, ahead,
                          (Fixed)(fminf(distance / offset, max_grain) * FIXED_ONE));
}

/* One pixel wider on each side, since coarse mipmaps spread past what is opaque in the finest. */
static Span opaque_span(float middle, float size, float from, float to, int limit)
{
    const float start = middle - size / 2;

    return span_between(fmaxf(start + from * size - 1, start),
                        fminf(start + to * size + 1, start + size), limit);
}

Span view_billboard_columns(const View *view, const Billboard *billboard)
{
    return opaque_span(billboard->centre, billboard->width, billboard->texture->left,
                       billboard->texture->right, view->size.width);
}

Span view_billboard_rows(const View *view, const Billboard *billboard)
{
    return opaque_span(billboard->middle, billboard->height + billboard->stretch,
                       billboard->texture->top, billboard->texture->bottom, view->size.height);
}

int view_billboard_row(const View *view, const Billboard *billboard, float share)
{
    const float y = billboard->middle + (share - 0.5F) * (billboard->height + billboard->stretch);

    return int_clamp((int)y, 0, view->size.height - 1);
}

Bearing view_bearing(const View *view)
{
    return (Bearing){.radians = M_PI * view->camera.facing / ANGLE_HALF,
                     .focal_cells =
                         (double)view->projection.focal_length / view->size.per_cell.across};
}
