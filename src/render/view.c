#include "render/view.h"

#include "base/memory.h"
#include "game/light/light.h"
#include "render/slices.h"

#include <math.h>
#include <stdlib.h>

void view_init(View *view, const Level *level)
{
    *view = (View){.billboards = NEW(Billboard, sprites_max_count(level))};
}

void view_free(View *view)
{
    projection_free(&view->projection);
    moon_shadows_free(&view->moon);
    free(view->columns);
    free(view->slices.items);
    free(view->slice_at);
    free(view->grates.items);
    free(view->billboards);
    *view = (View){0};
}

/* View 0 faces the camera, and each next one is seen from 45 degrees further anticlockwise. */
static int image_view_towards(const Sprite *sprite, Vec camera)
{
    return angle_heading(sprite->facing - vec_angle(vec_between(sprite->position, camera)));
}

static bool is_visible_in(const Billboard *billboard, const View *view, Span across)
{
    for (int x = across.first; x < across.end; x++) {
        if (view_may_show_billboard(view, billboard, x))
            return true;
    }
    return false;
}

/* Art that touches its top edge hangs from the ceiling, and if it touches both it spans the room.
 */
static void place_in_height(Billboard *billboard, const View *view, const Level *level)
{
    const Sprite *sprite = &billboard->sprite;
    const Section section = heights_section(level, coord_of(sprite->position));
    const bool hangs =
        sprite->is_fixture && billboard->texture->top == 0 && section.ceiling != HEIGHT_SKY;
    const bool stands = !hangs || billboard->texture->bottom == 1;

    billboard->high = hangs ? height_to_fixed(section.ceiling) : sprite->base + FIXED_ONE;
    billboard->low =
        stands ? int_min(sprite->base, billboard->high - FIXED_ONE) : billboard->high - FIXED_ONE;
    billboard->middle = view_y_of(view, (billboard->low + billboard->high) / 2, billboard->height);
    billboard->stretch =
        fixed_to_float(billboard->high - billboard->low - FIXED_ONE) * billboard->height;
}

/* Fills in where a billboard's sprite is on the screen. False if none of it can be seen. */
static bool place_billboard(Billboard *billboard, const View *view, const LevelTextures *textures,
                            Vec heading)
{
    static const float min_distance = 0.35F;
    const Sprite *sprite = &billboard->sprite;
    const Vec in_camera_space = vec_rotate(vec_between(view->camera.position, sprite->position),
                                           (Vec){heading.x, -heading.y});

    billboard->distance = fixed_to_float(in_camera_space.x);
    if (billboard->distance < min_distance)
        return false;

    const float width = view->projection.focal_length / billboard->distance;
    billboard->width = width;
    billboard->height = view->unit_height / billboard->distance;
    billboard->centre = (float)view->size.width / 2 + fixed_to_float(in_camera_space.y) * width;

    /* The whole square is tested first, so that no texture is made for what is out of sight. */
    if (!is_visible_in(billboard, view,
                       span_between(billboard->centre - width / 2, billboard->centre + width / 2,
                                    view->size.width)))
        return false;
    if (image_view_count(&textures->level->art[sprite->art].image) > 1)
        billboard->side = image_view_towards(sprite, view->camera.position);
    billboard->texture = level_textures_sprite(textures, sprite->art, billboard->side);
    place_in_height(billboard, view, textures->level);
    return is_visible_in(billboard, view, view_billboard_columns(view, billboard));
}

static int compare_farthest_first(const void *left, const void *right)
{
    const Billboard *a = left;
    const Billboard *b = right;

    if (a->distance != b->distance)
        return a->distance < b->distance ? 1 : -1;
    return a->order - b->order;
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

static void cast_billboards(View *view, const Game *game, const LevelTextures *textures)
{
    const Vec heading = vec_from_angle(view->camera.facing);

    view->billboard_count = 0;
    level_textures_trim(textures);
    for (int i = 0; i < sprites_count(game); i++) {
        Billboard billboard = {.order = i};
        Sprite *sprite = &billboard.sprite;

        if (!sprites_get(game, i, sprite) || !place_billboard(&billboard, view, textures, heading))
            continue;
        sprite->is_dark = !light_is_lit(game, sprite->position);
        sprite->is_moonlit =
            !sprite->is_ghostly && !sprite->mimics_prop &&
            moon_shadows_is_floor_lit(
                &view->moon, sprite->position,
                heights_section(game->world.level, coord_of(sprite->position)).floor);
        view->billboards[view->billboard_count++] = billboard;
    }
    qsort(view->billboards, (size_t)view->billboard_count, sizeof(Billboard),
          compare_farthest_first);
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
    view->light = game_light_of(game, &textures->lightmap, camera.position);
    moon_shadows_update(&view->moon, &game->world);
    slices_cast(view, game);
    cast_billboards(view, game, textures);
}

/* Of the light on the walls, and on the floor a tile apart along some of the rays. */
static Hash add_light(Hash hash, const View *view)
{
    enum { RAY_STRIDE = 4, MAX_TILES = 24 };
    LightPatch patch = {0};

    for (int i = 0; i < view->projection.ray_count; i += RAY_STRIDE) {
        const Column *column = &view->columns[i];

        for (int j = column->slices.first; j < column->slices.end; j++)
            hash = hash_add(hash, view->slices.items[j].light.colour);
        for (int tiles = 0; tiles < MAX_TILES && (float)tiles < column->distance; tiles++) {
            const Vec point = view_floor_point(view, column, tiles * FIXED_ONE);

            hash = hash_add(hash, game_light_sample(&view->light, &patch, point).colour);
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
    hash = add_walls(add_walls(hash, &view->slices), &view->grates);
    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;

        hash = hash_add(hash_add(hash, sprite->position.x), sprite->position.y);
        hash = hash_add(hash, billboard->low);
        hash = hash_add(hash_add(hash_add(hash, sprite->art), billboard->side), sprite->is_hurt);
        hash =
            hash_add(hash_add(hash_add(hash, sprite->eyes), sprite->is_dark), sprite->halo_growth);
    }
    return view->light.steady == NULL ? add_light(hash, view) : hash;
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

void view_draw_in_order(const View *view, const void *context,
                        void (*draw_grate)(const void *context, const Slice *grate),
                        void (*draw_billboard)(const void *context, const Billboard *billboard))
{
    const Slice *grates = view->grates.items;
    int drawn = 0;

    for (int i = 0; i < view->billboard_count; i++) {
        while (drawn < view->grates.count && grates[drawn].distance > view->billboards[i].distance)
            draw_grate(context, &grates[drawn++]);
        draw_billboard(context, &view->billboards[i]);
    }
    while (drawn < view->grates.count)
        draw_grate(context, &grates[drawn++]);
}
