#include "formats/wolf/wolf_art.h"

#include "base/text_file.h"
#include "formats/wolf/wolf_codes.h"
#include "formats/wolf/wolf_palette.h"
#include "level/actor_art.h"

#include <stdio.h>
#include <string.h>

/* An art name is a prefix and a number. Saves store the names, so the prefixes cannot change. */
static const char wall_prefix[] = "vswap:wall:";
static const char door_prefix[] = "vswap:door:";
static const char sprite_prefix[] = "vswap:sprite:";

enum { DOOR_PAGES = 2 * WOLF_DOOR_COUNT };

/* Spear of Destiny has more props, and they come before the figures. */
static int extra_sprites(const Vswap *vswap)
{
    return vswap->game == WOLF_SPEAR ? 4 : 0;
}

void wolf_art_name_wall(char name[LEVEL_NAME_CAPACITY], int code, bool dark)
{
    snprintf(name, LEVEL_NAME_CAPACITY, "%s%d", wall_prefix, 2 * (code - 1) + dark);
}

void wolf_art_name_door(char name[LEVEL_NAME_CAPACITY], WolfDoor door, bool dark)
{
    snprintf(name, LEVEL_NAME_CAPACITY, "%s%d", door_prefix, 2 * (int)door + dark);
}

void wolf_art_name_object(char name[LEVEL_NAME_CAPACITY], int code)
{
    snprintf(name, LEVEL_NAME_CAPACITY, "%s%d", sprite_prefix, wolf_object_sprite(code));
}

/* Copies a square of the image's height, from the bottom middle of the page, into one view. */
static void copy_page(Image *image, int view, const VswapPixels *page, WolfGame game)
{
    const int side = image->height;
    Rgb palette[WOLF_COLOURS];

    wolf_palette_make(palette, game);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const int index =
                page->rows[VSWAP_PAGE_SIDE - side + y][(VSWAP_PAGE_SIDE - side) / 2 + x];

            if (index != VSWAP_TRANSPARENT)
                image->pixels[y * image->width + view * side + x] =
                    image_without_glow(palette[index]);
        }
    }
}

static bool make_wall(const Vswap *vswap, int number, Image *image)
{
    VswapPixels page;

    if (!vswap_wall(vswap, number, &page))
        return false;
    *image = image_new(VSWAP_PAGE_SIDE, VSWAP_PAGE_SIDE);
    copy_page(image, 0, &page, vswap->game);
    return true;
}

static bool make_sprite(const Vswap *vswap, int first, int views, int side, Image *image)
{
    *image = image_new(views * side, side);
    for (int view = 0; view < views; view++) {
        VswapPixels page;

        if (!vswap_sprite(vswap, first + view, &page)) {
            image_free(image);
            return false;
        }
        copy_page(image, view, &page, vswap->game);
    }
    return true;
}

/* Version 1.0 has one sprite fewer before the props. */
static bool make_figure(const Vswap *vswap, int first, int views, Image *image)
{
    enum { EARLY_WALLS = 64, EARLY_SPRITES = 388 };
    const bool early =
        vswap->first_sprite == EARLY_WALLS && vswap_sprite_count(vswap) == EARLY_SPRITES;

    return make_sprite(vswap, first - early, views, VSWAP_PAGE_SIDE, image);
}

static bool make_enemy(const Vswap *vswap, EnemyKind kind, Pose pose, Image *image)
{
    /* The sprites are by Pose. A kind with no row here is shown with its stock art. */
    static const struct {
        bool has_views; /* it stands and walks in IMAGE_VIEWS sprites, one for each side */
        int sprites[POSE_COUNT];
    } enemies[ENEMY_COUNT] = {
        [ENEMY_SENTRY] = {.has_views = true,
                          .sprites = {50, 58, 66, 74, 82, 97, 98, 90, 91, 93, 95}},
        [ENEMY_HOUND] = {.has_views = true,
                         .sprites = {99, 99, 107, 115, 123, 135, 136, 131, 131, 133, 134}},
        [ENEMY_WARDEN] = {.has_views = true,
                          .sprites = {138, 146, 154, 162, 170, 185, 186, 178, 179, 181, 183}},
        [ENEMY_WRAITH] = {.has_views = true,
                          .sprites = {238, 246, 254, 262, 270, 286, 287, 278, 279, 281, 284}},
        [ENEMY_STOKER] = {.has_views = true,
                          .sprites = {187, 195, 203, 211, 219, 234, 235, 227, 228, 230, 233}},
        [ENEMY_CASTELLAN] = {.sprites = {296, 296, 297, 298, 299, 300, 301, 296, 304, 306, 303}},
    };
    const int sprite = enemies[kind].sprites[pose];
    const bool has_views = enemies[kind].has_views && pose < POSE_AIM;

    if (sprite == 0 || (kind == ENEMY_CASTELLAN && vswap->game == WOLF_SPEAR))
        return false;
    return make_figure(vswap, sprite + extra_sprites(vswap), has_views ? IMAGE_VIEWS : 1, image);
}

