#include "formats/wolf/wolf_codes.h"

#include <assert.h>

enum { DEAD_GUARD = 124, WARM_LIGHT = 0x584828, COOL_LIGHT = 0x405040 };

static const WolfProp props[] = {
    {.code = 23, .fallback = NULL},
    {.code = 24, .fallback = "barrel", .blocks = true},
    {.code = 25, .fallback = "table", .blocks = true},
    {.code = 26, .fallback = "brazier", .blocks = true, .light = WARM_LIGHT},
    {.code = 27, .fallback = "lantern", .light = WARM_LIGHT},
    {.code = 28, .fallback = "chains", .blocks = true},
    {.code = 30, .fallback = "pillar", .blocks = true},
    {.code = 31, .fallback = "statue", .blocks = true},
    {.code = 32, .fallback = "bones"},
    {.code = 33, .fallback = "well", .blocks = true},
    {.code = 34, .fallback = "urn", .blocks = true},
    {.code = 35, .fallback = "urn", .blocks = true},
    {.code = 36, .fallback = "table", .blocks = true},
    {.code = 37, .fallback = "lantern-green", .light = COOL_LIGHT},
    {.code = 38, .fallback = "chains"},
    {.code = 39, .fallback = "statue", .blocks = true},
    {.code = 40, .fallback = "chains", .blocks = true},
    {.code = 41, .fallback = "chains", .blocks = true},
    {.code = 42, .fallback = "bones"},
    {.code = 45, .fallback = "sarcophagus", .blocks = true},
    {.code = 46, .fallback = NULL},
    {.code = 58, .fallback = "barrel", .blocks = true},
    {.code = 59, .fallback = "well", .blocks = true},
    {.code = 60, .fallback = "well", .blocks = true},
    {.code = 62, .fallback = "statue", .blocks = true},
    {.code = 63, .fallback = "statue", .blocks = true},
    {.code = 64, .fallback = "bones"},
    {.code = 65, .fallback = "bones"},
    {.code = 66, .fallback = "bones"},
    {.code = 67, .fallback = "chains"},
    {.code = 68, .fallback = "anvil", .blocks = true},
    {.code = 69, .fallback = "pillar", .blocks = true},
    {.code = 70, .fallback = NULL},
    {.code = DEAD_GUARD, .fallback = "sentry-dead"},
};

/* A code is read as its first row, and a kind is drawn with the sprite of its first row. */
static const struct {
    int code;
    ItemKind kind;
} items[] = {
    {.code = 29, .kind = ITEM_CRUST},      {.code = 43, .kind = ITEM_GOLD_KEY},
    {.code = 44, .kind = ITEM_SILVER_KEY}, {.code = 47, .kind = ITEM_STEW},
    {.code = 48, .kind = ITEM_TONIC},      {.code = 49, .kind = ITEM_POWDER},
    {.code = 49, .kind = ITEM_POUCH},      {.code = 50, .kind = ITEM_REPEATER},
    {.code = 51, .kind = ITEM_ORGAN},      {.code = 52, .kind = ITEM_COINS},
    {.code = 53, .kind = ITEM_CHALICE},    {.code = 54, .kind = ITEM_COFFER},
    {.code = 55, .kind = ITEM_CROWN},      {.code = 56, .kind = ITEM_FLAME},
    {.code = 57, .kind = ITEM_DREGS},      {.code = 61, .kind = ITEM_DREGS},
};

/* Codes come in three sets: for every skill, for the two highest, and for the highest. */
enum { SKILL_TIERS = 3 };

/* Enemies with eight codes in each tier: four facings that stand, then four that patrol. */
static const struct {
    EnemyKind kind;
    int first_codes[SKILL_TIERS];
} regulars[] = {
    {.kind = ENEMY_SENTRY, .first_codes = {108, 144, 180}},
    {.kind = ENEMY_WRAITH, .first_codes = {116, 152, 188}},
    {.kind = ENEMY_WARDEN, .first_codes = {126, 162, 198}},
    {.kind = ENEMY_HOUND, .first_codes = {134, 170, 206}},
    {.kind = ENEMY_STOKER, .first_codes = {216, 234, 252}},
};

