#include "level/wolf/wolf_art.h"

#include "base/text_file.h"
#include "level/actor_art.h"
#include "level/wolf/wolf_codes.h"
#include "level/wolf/wolf_palette.h"

#include <stdio.h>
#include <string.h>

/* Saves keep these names. Each is followed by a number. */
static const char wall_prefix[] = "vswap:wall:";
static const char door_prefix[] = "vswap:door:";
static const char sprite_prefix[] = "vswap:sprite:";

enum { DOOR_PAGES = 2 * WOLF_DOOR_COUNT };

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

/* Copies a square of the image's height, from the middle of the page's foot, into one view. */
static void paste(Image *image, int view, const PagePicture *picture)
{
    const int side = image->height;
    Rgb palette[WOLF_COLOURS];

    wolf_palette_make(palette);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const int index = picture->rows[PAGE_SIDE - side + y][(PAGE_SIDE - side) / 2 + x];

            if (index != PAGE_CLEAR)
                image->pixels[y * image->width + view * side + x] = image_unlit(palette[index]);
        }
    }
}

static bool make_wall(const Vswap *vswap, int number, Image *image)
{
    PagePicture picture;

    if (!vswap_wall(vswap, number, &picture))
        return false;
    *image = image_new(PAGE_SIDE, PAGE_SIDE);
    paste(image, 0, &picture);
    return true;
}

static bool make_sprite(const Vswap *vswap, int first, int views, int side, Image *image)
{
    *image = image_new(views * side, side);
    for (int view = 0; view < views; view++) {
        PagePicture picture;

        if (!vswap_sprite(vswap, first + view, &picture)) {
            image_free(image);
            return false;
        }
        paste(image, view, &picture);
    }
    return true;
}

/* Version 1.0 has one sprite fewer before the props. */
static bool make_figure(const Vswap *vswap, int first, int views, Image *image)
{
    enum { EARLY_WALLS = 64, EARLY_SPRITES = 388 };
    const bool early =
        vswap->first_sprite == EARLY_WALLS && vswap_sprite_count(vswap) == EARLY_SPRITES;

    return make_sprite(vswap, first - early, views, PAGE_SIDE, image);
}

static bool make_enemy(const Vswap *vswap, EnemyKind kind, Pose pose, Image *image)
{
    /* Stand, walk four times, aim, fire, pain, stagger, fall and lie dead. */
    static const int sprites[ENEMY_COUNT][POSE_COUNT] = {
        [ENEMY_SENTRY] = {50, 58, 66, 74, 82, 97, 98, 90, 91, 93, 95},
        [ENEMY_HOUND] = {99, 99, 107, 115, 123, 135, 136, 131, 131, 133, 134},
        [ENEMY_WARDEN] = {138, 146, 154, 162, 170, 185, 186, 178, 179, 181, 183},
        [ENEMY_WRAITH] = {238, 246, 254, 262, 270, 286, 287, 278, 279, 281, 284},
        [ENEMY_STOKER] = {187, 195, 203, 211, 219, 234, 235, 227, 228, 230, 233},
        [ENEMY_CASTELLAN] = {296, 296, 297, 298, 299, 300, 301, 296, 304, 306, 303},
    };
    const bool turns = pose < POSE_AIM && kind != ENEMY_CASTELLAN;

    return make_figure(vswap, sprites[kind][pose], turns ? IMAGE_VIEWS : 1, image);
}

/* The original spreads these over the whole view, and ours are drawn smaller, so they are cropped.
 */
static bool make_hand(const Vswap *vswap, WeaponKind kind, WeaponPose hand, Image *image)
{
    enum { WOLF_WEAPONS = 4, FRAMES = 5, CROPPED_SIDE = 44 };
    static const int frames[WOLF_WEAPONS][WEAPON_POSE_COUNT] = {
        {0, 3, 2}, {0, 2, 3}, {0, 2, 3}, {0, 2, 3}};
    const int first = vswap_sprite_count(vswap) - (WOLF_WEAPONS - (int)kind) * FRAMES;

    if ((int)kind >= WOLF_WEAPONS)
        return false;
    return make_sprite(vswap, first + frames[kind][hand], 1, CROPPED_SIDE, image);
}