/* Its poses are named as those of the kind that it is like. */
static bool make_boss(const Vswap *vswap, const WolfBoss *boss, const char *name, Image *image)
{
    const int walk = boss->walk;
    const int sprites[POSE_COUNT] = {walk,          walk,       walk + 1,   walk + 2,
                                     walk + 3,      walk + 4,   boss->fire, walk,
                                     boss->stagger, boss->fall, boss->dead};
    const FilePath stock =
        path_of("%s%s", enemy_info[boss->like].art_name, name + strlen(boss->name));
    ActorArtPart part;

    return boss->game == vswap->game && actor_art_find_part(stock.text, &part) &&
           make_figure(vswap, sprites[part.pose], 1, image);
}

static bool make_item(const Vswap *vswap, ItemKind kind, Image *image)
{
    const int sprite = wolf_item_sprite(kind);

    return sprite != 0 && make_figure(vswap, sprite, 1, image);
}

/* The original spreads a weapon over the whole view. It is drawn smaller here, so it is cropped. */
static bool make_hand(const Vswap *vswap, WeaponKind kind, WeaponPose pose, Image *image)
{
    enum { CROPPED_SIDE = 44 };

    /* The weapons are the last sprites. A kind with no row here is shown with its stock art. */
    static const struct {
        int from_end;                   /* how far before the end its first sprite is */
        int offsets[WEAPON_POSE_COUNT]; /* from its first sprite */
    } hands[WEAPON_COUNT] = {
        [WEAPON_POLE] = {.from_end = 20, .offsets = {0, 3, 2}},
        [WEAPON_PISTOL] = {.from_end = 15, .offsets = {0, 2, 3}},
        [WEAPON_REPEATER] = {.from_end = 10, .offsets = {0, 2, 3}},
        [WEAPON_ORGAN] = {.from_end = 5, .offsets = {0, 2, 3}},
    };
    const int first = vswap_sprite_count(vswap) - hands[kind].from_end;

    if (hands[kind].from_end == 0)
        return false;
    return make_sprite(vswap, first + hands[kind].offsets[pose], 1, CROPPED_SIDE, image);
}

static bool make_part(const Vswap *vswap, ActorArtPart part, Image *image)
{
    switch (part.group) {
    case ACTOR_ART_ENEMIES:
        return make_enemy(vswap, (EnemyKind)part.kind, (Pose)part.pose, image);
    case ACTOR_ART_ITEMS:
        return make_item(vswap, (ItemKind)part.kind, image);
    case ACTOR_ART_HANDS:
        return make_hand(vswap, (WeaponKind)part.kind, (WeaponPose)part.pose, image);
    default:
        return false;
    }
}

/* True if `name` is the prefix and then a number below `limit`. */
static bool parse_numbered_name(const char *name, const char *prefix, int limit, int *number)
{
    return strncmp(name, prefix, strlen(prefix)) == 0 &&
           text_to_int(name + strlen(prefix), 0, limit - 1, number);
}

static bool make_named(const Vswap *vswap, const char *name, Image *image)
{
    const int first_door = vswap->first_sprite - DOOR_PAGES;
    const WolfBoss *boss = wolf_find_boss_of_art(name);
    ActorArtPart part;
    int number = 0;

    if (parse_numbered_name(name, wall_prefix, first_door, &number))
        return make_wall(vswap, number, image);
    if (parse_numbered_name(name, door_prefix, DOOR_PAGES, &number))
        return make_wall(vswap, first_door + number, image);
    if (parse_numbered_name(name, sprite_prefix, UINT16_MAX, &number))
        return make_figure(
            vswap,
            number + (number > wolf_object_sprite(WOLF_THE_SPEAR) ? extra_sprites(vswap) : 0), 1,
            image);
    if (boss != NULL)
        return make_boss(vswap, boss, name, image);
    if (actor_art_find_part(name, &part))
        return make_part(vswap, part, image);
    return false;
}

