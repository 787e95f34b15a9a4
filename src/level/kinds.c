#include "level/kinds.h"

#include <assert.h>

/* Defines the function that lists the names of a table's rows. */
#define DEFINE_NAMES(function, table, count)                             \
    static_assert(COUNT_OF(table) == (count), "every kind needs a row"); \
    const char *const *function(void)                                    \
    {                                                                    \
        static const char *names[(count) + 1];                           \
        for (int kind = 0; kind < (count); kind++)                       \
            names[kind] = (table)[kind].name;                            \
        return names;                                                    \
    }

const EnemyInfo enemy_info[] = {
    [ENEMY_SENTRY] = {"sentry", "Sentry", "sentry", ALERT_SOUND_SHOUT, 100, 35},
    [ENEMY_HOUND] = {"hound", "Hound", "hound", ALERT_SOUND_BARK, 100, 66},
    [ENEMY_WARDEN] = {"warden", "Warden", "warden", ALERT_SOUND_SHOUT, 85, 22},
    [ENEMY_WRAITH] = {"wraith", "Wraith", "wraith", ALERT_SOUND_SHOUT, 135, 22},
    [ENEMY_STOKER] = {"stoker", "Stoker", "stoker", ALERT_SOUND_SHOUT, 70, 28},
    [ENEMY_CASTELLAN] = {"castellan", "The Castellan", "castellan", ALERT_SOUND_SHOUT, 55, 23},
};
DEFINE_NAMES(enemy_names, enemy_info, ENEMY_COUNT)

const WeaponInfo weapon_info[] = {
    [WEAPON_POLE] = {"pole", "Pole", "hand-pole", ATTACK_SOUND_SWING},
    [WEAPON_PISTOL] = {"pistol", "Pistol", "hand-pistol", ATTACK_SOUND_SINGLE_SHOT},
    [WEAPON_REPEATER] = {"repeater", "Repeater", "hand-repeater", ATTACK_SOUND_RAPID_SHOT},
    [WEAPON_ORGAN] = {"organ", "Organ gun", "hand-organ", ATTACK_SOUND_VOLLEY},
};
DEFINE_NAMES(weapon_names, weapon_info, WEAPON_COUNT)

const ItemInfo item_info[] = {
    [ITEM_DREGS] = {"dregs", "Dregs", "item-dregs"},
    [ITEM_CRUST] = {"crust", "A crust", "item-crust"},
    [ITEM_STEW] = {"stew", "Stew", "item-stew"},
    [ITEM_TONIC] = {"tonic", "A tonic", "item-tonic"},
    [ITEM_POUCH] = {"pouch", "A pouch of shot", "item-pouch"},
    [ITEM_POWDER] = {"powder", "Powder and shot", "item-powder"},
    [ITEM_REPEATER] = {"repeater", "The repeater", "item-repeater"},
    [ITEM_ORGAN] = {"organ", "The organ gun", "item-organ"},
    [ITEM_GOLD_KEY] = {"key-gold", "The gold key", "key-gold"},
    [ITEM_SILVER_KEY] = {"key-silver", "The silver key", "key-silver"},
    [ITEM_COINS] = {"coins", "Coins", "item-coins"},
    [ITEM_CHALICE] = {"chalice", "A chalice", "item-chalice"},
    [ITEM_COFFER] = {"coffer", "A coffer", "item-coffer"},
    [ITEM_CROWN] = {"crown", "A crown", "item-crown"},
    [ITEM_FLAME] = {"flame", "A living flame", "item-flame"},
    [ITEM_OIL] = {"oil", "Oil, for two lamps, flares or pools", "item-oil"},
    [ITEM_LENS] = {"lens", "A lens", "item-lens"},
};
DEFINE_NAMES(item_names, item_info, ITEM_COUNT)

const LampInfo lamp_info[] = {
    [LAMP_SMALL] = {"small", "lamp-small", 0xFFB868, false},
    [LAMP_GREAT] = {"great", "lamp-great", 0xFFD08C, false},
    [LAMP_BRAZIER] = {"brazier", "lamp-brazier", 0xFF9048, false},
    [LAMP_HANGING] = {"hanging", "lamp-hanging", 0xFFC078, true},
};
DEFINE_NAMES(lamp_names, lamp_info, LAMP_KIND_COUNT)

