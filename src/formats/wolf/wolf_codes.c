#include "formats/wolf/wolf_codes.h"

#include <assert.h>
#include <string.h>

enum { DEAD_GUARD = 124, WARM_LIGHT = 0x584828, COOL_LIGHT = 0x405040, RED_LIGHT = 0x582420 };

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

/* Where Spear of Destiny differs. */
static const WolfProp spear_props[] = {
    {.code = 38, .fallback = "bones", .blocks = true},
    {.code = 63, .fallback = "lantern", .light = RED_LIGHT},
    {.code = 67, .fallback = "bones", .blocks = true},
    {.code = 71, .fallback = "pillar", .blocks = true},
    {.code = 73, .fallback = "sarcophagus", .blocks = true},
    {.code = WOLF_THE_SPEAR, .fallback = "lantern", .light = WARM_LIGHT},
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

/* Hitler walks in his armour, and is seen without it as he dies. */
static const WolfBoss bosses[] = {
    {WOLF_3D, 214, NULL, NULL, ENEMY_CASTELLAN, false, 0, 0, 0, 0, 0},
    {WOLF_3D, 196, "schabbs", "Doctor Schabbs", ENEMY_CASTELLAN, true, 307, 312, 313, 315, 316},
    {WOLF_3D, 160, "fake-hitler", "False Hitler", ENEMY_STOKER, false, 321, 325, 328, 331, 333},
    {WOLF_3D, 178, "hitler", "Hitler", ENEMY_CASTELLAN, true, 334, 339, 343, 356, 352},
    {WOLF_3D, 215, "giftmacher", "Otto Giftmacher", ENEMY_CASTELLAN, true, 360, 365, 366, 368, 369},
    {WOLF_3D, 197, "gretel", "Gretel Grosse", ENEMY_CASTELLAN, false, 385, 390, 393, 395, 392},
    {WOLF_3D, 179, "fettgesicht", "Fettgesicht", ENEMY_CASTELLAN, true, 396, 402, 404, 406, 407},
    {WOLF_SPEAR, 125, "trans", "Trans Grosse", ENEMY_CASTELLAN, false, 326, 331, 334, 336, 333},
    {WOLF_SPEAR, 143, "wilhelm", "Barnacle Wilhelm", ENEMY_CASTELLAN, false, 337, 343, 345, 347,
     348},
    {WOLF_SPEAR, 142, "ubermutant", "The Ubermutant", ENEMY_CASTELLAN, false, 349, 354, 357, 359,
     361},
    {WOLF_SPEAR, 161, "death-knight", "The Death Knight", ENEMY_CASTELLAN, false, 362, 368, 370,
     373, 376},
    {WOLF_SPEAR, 106, "spectre", "Spectre", ENEMY_WRAITH, false, 377, 377, 382, 383, 384},
    {WOLF_SPEAR, 107, "angel", "The Angel of Death", ENEMY_CASTELLAN, true, 385, 390, 393, 397,
     400},
};

const WolfProp *wolf_find_prop(WolfGame game, int code)
{
    for (int i = 0; i < COUNT_OF(spear_props) && game == WOLF_SPEAR; i++) {
        if (spear_props[i].code == code)
            return &spear_props[i];
    }
    for (int i = 0; i < COUNT_OF(props); i++) {
        if (props[i].code == code)
            return &props[i];
    }
    return NULL;
}

const WolfBoss *wolf_find_boss(WolfGame game, int code)
{
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        if (bosses[i].game == game && bosses[i].code == code)
            return &bosses[i];
    }
    return NULL;
}

const WolfBoss *wolf_find_boss_of_art(const char *name)
{
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        if (bosses[i].name != NULL && strncmp(name, bosses[i].name, strlen(bosses[i].name)) == 0)
            return &bosses[i];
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

bool wolf_find_enemy(int code, EnemySpawn *spawn)
{
    static const Compass facings[COMPASS_COUNT] = {EAST, NORTH, WEST, SOUTH};
    static const int min_skills[SKILL_TIERS] = {MIN_SKILL, MAX_SKILL - 1, MAX_SKILL};

    for (int i = 0; i < COUNT_OF(regulars) * SKILL_TIERS; i++) {
        const int offset = code - regulars[i / SKILL_TIERS].first_codes[i % SKILL_TIERS];

        if (offset >= 0 && offset < 2 * COMPASS_COUNT) {
            *spawn = (EnemySpawn){.kind = regulars[i / SKILL_TIERS].kind,
                                  .stance = offset < COMPASS_COUNT ? STANCE_STAND : STANCE_PATROL,
                                  .facing = facings[offset % COMPASS_COUNT],
                                  .min_skill = min_skills[i % SKILL_TIERS]};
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
