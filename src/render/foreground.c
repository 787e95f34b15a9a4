#include "render/foreground.h"

#include "game/rules.h"
#include "game/shadow_lock.h"
#include "game/weapons.h"
#include "render/glow.h"

#include <math.h>

static float bottom_of(const Canvas *canvas)
{
    return mapping_from_pixel(canvas->mapping, (Point){0, (float)canvas->picture->frame.height}).y;
}

/* The art's own outline is too thin to survive in a small window. */
static void draw_outlined(Canvas *canvas, const Texture *texture, Placement placement)
{
    enum { OUTLINE_TINT = 0x181410 };
    const Point pixel = {1 / canvas->mapping.scale.x, 1 / canvas->mapping.scale.y};
    const Point shifts[] = {{-pixel.x, 0}, {pixel.x, 0}, {0, -pixel.y}};

    canvas_solid(canvas, (Ink){RGB_WHITE, RGB_WHOLE});
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        const Point at = {placement.at.x + shifts[i].x, placement.at.y + shifts[i].y};

        canvas_sprite(canvas, texture,
                      (Placement){at, placement.size, placement.angle, OUTLINE_TINT});
    }
    canvas_sprite(canvas, texture, placement);
}

static void draw_weapon(Renderer *renderer, const Player *player)
{
    enum { MUZZLE_LIGHT = 0xFFB050, RESTING_TINT = 0xE8E0D8 };
    static const float size = 118;
    static const float sway = 5;
    static const float lean = 0.04F;          /* radians */
    static const float muzzle_height = 0.36F; /* as a share from the top of the art */
    static const float glow_radius = 64;
    const WeaponKind weapon = weapons_in_hand(player);
    const bool flashes = weapons[weapon].is_gun && weapons_pose(player) == WEAPON_POSE_ATTACK;
    const WeaponPose hand =
        flashes && !renderer->style.flashes ? WEAPON_POSE_RECOIL : weapons_pose(player);
    const ArtId art = renderer->textures.level->actor_art.hands[weapon][hand];

    /* On the slowest links it keeps still, since then it costs nothing. */
    const float swing =
        renderer->cuts.shades > 0 ? 0 : fixed_to_float(vec_from_angle(player->stride).y);
    Canvas canvas = canvas_on(&renderer->picture);
    const Point top = {(float)CANVAS_WIDTH / 2 + sway * swing,
                       bottom_of(&canvas) - size + sway * fabsf(swing)};
    const Texture *texture = level_textures_sprite(&renderer->textures, art, 0);
    Placement placement = {top, size, lean * swing, RESTING_TINT};

    if (!flashes || !renderer->style.flashes) {
        draw_outlined(&canvas, texture, placement);
        return;
    }
    if (renderer_can_glow(renderer))
        glow_draw(&canvas, (Point){top.x, top.y + muzzle_height * size}, glow_radius,
                  (Ink){MUZZLE_LIGHT, RGB_WHOLE * 3 / 4});
    placement.tint = RGB_WHITE;
    canvas_sprite(&canvas, texture, placement);
}

enum { SHAPE_CORNERS = 4 };

/* None looks the same when turned, so each matches its shadow at one angle only. */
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
    canvas_polygon(canvas, corners, SHAPE_CORNERS);
}

static void draw_puzzle(Picture *picture, const ShadowLock *shadow_lock)
{
    static const Rgb inks[SHADOW_LOCK_STATE_COUNT] = {[SHADOW_LOCK_FALLING] = INK_TEXT,
                                                      [SHADOW_LOCK_CAUGHT] = INK_GOLD,
                                                      [SHADOW_LOCK_MISSED] = INK_RED};
    static const float half_width = 56;
    static const float rim = 5;
    static const float shadow_y = 136;
    static const float whole_turn = 1.5F * (float)M_PI;
    const float middle = (float)CANVAS_WIDTH / 2;

    /* A shape that is caught snaps into place. */
    const float to_go =
        shadow_lock->state == SHADOW_LOCK_CAUGHT
            ? 0
            : 1 - (float)shadow_lock->fall / (float)shadow_lock_fall_ticks(shadow_lock);
    Canvas canvas = canvas_on(picture);
    const float bottom = bottom_of(&canvas);

    canvas_solid(&canvas, (Ink){INK_VIOLET, RGB_WHOLE});
    canvas_rectangle(&canvas, (Point){middle - half_width - rim, CANVAS_HEIGHT - bottom},
                     (Point){middle + half_width + rim, bottom});
    canvas_solid(&canvas, (Ink){INK_PANEL, RGB_WHOLE});
    canvas_rectangle(&canvas, (Point){middle - half_width, CANVAS_HEIGHT - bottom},
                     (Point){middle + half_width, bottom});
    canvas_solid(&canvas, (Ink){INK_VIOLET, RGB_WHOLE});
    draw_shape(&canvas, shadow_lock->shape, (Point){middle, shadow_y}, 0);
    canvas_solid(&canvas, (Ink){inks[shadow_lock->state], RGB_WHOLE});
    draw_shape(&canvas, shadow_lock->shape, (Point){middle, shadow_y * (1 - to_go)},
               -whole_turn * to_go);
}

/* It closes from above like a lid, so that each frame changes only a row or two. */
static void draw_death(Picture *picture, const Player *player)
{
    enum { BLOOD = 0x300408 };
    Canvas canvas = canvas_on(picture);
    const Point corner = mapping_from_pixel(canvas.mapping, (Point){0, 0});
    const float height = bottom_of(&canvas) - corner.y;

    canvas_solid(&canvas, (Ink){BLOOD, RGB_WHOLE * 3 / 4});
    canvas_rectangle(&canvas, corner,
                     (Point){CANVAS_WIDTH - corner.x,
                             corner.y + height * (float)player->dead_ticks / GAME_DYING_TICKS});
}

void foreground_draw(Renderer *renderer, const Player *player)
{
    if (!player_is_alive(player))
        draw_death(&renderer->picture, player);
    else if (player->shadow_lock.state != SHADOW_LOCK_NONE)
        draw_puzzle(&renderer->picture, &player->shadow_lock);
    else
        draw_weapon(renderer, player);
}

Hash foreground_signature(const Player *player)
{
    const int64_t parts[] = {weapons_in_hand(player), weapons_pose(player),
                             player->stride,          player_is_alive(player),
                             player->dead_ticks,      player->shadow_lock.state,
                             player->shadow_lock.fall};
    Hash hash = HASH_START;

    for (int i = 0; i < COUNT_OF(parts); i++)
        hash = hash_add(hash, parts[i]);
    return hash;
}