/* Enemies with one code, which wait in ambush at every skill. */
static const struct {
    int code;
    EnemyKind kind;
    bool is_final;
} bosses[] = {
    {.code = 160, .kind = ENEMY_STOKER},
    {.code = 178, .kind = ENEMY_CASTELLAN, .is_final = true},
    {.code = 179, .kind = ENEMY_CASTELLAN, .is_final = true},
    {.code = 196, .kind = ENEMY_CASTELLAN, .is_final = true},
    {.code = 197, .kind = ENEMY_CASTELLAN},
    {.code = 214, .kind = ENEMY_CASTELLAN},
    {.code = 215, .kind = ENEMY_CASTELLAN, .is_final = true},
};

const WolfProp *wolf_find_prop(int code)
{
    for (int i = 0; i < COUNT_OF(props); i++) {
        if (props[i].code == code)
            return &props[i];
    }
    return NULL;
}

ItemKind wolf_find_item(int code)
{
    for (int i = 0; i < COUNT_OF(items); i++) {
        if (items[i].code == code)
            return items[i].kind;
    }
    return ITEM_COUNT;
}

int wolf_item_sprite(ItemKind kind)
{
    for (int i = 0; i < COUNT_OF(items); i++) {
        if (items[i].kind == kind)
            return wolf_object_sprite(items[i].code);
    }
    return 0;
}

int wolf_object_sprite(int code)
{
    enum { FIRST_STATIC_SPRITE = 2, DEAD_GUARD_SPRITE = 95 };

    return code == DEAD_GUARD ? DEAD_GUARD_SPRITE : code - WOLF_FIRST_STATIC + FIRST_STATIC_SPRITE;
}

bool wolf_find_enemy(int code, WolfEnemy *enemy)
{
    static const Compass facings[COMPASS_COUNT] = {EAST, NORTH, WEST, SOUTH};
    static const int min_skills[SKILL_TIERS] = {MIN_SKILL, MAX_SKILL - 1, MAX_SKILL};

    for (int i = 0; i < COUNT_OF(bosses); i++) {
        if (bosses[i].code == code) {
            *enemy = (WolfEnemy){.enemy_spawn = {.kind = bosses[i].kind,
                                                 .stance = STANCE_AMBUSH,
                                                 .facing = SOUTH,
                                                 .min_skill = MIN_SKILL},
                                 .is_final = bosses[i].is_final};
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(regulars) * SKILL_TIERS; i++) {
        const int offset = code - regulars[i / SKILL_TIERS].first_codes[i % SKILL_TIERS];

        if (offset >= 0 && offset < 2 * COMPASS_COUNT) {
            *enemy = (WolfEnemy){
                .enemy_spawn = {.kind = regulars[i / SKILL_TIERS].kind,
                                .stance = offset < COMPASS_COUNT ? STANCE_STAND : STANCE_PATROL,
                                .facing = facings[offset % COMPASS_COUNT],
                                .min_skill = min_skills[i % SKILL_TIERS]}};
            return true;
        }
    }
    return false;
}

const char *wolf_wall_fallback(int code)
{
    /* By code, from 1. Higher codes go round again. */
    static const char *const walls[] = {
        "stone",        "stone",        "stone-crest",  "stone-window",   "slate-bars",
        "stone-crest",  "slate-skulls", "slate",        "slate",          "wood-books",
        "wood-books",   "wood",         "copper-gears", "copper",         "copper",
        "stone-window", "brick",        "brick-banner", "basalt-crystal", "brick-banner",
        "copper",       "copper",       "wood",         "moss",           "basalt-lava",
        "moss",         "basalt",       "slate-niche"};

    assert(code >= 1);
    return walls[(code - 1) % COUNT_OF(walls)];
}

const char *wolf_sprite_fallback(int sprite)
{
    for (int i = 0; i < COUNT_OF(props); i++) {
        if (wolf_object_sprite(props[i].code) == sprite && props[i].fallback != NULL)
            return props[i].fallback;
    }
    return "bones";
}
