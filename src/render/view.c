#include "render/view.h"

#include "base/memory.h"
#include "game/light/lamps.h"
#include "game/light/light.h"

#include <math.h>
#include <stdlib.h>

void view_init(View *view, const Level *level)
{
    *view = (View){.billboards = NEW(Billboard, sprites_max_count(level))};
}

void view_free(View *view)
{
    projection_free(&view->projection);
    free(view->columns);
    free(view->billboards);
    *view = (View){0};
}

/* Gives a wall's hit the art of the face that was hit. */
static Hit with_face_art(const Level *level, Hit hit)
{
    if (hit.surface != SURFACE_DOOR)
        hit.art = level->art[hit.art].faces[hit.face];
    return hit;
}

static Column cast_column(const View *view, const World *world, Vec heading, Vec projection_ray)
{
    static const Fixed clearance = FIXED_ONE / 32;
    const Ray ray = {.origin = view->camera.position,
                     .direction = vec_rotate(projection_ray, heading)};
    const Hit hit = with_face_art(world->level, raycast(world, ray));
    const TileCoord normal = coord_step((TileCoord){0, 0}, hit.face);
    const float distance = fixed_to_float(fixed_mul(hit.length, projection_ray.x));
    const float inverse_distance = 1 / fmaxf(distance, VIEW_MIN_DISTANCE);
    const Vec reach = {FIXED_RATIO(ray.direction.x, projection_ray.x),
                       FIXED_RATIO(ray.direction.y, projection_ray.x)};
    const float foreshortening = fixed_to_float(abs(normal.x != 0 ? reach.x : reach.y));

    return (Column){
        .hit = hit,
        .position = {ray.origin.x + fixed_mul(ray.direction.x, hit.length) + normal.x * clearance,
                     ray.origin.y + fixed_mul(ray.direction.y, hit.length) + normal.y * clearance},
        .reach = reach,
        .distance = distance,
        .height = view->unit_height * inverse_distance,
        .width = view->projection.focal_length * inverse_distance * foreshortening,
    };
}

/* View 0 faces the camera, and each next one is seen from 45 degrees further anticlockwise. */
static int image_view_towards(const Sprite *sprite, Vec camera)
{
    return angle_heading(sprite->facing - vec_angle(vec_between(sprite->position, camera)));
}

static bool is_visible_in(const Billboard *billboard, const View *view, Span across)
{
    for (int x = across.first; x < across.end; x++) {
        if (view_shows_billboard_at(view, billboard, x))
            return true;
    }
    return false;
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

static void light_columns(View *view, const Game *game)
{
    const Level *level = game->world.level;
    const bool are_exits_shut = !lamps_are_exits_open(game);
    const bool has_shut_art = game_has_darkness(game);
    LightPatch patch = {0};

    for (int i = 0; i < view->projection.ray_count; i++) {
        Column *column = &view->columns[i];

        column->light = game_light_sample(&view->light, &patch, column->position);
        column->is_shut_exit =
            are_exits_shut && level_tile(level, column->hit.coord)->exit != EXIT_NONE;
        if (column->is_shut_exit && has_shut_art)
            column->hit.art = level->actor_art.extras[EXTRA_ART_SHUT_EXIT];
    }
}

void view_cast(View *view, const Game *game, const LevelTextures *textures, Camera camera,
               PictureSize size)
{
    const int strip_width =
        camera.column_width > 1 ? camera.column_width * size.per_cell.across : 1;
    const Vec heading = vec_from_angle(camera.facing);

    if (projection_update(&view->projection, (ProjectionShape){.width = size.width,
                                                               .strip_width = strip_width,
                                                               .fov = camera.fov})) {
        free(view->columns);
        view->columns = NEW(Column, view->projection.ray_count);
    }
    view->size = size;
    view->camera = camera;
    view->unit_height = view->projection.focal_length * picture_size_aspect(size);
    for (int i = 0; i < view->projection.ray_count; i++)
        view->columns[i] = cast_column(view, &game->world, heading, view->projection.rays[i]);
    view->light = game_light_of(game, &textures->lightmap, camera.position);
    light_columns(view, game);

    view->billboard_count = 0;
    level_textures_trim(textures);
    for (int i = 0; i < sprites_count(game); i++) {
        Billboard billboard = {.order = i};

        if (!sprites_get(game, i, &billboard.sprite) ||
            !place_billboard(&billboard, view, textures, heading))
            continue;
        billboard.sprite.is_dark = !light_is_lit(game, billboard.sprite.position);
        view->billboards[view->billboard_count++] = billboard;
    }
    qsort(view->billboards, (size_t)view->billboard_count, sizeof(Billboard),
          compare_farthest_first);
}

/* Of the light on the walls, and on the floor a tile apart along some of the rays. */
static Hash add_light(Hash hash, const View *view)
{
    enum { RAY_STRIDE = 4, MAX_TILES = 24 };
    LightPatch patch = {0};

    for (int i = 0; i < view->projection.ray_count; i += RAY_STRIDE) {
        const Column *column = &view->columns[i];

        hash = hash_add(hash_add(hash, column->light.colour), column->hit.art);
        for (int tiles = 0; tiles < MAX_TILES && (float)tiles < column->distance; tiles++) {
            const Vec point = view_floor_point(view, column, tiles * FIXED_ONE);

            hash = hash_add(hash, game_light_sample(&view->light, &patch, point).colour);
        }
    }
    return hash;
}

Hash view_signature(const View *view)
{
    Hash hash = hash_add(HASH_START, view->camera.facing);

    hash = hash_add(hash_add(hash, view->camera.position.x), view->camera.position.y);
    for (int i = 0; i < view->projection.ray_count; i++)
        hash = hash_add(hash_add(hash, view->columns[i].hit.length), view->columns[i].hit.along);
    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;

        hash = hash_add(hash_add(hash, sprite->position.x), sprite->position.y);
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
    return opaque_span((float)view->size.height / 2, billboard->height, billboard->texture->top,
                       billboard->texture->bottom, view->size.height);
}
