#include "render/paint/foreground.h"

#include "cells/ui_colour.h"
#include "game/light/light.h"
#include "game/player/shadow_lock.h"
#include "game/player/weapons.h"
#include "level/rules/rule_set.h"
#include "render/light/glow.h"

#include <math.h>

static float bottom_edge(const Canvas *canvas)
{
    return canvas_point_at_pixel(canvas->transform, (Point){0, (float)canvas->picture->size.height})
        .y;
}

/* Where a hand is drawn: its distance right of the middle, as a share of the view's width. */
static SpritePlacement place_hand(const Renderer *renderer, const Canvas *canvas,
                                  const Player *player, float offset)
{
    enum { SMALL_ROWS = 20, LARGE_ROWS = 44, LIT_TINT = 0xF0E0CC, DARK_TINT = 0x687498 };
    static const float small_share = 0.35F; /* of the view's height */
    static const float large_share = 0.58F;
    static const float sway = 4;
    static const float tilt = 0.04F; /* radians */
    const PictureSize size = canvas->picture->size;
    const Point corner = canvas_point_at_pixel(canvas->transform, (Point){0, 0});
    const int rows = int_clamp(size.height / size.per_cell.down, SMALL_ROWS, LARGE_ROWS);
    const float largeness = (float)(rows - SMALL_ROWS) / (LARGE_ROWS - SMALL_ROWS);
    const float side =
        (bottom_edge(canvas) - corner.y) * (small_share + (large_share - small_share) * largeness);
    const bool is_steady = renderer->style.is_steady || renderer->cuts.holds_hands_still;
    const float swing = is_steady ? 0 : fixed_to_float(vec_from_angle(player->stride).y);

    return (SpritePlacement){
        .at = {(float)CANVAS_WIDTH / 2 + offset * (CANVAS_WIDTH - 2 * corner.x) + sway * swing,
               bottom_edge(canvas) - side + sway * fabsf(swing)},
        .size = side,
        .angle = tilt * swing,
        .tint = light_exposes(renderer->game, player) ? LIT_TINT : DARK_TINT,
        .has_outline = true}; /* the art's own is too thin to survive in a small window */
}

/* Right of the middle, as shares of the view's width. */
static const float lantern_offset = -0.36F;
static const float weapon_offset = 0.17F;

static ArtId lantern_art(const Renderer *renderer, const Player *player)
{
    const bool shines = light_lantern_reach(renderer->game, player) > 0;

    return renderer->textures.level->actor_art
        .extras[shines ? EXTRA_ART_LANTERN : EXTRA_ART_SHUT_LANTERN];
}

static bool is_firing(const Game *game, const Player *player)
{
    return game->rules->weapons[weapons_in_hand(player)].is_gun &&
           weapons_pose(game, player) == WEAPON_POSE_ATTACK;
}

static ArtId weapon_art(const Renderer *renderer, const Player *player)
{
    const bool hides_flash = is_firing(renderer->game, player) && !renderer->style.flashes;

    return renderer->textures.level->actor_art.hands[weapons_in_hand(
        player)][hides_flash ? WEAPON_POSE_RECOIL : weapons_pose(renderer->game, player)];
}

static void draw_lantern(Renderer *renderer, const Player *player)
{
    static const float smaller = 0.8F;
    const ArtId art = lantern_art(renderer, player);
    Canvas canvas = canvas_for_picture(&renderer->picture);
    SpritePlacement placement = place_hand(renderer, &canvas, player, lantern_offset);

    placement.at.y += placement.size * (1 - smaller);
    placement.size *= smaller;
    canvas_draw_sprite(&canvas, level_textures_sprite(&renderer->textures, art, 0), placement);
}

static void draw_weapon(Renderer *renderer, const Player *player)
{
    enum { MUZZLE_LIGHT = 0xFFB050 };
    static const float muzzle_share = 0.25F; /* of the art, from its top and left of its middle */
    static const float glow_share = 0.55F;
    const ActorArt *actor_art = &renderer->textures.level->actor_art;
    const bool shows_flash = is_firing(renderer->game, player) && renderer->style.flashes;
    const Texture *texture =
        level_textures_sprite(&renderer->textures, weapon_art(renderer, player), 0);
    Canvas canvas = canvas_for_picture(&renderer->picture);
    SpritePlacement placement =
        place_hand(renderer, &canvas, player, actor_art->has_centred_hands ? 0 : weapon_offset);
    const float inset = muzzle_share * placement.size;
    const Point muzzle = {placement.at.x - (actor_art->has_centred_hands ? 0 : inset),
                          placement.at.y + inset};

    if (!shows_flash) {
        canvas_draw_sprite(&canvas, texture, placement);
        return;
    }
    if (renderer_can_glow(renderer))
        glow_draw(&canvas, muzzle, glow_share * placement.size,
                  (Rgba){MUZZLE_LIGHT, RGB_WHOLE * 3 / 4});
    placement.tint = RGB_WHITE;
    placement.has_outline = false;
    canvas_draw_sprite(&canvas, texture, placement);
}

static void hold_sketch(Renderer *renderer, const Player *player, ArtId art, float offset)
{
    renderer->held[renderer->held_count++] = (HeldSketch){
        .art = art, .across = 0.5F + offset, .is_dark = !light_exposes(renderer->game, player)};
}