static bool make_part(const Vswap *vswap, ActorArtPart part, Image *image)
{
    switch (part.group) {
    case ACTOR_ART_ENEMIES:
        return make_enemy(vswap, (EnemyKind)part.kind, (Pose)part.pose, image);
    case ACTOR_ART_ITEMS:
        return make_figure(vswap, wolf_object_sprite(wolf_item_code((ItemKind)part.kind)), 1,
                           image);
    case ACTOR_ART_HANDS:
        return make_hand(vswap, (WeaponKind)part.kind, (WeaponPose)part.pose, image);
    default:
        return false;
    }
}

static bool is_numbered(const char *name, const char *prefix, int limit, int *number)
{
    return strncmp(name, prefix, strlen(prefix)) == 0 &&
           text_to_int(name + strlen(prefix), 0, limit - 1, number);
}

static bool make_named(const Vswap *vswap, const char *name, Image *image)
{
    const int first_door = vswap->first_sprite - DOOR_PAGES;
    ActorArtPart part;
    int number = 0;

    if (is_numbered(name, wall_prefix, first_door, &number))
        return make_wall(vswap, number, image);
    if (is_numbered(name, door_prefix, DOOR_PAGES, &number))
        return make_wall(vswap, first_door + number, image);
    if (is_numbered(name, sprite_prefix, UINT16_MAX, &number))
        return make_figure(vswap, number, 1, image);
    return actor_art_find_part(name, &part) && make_part(vswap, part, image);
}

static bool supply(const void *context, const char *name, Image *image, Error *error)
{
    return make_named(context, name, image) || error_set(error, "VSWAP has no picture '%s'", name);
}

static const char *fallback(const char *name)
{
    static const char *const doors[WOLF_DOOR_COUNT] = {"door-oak", "door-frame", "door-iron",
                                                       "door-gold"};
    ActorArtPart part;
    int number = 0;

    if (is_numbered(name, wall_prefix, UINT16_MAX, &number))
        return number / 2 + 1 == WOLF_SWITCH ? "stairs" : wolf_wall_fallback(number / 2 + 1);
    if (is_numbered(name, door_prefix, DOOR_PAGES, &number))
        return doors[number / 2];
    if (is_numbered(name, sprite_prefix, UINT16_MAX, &number))
        return wolf_sprite_fallback(number);
    return actor_art_find_part(name, &part) && part.group == ACTOR_ART_ENEMIES
               ? enemy_defs[part.kind].art_name
               : NULL;
}

ArtSupplier wolf_art_supplier(const Vswap *vswap)
{
    return (ArtSupplier){supply, vswap, fallback};
}

void wolf_art_load_sounds(Level *level, const Vswap *vswap)
{
    static const struct {
        int recording, sound;
    } sounds[] = {
        {LEVEL_SOUND_ALERT + ENEMY_SENTRY, 0},
        {LEVEL_SOUND_ALERT + ENEMY_HOUND, 1},
        {LEVEL_SOUND_ALERT + ENEMY_WARDEN, 7},
        {LEVEL_SOUND_ALERT + ENEMY_CASTELLAN, 8},
        {LEVEL_SOUND_ATTACK + ENEMY_SENTRY, 21},
        {LEVEL_SOUND_ATTACK + ENEMY_WRAITH, 21},
        {LEVEL_SOUND_ATTACK + ENEMY_WARDEN, 11},
        {LEVEL_SOUND_ATTACK + ENEMY_CASTELLAN, 10},
        {LEVEL_SOUND_DEATH + ENEMY_SENTRY, 12},
        {LEVEL_SOUND_DEATH + ENEMY_WRAITH, 13},
        {LEVEL_SOUND_DEATH + ENEMY_WARDEN, 20},
        {LEVEL_SOUND_DEATH + ENEMY_CASTELLAN, 9},
        {LEVEL_SOUND_WEAPON + WEAPON_PISTOL, 5},
        {LEVEL_SOUND_WEAPON + WEAPON_REPEATER, 4},
        {LEVEL_SOUND_WEAPON + WEAPON_ORGAN, 6},
        {LEVEL_SOUND_DOOR_SHUT, 2},
        {LEVEL_SOUND_DOOR_OPEN, 3},
        {LEVEL_SOUND_HURT, 14},
        {LEVEL_SOUND_SECRET, 15},
        {LEVEL_SOUND_ITEM + ITEM_DREGS, 22},
        {LEVEL_SOUND_EXIT + EXIT_FINAL, 32},
    };

    for (int i = 0; i < COUNT_OF(sounds); i++)
        vswap_sound(vswap, sounds[i].sound, &level->sounds[sounds[i].recording]);
}