const LensInfo lens_info[] = {
    [LENS_LONG_BEAM] = {"long-beam", "Bull's-eye lens", "your lantern lights five cells"},
    [LENS_STICKY_FLARES] = {"sticky-flares", "Pitch lens",
                            "flares stick to enemies, and burn them"},
    [LENS_HEALING_LAMPS] = {"healing-lamps", "Hearth lens", "each new lamp heals you"},
    [LENS_FREE_LAMPS] = {"free-lamps", "Miser's lens", "lamps need no oil"},
    [LENS_NIGHT_SIGHT] = {"night-sight", "Cat's-eye lens", "the dark does not soften your blows"},
    [LENS_NO_FLASH] = {"no-flash", "Smoked lens",
                       "your shots do not show you, and are half as loud"},
    [LENS_BURNING_LAMPS] = {"burning-lamps", "Burning glass",
                            "a lamp burns the enemies near it as it lights"},
    [LENS_FAST_RELOAD] = {"fast-reload", "Quicksilver lens", "weapons are ready a quarter sooner"},
    [LENS_SHIELDING_LAMPS] = {"shielding-lamps", "Warding lens",
                              "wounds are halved by a lamp that you lit"},
    [LENS_HEAVY_POLE] = {"heavy-pole", "Iron lens", "your pole hits harder than a pistol"},
    [LENS_WIDE_SHOT] = {"wide-shot", "Prism", "the pistol hits everyone in front of you"},
    [LENS_RAMMING_SHOT] = {"ramming-shot", "Ram's-eye lens",
                           "the pistol throws enemies back, and off ledges"},
    [LENS_PIERCING_SHOT] = {"piercing-shot", "Diamond lens",
                            "shot breaks shields, and goes through armour"},
    [LENS_FIREPROOF] = {"fireproof", "Salamander lens",
                        "you walk in fire, and fireballs hurt half as much"},
    [LENS_WILDFIRE] = {"wildfire", "Naphtha lens", "oil spreads twice as far, and kills quickly"},
    [LENS_STEALTH] = {"stealth", "Moth lens", "they hardly see or hear you, and die unaware"},
    [LENS_USEFUL_TREASURE] = {"useful-treasure", "Magpie lens",
                              "treasure heals you, and gives shot"},
    [LENS_HEALING_POUCHES] = {"healing-pouches", "Leech lens", "what the dead drop heals you"},
    [LENS_LONG_FLARES] = {"long-flares", "Comet lens",
                          "a flare lights a whole room for half a minute"},
    [LENS_SLOW_AIM] = {"slow-aim", "Hourglass lens", "enemies are slow to take aim"},
    [LENS_STAGGER] = {"stagger", "Hammer lens", "a wound in the light staggers for a second"},
};
DEFINE_NAMES(lens_names, lens_info, LENS_COUNT)

const ModeInfo mode_info[] = {
    [GAME_SOLO] = {"alone", NULL, NULL},
    [GAME_COOP] = {"co-op", "co-op in the keep", NULL},
    [GAME_DEATHMATCH] = {"deathmatch", "a deathmatch", "arenas"},
};
DEFINE_NAMES(mode_names, mode_info, GAME_MODE_COUNT)

const char *const skill_names[] = {"Candle", "Lantern", "Torch", "Pyre", NULL};

const char *const lock_names[] = {[LOCK_NONE] = "none",
                                  [LOCK_GOLD] = "gold",
                                  [LOCK_SILVER] = "silver",
                                  [LOCK_SHADOW] = "shadow",
                                  [LOCK_COUNT] = NULL};

const char *const stance_names[] = {
    [STANCE_STAND] = "stand", [STANCE_PATROL] = "patrol",   [STANCE_AMBUSH] = "ambush",
    [STANCE_SLEEP] = "sleep", [STANCE_RESERVE] = "reserve", [STANCE_COUNT] = NULL};

const char *const hazard_names[] = {[HAZARD_NONE] = "none",
                                    [HAZARD_WATER] = "water",
                                    [HAZARD_LAVA] = "lava",
                                    [HAZARD_COUNT] = NULL};

const char *const footing_names[] = {[FOOTING_PLAIN] = "plain",
                                     [FOOTING_SOFT] = "soft",
                                     [FOOTING_LOUD] = "loud",
                                     [FOOTING_COUNT] = NULL};

const char *const music_names[] = {
    [MUSIC_KEEP] = "keep",       [MUSIC_CRYPT] = "crypt",     [MUSIC_FORGE] = "forge",
    [MUSIC_BOSS] = "boss",       [MUSIC_KENNELS] = "kennels", [MUSIC_GALLERY] = "gallery",
    [MUSIC_CISTERN] = "cistern", [MUSIC_NAVE] = "nave",       [MUSIC_DAWN] = "dawn",
    [MUSIC_COUNT] = NULL};