static void hold_sketches(Renderer *renderer, const Player *player)
{
    if (game_has_darkness(renderer->game))
        hold_sketch(renderer, player, lantern_art(renderer, player), lantern_offset);
    hold_sketch(renderer, player, weapon_art(renderer, player), weapon_offset);
}

static void draw_hands(Renderer *renderer, const Player *player)
{
    if (game_has_darkness(renderer->game))
        draw_lantern(renderer, player);
    draw_weapon(renderer, player);
}

enum { SHAPE_CORNERS = 4 };

/* No shape has rotational symmetry, so each matches its shadow at one angle only. */
static void draw_shape(const Canvas *canvas, int shape, Point centre, float radians)
{
    static const Point shapes[SHADOW_SHAPES][SHAPE_CORNERS] = {
        {{0, -38}, {26, 28}, {0, 28}, {-26, 28}},
        {{-30, -28}, {34, 26}, {0, 26}, {-30, 26}},
        {{-14, -22}, {14, -22}, {38, 22}, {-38, 22}},
        {{0, -26}, {26, -8}, {0, 40}, {-26, -8}},
    };
    Point corners[SHAPE_CORNERS];

    for (int i = 0; i < SHAPE_CORNERS; i++) {
        const Point corner = shapes[shape][i];

        corners[i] = (Point){centre.x + corner.x * cosf(radians) - corner.y * sinf(radians),
                             centre.y + corner.x * sinf(radians) + corner.y * cosf(radians)};
    }
    canvas_fill_polygon(canvas, corners, SHAPE_CORNERS);
}

static void draw_shadow_lock(Picture *picture, const ShadowLock *shadow_lock)
{
    static const Rgb shape_colours[SHADOW_LOCK_STATE_COUNT] = {
        [SHADOW_LOCK_FALLING] = UI_COLOUR_TEXT,
        [SHADOW_LOCK_CAUGHT] = UI_COLOUR_GOLD,
        [SHADOW_LOCK_MISSED] = UI_COLOUR_RED};
    static const float half_width = 56;
    static const float border = 5;
    static const float shadow_y = 136;
    static const float total_rotation = 1.5F * (float)M_PI;
    const float middle = (float)CANVAS_WIDTH / 2;

    /* A shape that is caught snaps into place. */
    const float share_left =
        shadow_lock->state == SHADOW_LOCK_CAUGHT
            ? 0
            : 1 - (float)shadow_lock->fall_ticks / (float)shadow_lock->match_ticks;
    Canvas canvas = canvas_for_picture(picture);
    const float bottom = bottom_edge(&canvas);

    canvas_set_colour(&canvas, (Rgba){UI_COLOUR_VIOLET, RGB_WHOLE});
    canvas_fill_rectangle(&canvas, (Point){middle - half_width - border, CANVAS_HEIGHT - bottom},
                          (Point){middle + half_width + border, bottom});
    canvas_set_colour(&canvas, (Rgba){UI_COLOUR_PANEL, RGB_WHOLE});
    canvas_fill_rectangle(&canvas, (Point){middle - half_width, CANVAS_HEIGHT - bottom},
                          (Point){middle + half_width, bottom});
    canvas_set_colour(&canvas, (Rgba){UI_COLOUR_VIOLET, RGB_WHOLE});
    draw_shape(&canvas, shadow_lock->shape, (Point){middle, shadow_y}, 0);
    canvas_set_colour(&canvas, (Rgba){shape_colours[shadow_lock->state], RGB_WHOLE});
    draw_shape(&canvas, shadow_lock->shape, (Point){middle, shadow_y * (1 - share_left)},
               -total_rotation * share_left);
}

/* The wipe moves down from the top, so that each frame changes only a row or two. */
static void draw_death_wipe(Picture *picture, const Player *player)
{
    enum { BLOOD = 0x300408 };
    Canvas canvas = canvas_for_picture(picture);
    const Point corner = canvas_point_at_pixel(canvas.transform, (Point){0, 0});
    const float height = bottom_edge(&canvas) - corner.y;

    canvas_set_colour(&canvas, (Rgba){BLOOD, RGB_WHOLE * 3 / 4});
    canvas_fill_rectangle(
        &canvas, corner,
        (Point){CANVAS_WIDTH - corner.x,
                corner.y + height * (float)player->dead_ticks / GAME_DYING_TICKS});
}

void foreground_draw(Renderer *renderer, const Player *player)
{
    if (!player_is_alive(player))
        draw_death_wipe(&renderer->picture, player);
    else if (player->shadow_lock.state != SHADOW_LOCK_NONE)
        draw_shadow_lock(&renderer->picture, &player->shadow_lock);
    else if (renderer_look_has_picture(renderer->style.look))
        draw_hands(renderer, player);
    else
        hold_sketches(renderer, player);
}

Hash foreground_signature(const Game *game, const Player *player)
{
    const int64_t parts[] = {weapons_in_hand(player),
                             weapons_pose(game, player),
                             player->stride,
                             player_is_alive(player),
                             player->dead_ticks,
                             player->shadow_lock.state,
                             player->shadow_lock.fall_ticks,
                             light_exposes(game, player),
                             light_lantern_reach(game, player)};
    Hash hash = HASH_START;

    for (int i = 0; i < COUNT_OF(parts); i++)
        hash = hash_add(hash, parts[i]);
    return hash;
}
