#include "render/light/dark_tones.h"

Rgb dark_tones_colour(const Lighting *lighting, DarkTone tone)
{
    /* The stock palette is dark only in its greys. With 16 colours the dark is blue and black. */
    static const struct {
        Rgb level_made, stock, few;
    } colours[DARK_TONE_COUNT] = {
        [DARK_TONE_CEILING] = {0x070910, 0x080808, 0x000000},
        [DARK_TONE_FLOOR] = {0x161C2C, 0x121212, 0x000000},
        [DARK_TONE_WATER] = {0x0C2C40, 0x005F5F, 0x004848},
        [DARK_TONE_SPILT_OIL] = {0x2C3410, 0x005F00, 0x004800},
        [DARK_TONE_GRAVEL] = {0x3C4050, 0x3A3A3A, 0x505050},
        [DARK_TONE_FAR_SHADED_WALL] = {0x1C2438, 0x1C1C1C, 0x000058},
        [DARK_TONE_FAR_WALL] = {0x232D44, 0x262626, 0x000090},
        [DARK_TONE_SHADED_WALL] = {0x28334C, 0x262626, 0x000090},
        [DARK_TONE_WALL] = {0x33405E, 0x303030, 0x0000C8},
        [DARK_TONE_JOINT] = {0x1C2438, 0x121212, 0x000000},
        [DARK_TONE_EDGE] = {0x6878A4, 0x767676, 0x909090},
        [DARK_TONE_DOOR] = {0x4A5A80, 0x00005F, 0x006868},
        [DARK_TONE_PROP] = {0x44526E, 0x4E4E4E, 0x505050},
        [DARK_TONE_ITEM] = {0x7888B0, 0x808080, 0x909090},
        [DARK_TONE_HEALTH] = {0xB03848, 0xD70000, 0xC80000},
        [DARK_TONE_SHOT] = {0x909498, 0x949494, 0x909090},
        [DARK_TONE_OIL] = {0x489848, 0x5FAF5F, 0x00C800},
        [DARK_TONE_KEY] = {0xE4E4E4, 0xE4E4E4, 0xFFFFFF},
        [DARK_TONE_TREASURE] = {0xC8B030, 0xD7AF00, 0xFFFF00},
        [DARK_TONE_WEAPON] = {0x30A0B0, 0x00AFAF, 0x00C8C8},
        [DARK_TONE_LENS] = {0x9860D0, 0x875FD7, 0xC800C8},
        [DARK_TONE_LAMP] = {0x94743C, 0x875F00, 0x909000},
        [DARK_TONE_OPPONENT] = {0x000000, 0x000000, 0x282828},
        [DARK_TONE_WARD] = {0x5F5FAF, 0x5F5FAF, 0x909090},
    };

    if (lighting->has_few_colours)
        return colours[tone].few;
    return lighting->is_white ? colours[tone].stock : colours[tone].level_made;
}

DarkTone dark_tones_of_wall(const Slice *wall)
{
    static const float far_distance = 7;
    const bool is_shaded = lighting_face_shade(wall->hit.face) < RGB_WHOLE;

    if (wall->distance > far_distance)
        return is_shaded ? DARK_TONE_FAR_SHADED_WALL : DARK_TONE_FAR_WALL;
    return is_shaded ? DARK_TONE_SHADED_WALL : DARK_TONE_WALL;
}

/* By what it gives, so that an item which a rule set changes or adds has the right tone. */
static DarkTone tone_of_item(const ItemDef *item)
{
    const struct {
        bool applies;
        DarkTone tone;
    } uses[] = {{item->opens_lock != LOCK_NONE, DARK_TONE_KEY},
                {item->gives_lens, DARK_TONE_LENS},
                {item->gives_weapon, DARK_TONE_WEAPON},
                {item->health > 0, DARK_TONE_HEALTH},
                {item->oil > 0, DARK_TONE_OIL},
                {item->ammo > 0, DARK_TONE_SHOT}};

    for (int i = 0; i < COUNT_OF(uses); i++) {
        if (uses[i].applies)
            return uses[i].tone;
    }
    return DARK_TONE_TREASURE;
}

DarkTone dark_tones_of_sprite(const Sprite *sprite)
{
    static const DarkTone tones[] = {[SPRITE_DECOR] = DARK_TONE_SHADED_WALL,
                                     [SPRITE_PROP] = DARK_TONE_PROP,
                                     [SPRITE_ITEM] = DARK_TONE_ITEM,
                                     [SPRITE_OPPONENT] = DARK_TONE_OPPONENT};

    if (sprite->ward == WARD_UP)
        return DARK_TONE_WARD;
    if (sprite->item != NULL)
        return tone_of_item(sprite->item);
    if (sprite->is_lamp)
        return DARK_TONE_LAMP;
    return sprite->is_ghostly ? DARK_TONE_PROP : tones[sprite->role];
}
