#include "level/wolf/wolf_codes.h"

enum { DEAD_GUARD = 124, WARM = 0x584828, COOL = 0x405040 };

static const WolfProp props[] = {
    {23, NULL},
    {24, "barrel", true},
    {25, "table", true},
    {26, "brazier", true, WARM},
    {27, "lantern", false, WARM},
    {28, "chains", true},
    {30, "pillar", true},
    {31, "statue", true},
    {32, "bones"},
    {33, "well", true},
    {34, "urn", true},
    {35, "urn", true},
    {36, "table", true},
    {37, "lantern-green", false, COOL},
    {38, "chains"},
    {39, "statue", true},
    {40, "chains", true},
    {41, "chains", true},
    {42, "bones"},
    {45, "sarcophagus", true},
    {46, NULL},
    {58, "barrel", true},
    {59, "well", true},
    {60, "well", true},
    {62, "statue", true},
    {63, "statue", true},
    {64, "bones"},
    {65, "bones"},
    {66, "bones"},
    {67, "chains"},
    {68, "anvil", true},
    {69, "pillar", true},
    {70, NULL},
    {DEAD_GUARD, "sentry-dead"},
};

/* Where a code is listed twice, the first says what it is; where a kind is, how it looks. */
static const struct {
    int code;
    ItemKind kind;
} items[] = {
    {29, ITEM_CRUST}, {43, ITEM_GOLD_KEY}, {44, ITEM_SILVER_KEY}, {47, ITEM_STEW},
    {48, ITEM_TONIC}, {49, ITEM_POWDER},   {49, ITEM_POUCH},      {50, ITEM_REPEATER},
    {51, ITEM_ORGAN}, {52, ITEM_COINS},    {53, ITEM_CHALICE},    {54, ITEM_COFFER},
    {55, ITEM_CROWN}, {56, ITEM_FLAME},    {57, ITEM_DREGS},      {61, ITEM_DREGS},
};

enum { TIERS = 3 };

/* At each tier of skill: four codes that stand, then four that patrol. */
static const struct {
    EnemyKind kind;
    int firsts[TIERS];
} troops[] = {
    {ENEMY_SENTRY, {108, 144, 180}}, {ENEMY_WRAITH, {116, 152, 188}},
    {ENEMY_WARDEN, {126, 162, 198}}, {ENEMY_HOUND, {134, 170, 206}},
    {ENEMY_STOKER, {216, 234, 252}},
};

static const struct {
    int code;
    EnemyKind kind;
    bool is_final;
} singles[] = {
    {160, ENEMY_STOKER},          {178, ENEMY_CASTELLAN, true}, {179, ENEMY_CASTELLAN, true},
    {196, ENEMY_CASTELLAN, true}, {197, ENEMY_CASTELLAN},       {214, ENEMY_CASTELLAN},
    {215, ENEMY_CASTELLAN, true},
};

const WolfProp *wolf_prop(int code)
{
    for (int i = 0; i < COUNT_OF(props); i++) {
        if (props[i].code == code)
            return &props[i];
    }
    return NULL;
}

bool wolf_item(int code, ItemKind *kind)
{
    for (int i = 0; i < COUNT_OF(items); i++) {
        if (items[i].code == code) {
            *kind = items[i].kind;
            return true;
        }
    }
    return false;
}

int wolf_item_code(ItemKind kind)
{
    int i = 0;

    while (i + 1 < COUNT_OF(items) && items[i].kind != kind)
        i++;
    return items[i].code;
}

int wolf_object_sprite(int code)
{
    enum { FIRST_STATIC_SPRITE = 2, DEAD_GUARD_SPRITE = 95 };

    return code == DEAD_GUARD ? DEAD_GUARD_SPRITE : code - WOLF_FIRST_STATIC + FIRST_STATIC_SPRITE;
}

bool wolf_enemy(int code, WolfEnemy *enemy)
{
    static const Compass facings[COMPASS_COUNT] = {EAST, NORTH, WEST, SOUTH};
    static const int min_skills[TIERS] = {SKILL_MIN, SKILL_MAX - 1, SKILL_MAX};

    for (int i = 0; i < COUNT_OF(singles); i++) {
        if (singles[i].code == code) {
            *enemy = (WolfEnemy){{.kind = singles[i].kind, STANCE_AMBUSH, SOUTH, SKILL_MIN},
                                 singles[i].is_final};
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(troops) * TIERS; i++) {
        const int offset = code - troops[i / TIERS].firsts[i % TIERS];

        if (offset >= 0 && offset < 2 * COMPASS_COUNT) {
            *enemy = (WolfEnemy){{.kind = troops[i / TIERS].kind,
                                  .stance = offset < COMPASS_COUNT ? STANCE_STAND : STANCE_PATROL,
                                  .facing = facings[offset % COMPASS_COUNT],
                                  .min_skill = min_skills[i % TIERS]}};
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