static bool supply(const void *context, const char *name, Image *image, Error *error)
{
    if (!make_named(context, name, image))
        return error_set(error, "VSWAP has no picture '%s'", name);
    return true;
}

static const char *fallback(const char *name)
{
    static const char *const doors[WOLF_DOOR_COUNT] = {
        [WOLF_DOOR_PLAIN] = "door-oak",
        [WOLF_DOOR_FRAME] = "door-frame",
        [WOLF_DOOR_ELEVATOR] = "door-iron",
        [WOLF_DOOR_LOCKED] = "door-gold",
    };
    ActorArtPart part;
    int number = 0;

    if (parse_numbered_name(name, wall_prefix, UINT16_MAX, &number)) {
        const int code = number / 2 + 1;

        return code == WOLF_SWITCH ? "stairs" : wolf_wall_fallback(code);
    }
    if (parse_numbered_name(name, door_prefix, DOOR_PAGES, &number))
        return doors[number / 2];
    if (parse_numbered_name(name, sprite_prefix, UINT16_MAX, &number))
        return wolf_sprite_fallback(number);
    if (actor_art_find_part(name, &part) && part.group == ACTOR_ART_ENEMIES)
        return enemy_info[part.kind].art_name;
    return wolf_find_boss_of_art(name) != NULL
               ? enemy_info[wolf_find_boss_of_art(name)->like].art_name
               : NULL;
}

ArtSupplier wolf_art_supplier(const Vswap *vswap)
{
    return (ArtSupplier){.supply = supply, .fallback = fallback, .context = vswap};
}

void wolf_art_load_sounds(Level *level, const Vswap *vswap)
{
    enum { NONE = -1 };
    static const struct {
        int slot;                     /* in Level.sounds */
        int numbers[WOLF_GAME_COUNT]; /* in VSWAP */
    } sounds[] = {
        {LEVEL_SOUND_ALERT + ENEMY_SENTRY, {0, 0}},
        {LEVEL_SOUND_ALERT + ENEMY_HOUND, {1, 1}},
        {LEVEL_SOUND_ALERT + ENEMY_WARDEN, {7, 7}},
        {LEVEL_SOUND_ALERT + ENEMY_CASTELLAN, {8, NONE}},
        {LEVEL_SOUND_ATTACK + ENEMY_SENTRY, {21, 17}},
        {LEVEL_SOUND_ATTACK + ENEMY_WRAITH, {21, 17}},
        {LEVEL_SOUND_ATTACK + ENEMY_WARDEN, {11, 9}},
        {LEVEL_SOUND_ATTACK + ENEMY_CASTELLAN, {10, 8}},
        {LEVEL_SOUND_DEATH + ENEMY_SENTRY, {12, 10}},
        {LEVEL_SOUND_DEATH + ENEMY_WRAITH, {13, 11}},
        {LEVEL_SOUND_DEATH + ENEMY_WARDEN, {20, 16}},
        {LEVEL_SOUND_DEATH + ENEMY_CASTELLAN, {9, NONE}},
        {LEVEL_SOUND_WEAPON + WEAPON_PISTOL, {5, 5}},
        {LEVEL_SOUND_WEAPON + WEAPON_REPEATER, {4, 4}},
        {LEVEL_SOUND_WEAPON + WEAPON_ORGAN, {6, 6}},
        {LEVEL_SOUND_DOOR_SHUT, {2, 2}},
        {LEVEL_SOUND_DOOR_OPEN, {3, 3}},
        {LEVEL_SOUND_HURT, {14, 12}},
        {LEVEL_SOUND_SECRET, {15, 13}},
        {LEVEL_SOUND_ITEM + ITEM_DREGS, {22, 18}},
        {LEVEL_SOUND_EXIT + EXIT_FINAL, {32, NONE}},
    };

    for (int i = 0; i < COUNT_OF(sounds); i++) {
        if (sounds[i].numbers[vswap->game] != NONE)
            vswap_sound(vswap, sounds[i].numbers[vswap->game], &level->sounds[sounds[i].slot]);
    }
}
