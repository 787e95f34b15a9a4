#include "render/billboards.h"

#include "base/memory.h"
#include "game/light/light.h"

#include <math.h>
#include <stdlib.h>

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

static const struct {
    float full_distance; /* of full size beyond this, and never larger than at half of it */
    float kept_share;    /* of its height, which stays in view */
} bulks[BULK_COUNT] = {
    [BULK_FURNITURE] = {3.8F, 0.6F}, [BULK_PICKUP] = {7, 0.9F}, [BULK_MOUNTED] = {2.6F, 1}};

/* What gives way all but stops growing as it nears, so that it never fills the view. */
static float share_of_full_size(const Billboard *billboard)
{
    const float full = bulks[billboard->sprite.bulk].full_distance;
    const float distance = billboard->distance;

    return distance >= full ? 1 : 2 * distance * full / (distance * distance + full * full);
}

/* What sinks out of the view would block the way unseen, so its top stays in, if it ever was. */
static void keep_in_view(Billboard *billboard, const View *view, float tile_pixels)
{
    const float kept_share = bulks[billboard->sprite.bulk].kept_share;
    const Texture *texture = billboard->texture;
    const float top = billboard->middle + (texture->top - 0.5F) * billboard->height;
    const float full_top =
        view_y_of(view, billboard->high, tile_pixels) +
        texture->top * tile_pixels * fixed_to_float(sprite_size(&billboard->sprite));
    const float lowest_top = (float)view->size.height -
                             kept_share * (texture->bottom - texture->top) * billboard->height;

    billboard->middle -= fmaxf(top - fmaxf(lowest_top, full_top), 0);
}

/*
 * Art that touches its top edge hangs from the ceiling, and if it touches both it spans the room.
 * It shrinks towards whatever holds it, so a pillar only grows thin.
 */
static void place_in_height(Billboard *billboard, const View *view, const Level *level)
{
    const Sprite *sprite = &billboard->sprite;
    const Section section = heights_section(level, coord_of(sprite->position));
    const bool hangs =
        sprite->is_fixture && billboard->texture->top == 0 && section.ceiling != HEIGHT_SKY;
    const bool stands = !hangs || billboard->texture->bottom == 1;
    const float tile_pixels = view->unit_height / billboard->distance;
    const float share = share_of_full_size(billboard);
    const Fixed size = sprite_size(sprite);
    const Fixed side = (Fixed)(share * (float)size);

    billboard->high = hangs ? height_to_fixed(section.ceiling) : sprite->base + size;
    billboard->low =
        stands ? int_min(sprite->base, billboard->high - size) : billboard->high - size;

    const Fixed top = hangs ? billboard->high : billboard->low + side;
    const Fixed bottom = stands ? billboard->low : billboard->high - side;

    billboard->width *= share;
    billboard->height = share * tile_pixels * fixed_to_float(size);
    billboard->middle = view_y_of(view, (top + bottom) / 2, tile_pixels);
    billboard->stretch = fixed_to_float(top - bottom - side) * tile_pixels;
    if (sprite->bulk == BULK_MOUNTED)
        billboard->middle = view_y_of(view, sprite->base + FIXED_HALF, tile_pixels);
    else if (!hangs && share < 1)
        keep_in_view(billboard, view, tile_pixels);
}

static void light_sprite(Sprite *sprite, const View *view)
{
    const Game *game = view->light.game;

    sprite->is_dark =
        sprite->ward != WARD_NONE ? sprite->ward == WARD_UP : !light_is_lit(game, sprite->position);
    sprite->is_moonlit = sprite->ward == WARD_NONE && !sprite->is_ghostly && !sprite->mimics_prop &&
                         moon_shadows_is_floor_lit(
                             &view->moon, sprite->position,
                             heights_section(game->world.level, coord_of(sprite->position)).floor);

    /* Anything that it did otherwise than a prop would give it away. */
    if (sprite->mimics_prop && sprite->is_dark) {
        sprite->role = SPRITE_PROP;
        sprite->bulk = BULK_FURNITURE;
    }
}

/* Fills in where a billboard's sprite is on the screen. False if none of it can be seen. */
static bool place_billboard(Billboard *billboard, const View *view, const LevelTextures *textures,
                            Vec heading)
{
    Sprite *sprite = &billboard->sprite;
    const float min_distance = sprite->bulk == BULK_MOUNTED ? 0.1F : 0.35F;
    const Vec in_camera_space = vec_rotate(vec_between(view->camera.position, sprite->position),
                                           (Vec){heading.x, -heading.y});

    billboard->distance = fixed_to_float(in_camera_space.x);
    if (billboard->distance < min_distance)
        return false;

    const float tile_width = view->projection.focal_length / billboard->distance;
    const float width = tile_width * fixed_to_float(sprite_size(sprite));
    billboard->width = width;
    billboard->centre =
        (float)view->size.width / 2 + fixed_to_float(in_camera_space.y) * tile_width;

    /* The whole square is tested first, so that no texture is made for what is out of sight. */
    if (!is_visible_in(billboard, view,
                       span_between(billboard->centre - width / 2, billboard->centre + width / 2,
                                    view->size.width)))
        return false;
    if (image_view_count(&textures->level->art[sprite->art].image) > 1)
        billboard->side = image_view_towards(sprite, view->camera.position);
    billboard->texture = level_textures_sprite(textures, sprite->art, billboard->side);
    light_sprite(sprite, view);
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

void billboards_cast(View *view, const Game *game, const LevelTextures *textures)
{
    const Vec heading = vec_from_angle(view->camera.facing);

    view->billboard_count = 0;
    level_textures_trim(textures);
    for (int i = 0, count = sprites_count(game); i < count; i++) {
        Billboard *billboard = &view->billboards[view->billboard_count];

        billboard->order = i;
        billboard->side = 0;
        view->billboard_count += sprites_get(game, i, &billboard->sprite) &&
                                 place_billboard(billboard, view, textures, heading);
    }
    qsort(view->billboards, (size_t)view->billboard_count, sizeof(Billboard),
          compare_farthest_first);
}

static bool has_opponent(const View *view)
{
    for (int i = 0; i < view->billboard_count; i++) {
        if (view->billboards[i].sprite.role == SPRITE_OPPONENT)
            return true;
    }
    return false;
}

void billboards_draw_in_order(const View *view, const void *context,
                              void (*draw_grate)(const void *context, const Slice *grate),
                              void (*draw_billboard)(const void *context,
                                                     const Billboard *billboard,
                                                     const OpponentMask *mask))
{
    const Slice *grates = view->grates.items;
    const OpponentMask mask = {
        .pixels = has_opponent(view) ? NEW(bool, view->size.width * view->size.height) : NULL,
        .width = view->size.width};
    int drawn = 0;

    for (int i = 0; i < view->billboard_count; i++) {
        while (drawn < view->grates.count && grates[drawn].distance > view->billboards[i].distance)
            draw_grate(context, &grates[drawn++]);
        draw_billboard(context, &view->billboards[i], &mask);
    }
    while (drawn < view->grates.count)
        draw_grate(context, &grates[drawn++]);
    free(mask.pixels);
}
