#include "game/rules.h"

#include "game/game_state.h"

#define SPEED(hundredths_per_second) FIXED_RATIO(hundredths_per_second, 100 * GAME_TICKS_PER_SECOND)

const WeaponDef weapons[WEAPON_COUNT] = {
    [WEAPON_POLE] = {"Pole", 18, false},
    [WEAPON_PISTOL] = {"Pistol", 17, true},
    [WEAPON_REPEATER] = {"Repeater", 9, true},
    [WEAPON_ORGAN] = {"Organ gun", 4, true},
};

/* No wind-up is under 0.4 s, which leaves time to react after 100 ms of lag. */
const EnemyDef enemy_defs[ENEMY_COUNT] = {
    [ENEMY_SENTRY] = {.title = "Sentry",
                      .health = {25, 25, 25, 25},
                      .points = 100,
                      .drop = ITEM_POUCH,
                      .patrol_speed = SPEED(55),
                      .chase_speed = SPEED(150),
                      .reaction = 46,
                      .keeps = 2,
                      .opens_doors = true,
                      .attack = ATTACK_BULLETS,
                      .wind_up = 32,
                      .shots = 1,
                      .shot_gap = 14,
                      .flinches = true},
    [ENEMY_HOUND] = {.title = "Hound",
                     .health = {1, 1, 1, 1},
                     .points = 200,
                     .drop = NO_DROP,
                     .patrol_speed = SPEED(140),
                     .chase_speed = SPEED(290),
                     .reaction = 23,
                     .attack = ATTACK_BITE,
                     .wind_up = 20,
                     .shots = 1,
                     .shot_gap = 16,
                     .flinches = true},
    [ENEMY_WARDEN] = {.title = "Warden",
                      .health = {100, 100, 100, 100},
                      .points = 500,
                      .drop = ITEM_REPEATER,
                      .patrol_speed = SPEED(55),
                      .chase_speed = SPEED(190),
                      .reaction = 31,
                      .opens_doors = true,
                      .attack = ATTACK_BULLETS,
                      .wind_up = 32,
                      .shots = 4,
                      .shot_gap = 14,
                      .marksman = true,
                      .flinches = true},
    [ENEMY_WRAITH] = {.title = "Wraith",
                      .health = {50, 50, 50, 50},
                      .points = 400,
                      .drop = ITEM_POUCH,
                      .patrol_speed = SPEED(55),
                      .chase_speed = SPEED(240),
                      .reaction = 2,
                      .keeps = 2,
                      .weaves = true,
                      .opens_doors = true,
                      .attack = ATTACK_BULLETS,
                      .wind_up = 22,
                      .shots = 1,
                      .shot_gap = 10,
                      .flinches = true},
    [ENEMY_STOKER] = {.title = "Stoker",
                      .health = {45, 55, 55, 65},
                      .points = 700,
                      .drop = ITEM_POUCH,
                      .patrol_speed = SPEED(55),
                      .chase_speed = SPEED(150),
                      .reaction = 31,
                      .keeps = 5,
                      .opens_doors = true,
                      .attack = ATTACK_FIREBALLS,
                      .wind_up = 25,
                      .shots = 2,
                      .shot_gap = 18,
                      .flinches = true},
    [ENEMY_CASTELLAN] = {.title = "The Castellan",
                         .health = {850, 950, 1050, 1200},
                         .points = 5000,
                         .drop = ITEM_GOLD_KEY,
                         .patrol_speed = SPEED(55),
                         .chase_speed = SPEED(150),
                         .reaction = 1,
                         .keeps = 3,
                         .opens_doors = true,
                         .attack = ATTACK_EITHER,
                         .wind_up = 36,
                         .shots = 6,
                         .shot_gap = 8,
                         .marksman = true},
};

enum { WHEN_HURT = MAX_HEALTH - 1, WHEN_DYING = 10 };

const ItemDef item_defs[ITEM_COUNT] = {
    [ITEM_DREGS] = {"Dregs", .health = 1, .max_health = WHEN_DYING},
    [ITEM_CRUST] = {"A crust", .health = 4, .max_health = WHEN_HURT},
    [ITEM_STEW] = {"Stew", .health = 10, .max_health = WHEN_HURT},
    [ITEM_TONIC] = {"A tonic", .health = 25, .max_health = WHEN_HURT},
    [ITEM_POUCH] = {"A pouch of shot", .ammo = 4},
    [ITEM_POWDER] = {"Powder and shot", .ammo = 8},
    [ITEM_REPEATER] = {"The repeater", .ammo = 6, .weapon = WEAPON_REPEATER},
    [ITEM_ORGAN] = {"The organ gun", .ammo = 6, .weapon = WEAPON_ORGAN},
    [ITEM_GOLD_KEY] = {"The gold key"},
    [ITEM_SILVER_KEY] = {"The silver key"},
    [ITEM_COINS] = {"Coins", .points = 100},
    [ITEM_CHALICE] = {"A chalice", .points = 500},
    [ITEM_COFFER] = {"A coffer", .points = 1000},
    [ITEM_CROWN] = {"A crown", .points = 5000},
    [ITEM_FLAME] = {"A living flame", .health = MAX_HEALTH, .ammo = 25, .lives = 1},
};

const SkillDef *skill_def(int skill)
{
    static const SkillDef skills[SKILL_MAX] = {
        {"Candle", 25}, {"Lantern", 50}, {"Torch", 75}, {"Pyre", 100}};

    return &skills[skill - SKILL_MIN];
}
