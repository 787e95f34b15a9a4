#include "level/rules/rule_fields.h"

#include "base/string_append.h"

#include <string.h>

enum {
    MAX_DAMAGE = 10000,
    MAX_POINTS = 1000000,
    MAX_PERCENT = 400,
    MAX_TILES = 40,
    MAX_SPEED = 20, /* under half a tile in a tick, so that nothing passes through a wall */
    MAX_COUNT = 100,
    MAX_SEATS = 8,
    MAX_ROUND_SECONDS = 3600,
};

#define MEMBER(type, member) #member, offsetof(type, member), sizeof(((type *)NULL)->member)
#define RULE(type, member, ...)           \
    {                                     \
        MEMBER(type, member), __VA_ARGS__ \
    }
#define NUMBER(type, member, min, max) RULE(type, member, RULE_NUMBER, min, max, false, NULL)
#define TILES(type, member, min, max) RULE(type, member, RULE_TILES, min, max, false, NULL)
#define WORD(type, member, words) RULE(type, member, RULE_WORD, 0, 0, false, words)
#define FIXED_WORD(type, member, words) RULE(type, member, RULE_WORD, 0, 0, true, words)
#define FLAG(type, member) RULE(type, member, RULE_FLAG, 0, 0, false, flag_names)
#define FIXED_FLAG(type, member) RULE(type, member, RULE_FLAG, 0, 0, true, flag_names)

static const char *const *flag_names(void)
{
    static const char *const names[] = {[false] = "no", [true] = "yes", NULL};

    return names;
}

/* The other attacks come of habits. */
static const char *const *attack_names(void)
{
    static const char *const names[] = {[ATTACK_BULLETS] = "bullets",
                                        [ATTACK_FIREBALLS] = "fireballs",
                                        [ATTACK_BITE] = "bite",
                                        NULL};

    return names;
}

static const char *const *list_locks(void)
{
    return lock_names;
}

static const char *const *list_skills(void)
{
    return skill_names;
}

static const RuleField tuning_fields[] = {
    WORD(RuleSet, start_weapon, weapon_names),
    RULE(RuleSet, start_spare_weapons, RULE_WORDS, 0, 0, false, weapon_names),
    NUMBER(RuleSet, start_ammo, 0, MAX_AMMO),
    NUMBER(RuleSet, start_oil, 0, MAX_OIL),
    NUMBER(RuleSet, start_lives, 1, MAX_LIVES),
    NUMBER(RuleSet, max_ammo, 1, MAX_AMMO),
    NUMBER(RuleSet, max_oil, 1, MAX_OIL),
    NUMBER(RuleSet, shield_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, flash_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, lava_damage, 0, MAX_DAMAGE),
    NUMBER(RuleSet, door_open_ticks, 1, RULES_MAX_TICKS),
    NUMBER(RuleSet, points_per_life, 1, MAX_POINTS),
    NUMBER(RuleSet, bonus_for_all, 0, MAX_POINTS),
    NUMBER(RuleSet, bonus_per_second, 0, MAX_DAMAGE),
    TILES(RuleSet, lantern_reach, 1, MAX_LIGHT_TILES),
    TILES(RuleSet, smothered_lantern_reach, 1, MAX_LIGHT_TILES),
    TILES(RuleSet, fixed_light_reach, 1, MAX_LIGHT_TILES),
    NUMBER(RuleSet, lantern_drying_ticks, 1, RULES_MAX_TICKS),
    NUMBER(RuleSet, smothered_burn_ticks, 0, RULES_MAX_TICKS),
    TILES(RuleSet, flare_reach, 1, MAX_LIGHT_TILES),
    NUMBER(RuleSet, flare_burn_ticks, 1, RULES_MAX_TICKS),
    NUMBER(RuleSet, flare_throw_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, flare_range_tiles, 1, MAX_TILES),
    TILES(RuleSet, dark_sight_range, 0, MAX_TILES),
    TILES(RuleSet, sleeping_sight_range, 0, MAX_TILES),
    TILES(RuleSet, pack_radius, 0, MAX_TILES),
    NUMBER(RuleSet, noise_steps, 0, MAX_TILES),
    NUMBER(RuleSet, dark_noise_steps, 0, MAX_TILES),
    NUMBER(RuleSet, sleeping_noise_steps, 0, MAX_TILES),
    NUMBER(RuleSet, search_ticks, 1, RULES_MAX_TICKS),
    NUMBER(RuleSet, reserve_search_ticks, 1, RULES_MAX_TICKS),
    NUMBER(RuleSet, safe_waking_steps, 0, MAX_TILES),
    NUMBER(RuleSet, suspicion_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, suspicion_percent, 0, 100),
    NUMBER(RuleSet, plain_walk_steps, 0, MAX_TILES),
    NUMBER(RuleSet, plain_run_steps, 0, MAX_TILES),
    NUMBER(RuleSet, loud_walk_steps, 0, MAX_TILES),
    NUMBER(RuleSet, loud_run_steps, 0, MAX_TILES),
    NUMBER(RuleSet, clatter_steps, 0, MAX_TILES),
    NUMBER(RuleSet, stone_range_tiles, 0, MAX_TILES),
    NUMBER(RuleSet, stone_throw_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, pour_tiles, 0, MAX_TILES),
    NUMBER(RuleSet, cask_tiles, 0, MAX_TILES),
    NUMBER(RuleSet, hanging_lamp_tiles, 0, MAX_TILES),
    NUMBER(RuleSet, cask_oil, 0, MAX_OIL),
    NUMBER(RuleSet, fire_burn_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, fire_spread_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, fire_damage_to_enemies, 0, MAX_DAMAGE),
    NUMBER(RuleSet, fire_damage_to_players, 0, MAX_DAMAGE),
    NUMBER(RuleSet, falling_lamp_damage, 0, MAX_DAMAGE),
    NUMBER(RuleSet, fall_damage, 0, MAX_DAMAGE),
    NUMBER(RuleSet, burst_push_tiles, 0, MAX_TILES),
    TILES(RuleSet, drop_kill_reach, 0, MAX_TILES),
    NUMBER(RuleSet, lift_ticks, 0, MAX_COUNT),
    NUMBER(RuleSet, lift_start_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, lift_return_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, unaware_damage_percent, 0, MAX_PERCENT),
    NUMBER(RuleSet, dark_damage_percent, 0, MAX_PERCENT),
    NUMBER(RuleSet, min_flinch_damage, 0, MAX_DAMAGE),
    NUMBER(RuleSet, flinch_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, reeling_ticks, 0, RULES_MAX_TICKS),
    TILES(RuleSet, bullet_half_width, 0, MAX_TILES),
    TILES(RuleSet, bite_reach, 1, MAX_TILES),
    NUMBER(RuleSet, fireball_damage, 0, MAX_DAMAGE),
    TILES(RuleSet, fireball_speed, 1, MAX_SPEED),
    NUMBER(RuleSet, snuff_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, fuse_ticks, 1, RULES_MAX_TICKS),
    TILES(RuleSet, burst_radius, 0, MAX_TILES),
    NUMBER(RuleSet, burst_damage_to_enemies, 0, MAX_DAMAGE),
    NUMBER(RuleSet, burst_damage_to_players, 0, MAX_DAMAGE),
    NUMBER(RuleSet, arena_damage_percent, 0, MAX_PERCENT),
    NUMBER(RuleSet, arena_respawn_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, stamp_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, charge_damage, 0, MAX_DAMAGE),
    TILES(RuleSet, charge_speed, 1, MAX_SPEED),
    NUMBER(RuleSet, stun_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, tumblers, 1, MAX_TUMBLERS),
    NUMBER(RuleSet, min_fall_ticks, 1, RULES_MAX_TICKS),
    NUMBER(RuleSet, max_fall_ticks, 1, RULES_MAX_TICKS),
    NUMBER(RuleSet, early_ticks, 0, RULES_MAX_TICKS),
    NUMBER(RuleSet, late_ticks, 0, RULES_MAX_TICKS),
};

static const RuleField enemy_fields[] = {
    NUMBER(EnemyDef, health, 1, MAX_ENEMY_HEALTH),
    NUMBER(EnemyDef, points, 0, MAX_POINTS),
    WORD(EnemyDef, drop, item_names),
    TILES(EnemyDef, eye_height, 0, 1),
    TILES(EnemyDef, patrol_speed, 0, MAX_SPEED),
    TILES(EnemyDef, chase_speed, 0, MAX_SPEED),
    NUMBER(EnemyDef, max_reaction_ticks, 1, RULES_MAX_TICKS),
    NUMBER(EnemyDef, standoff_tiles, 0, MAX_TILES),
    WORD(EnemyDef, attack, attack_names),
    NUMBER(EnemyDef, attack_tiles, 0, MAX_TILES),
    NUMBER(EnemyDef, wind_up_ticks, 1, RULES_MAX_TICKS),
    NUMBER(EnemyDef, shots_per_attack, 1, MAX_COUNT),
    NUMBER(EnemyDef, ticks_per_shot, 1, RULES_MAX_TICKS),
    NUMBER(EnemyDef, rest_ticks, 0, RULES_MAX_TICKS),
    NUMBER(EnemyDef, damage, 0, MAX_DAMAGE),
    NUMBER(EnemyDef, smell_tiles, 0, MAX_TILES),
    NUMBER(EnemyDef, shield_blows, 0, MAX_COUNT),
    TILES(EnemyDef, light_reach, 0, MAX_LIGHT_TILES),
    FLAG(EnemyDef, shuns_lamps),
    FLAG(EnemyDef, snuffs_lamps),
    FLAG(EnemyDef, needs_light),
    FLAG(EnemyDef, mimics_statue),
    FLAG(EnemyDef, bursts),
    FLAG(EnemyDef, relights_lamps),
    FLAG(EnemyDef, shuns_fire),
    FLAG(EnemyDef, catches_fire),
    FLAG(EnemyDef, shuns_lifts),
    FLAG(EnemyDef, drops_item),
    FLAG(EnemyDef, opens_doors),
    FLAG(EnemyDef, weaves),
    FLAG(EnemyDef, wakes_pack),
    FLAG(EnemyDef, has_armour),
    FLAG(EnemyDef, flinches),
    FLAG(EnemyDef, is_boss),
};

static const RuleField weapon_fields[] = {
    NUMBER(WeaponDef, rank, 1, MAX_COUNT),
    NUMBER(WeaponDef, cooldown_ticks, 2, RULES_MAX_TICKS),
    TILES(WeaponDef, reach, 1, MAX_WEAPON_TILES),
    TILES(WeaponDef, spread, 0, 2),
    NUMBER(WeaponDef, damage, 1, MAX_DAMAGE),
    NUMBER(WeaponDef, armour_percent, 0, MAX_PERCENT),
    NUMBER(WeaponDef, rounds, 1, MAX_COUNT),
    NUMBER(WeaponDef, ammo, 0, MAX_AMMO),
    NUMBER(WeaponDef, push_tiles, 0, MAX_TILES),
    FLAG(WeaponDef, is_gun),
    FLAG(WeaponDef, hits_whole_cone),
    FLAG(WeaponDef, kills_unaware),
    FLAG(WeaponDef, breaks_shields),
};

static const RuleField item_fields[] = {
    NUMBER(ItemDef, health, 0, MAX_HEALTH),    NUMBER(ItemDef, ammo, 0, MAX_AMMO),
    NUMBER(ItemDef, oil, 0, MAX_OIL),          NUMBER(ItemDef, points, 0, MAX_POINTS),
    NUMBER(ItemDef, lives, 0, MAX_LIVES),      NUMBER(ItemDef, max_useful_health, 0, MAX_HEALTH),
    FIXED_WORD(ItemDef, weapon, weapon_names), FIXED_WORD(ItemDef, opens_lock, list_locks),
    FIXED_FLAG(ItemDef, gives_weapon),         FIXED_FLAG(ItemDef, gives_lens),
    FIXED_FLAG(ItemDef, is_treasure),
};

static const RuleField lamp_fields[] = {
    TILES(LampDef, reach, 1, MAX_LIGHT_TILES),
    TILES(LampDef, lighting_range, 1, MAX_LIGHT_TILES),
    NUMBER(LampDef, points, 0, MAX_POINTS),
    NUMBER(LampDef, smoke_ticks, 0, RULES_MAX_TICKS),
    FLAG(LampDef, needs_oil),
    FLAG(LampDef, needs_intent),
    FLAG(LampDef, can_be_snuffed),
};

static const RuleField lens_fields[] = {
    NUMBER(LensDef, amount, 0, 100),
    TILES(LensDef, reach, 0, MAX_LIGHT_TILES),
    FLAG(LensDef, is_offered),
    RULE(LensDef, changes, RULE_CHANGES, 0, 0, true, NULL),
};

static const RuleField skill_fields[] = {
    NUMBER(SkillDef, damage_percent, 1, MAX_PERCENT),
    NUMBER(SkillDef, rest_percent, 1, MAX_PERCENT),
    FLAG(SkillDef, spares_last_life),
};

static const RuleField mode_fields[] = {
    NUMBER(ModeDef, extra_ammo, 0, MAX_AMMO),
    NUMBER(ModeDef, respawn_ticks, 0, RULES_MAX_TICKS),
    NUMBER(ModeDef, fallen_ticks, 0, RULES_MAX_TICKS),
    NUMBER(ModeDef, lamp_hold_ticks, 0, RULES_MAX_TICKS),
    NUMBER(ModeDef, frags_to_win, 0, MAX_COUNT),
    NUMBER(ModeDef, round_seconds, 0, MAX_ROUND_SECONDS),
    NUMBER(ModeDef, min_players, 0, MAX_SEATS),
    FLAG(ModeDef, is_shared),
    FLAG(ModeDef, players_fight),
    FLAG(ModeDef, has_exits),
    FLAG(ModeDef, keeps_inventory),
};

const RuleTable rule_tunings = {NULL, 0, 0, tuning_fields, COUNT_OF(tuning_fields), false};

const char *const rule_table_names[] = {"enemy", "weapon", "item", "lamp",
                                        "lens",  "skill",  "mode", NULL};

const RuleTable rule_tables[] = {
    {enemy_names, offsetof(RuleSet, enemies), sizeof(EnemyDef), enemy_fields,
     COUNT_OF(enemy_fields), false},
    {weapon_names, offsetof(RuleSet, weapons), sizeof(WeaponDef), weapon_fields,
     COUNT_OF(weapon_fields), false},
    {item_names, offsetof(RuleSet, items), sizeof(ItemDef), item_fields, COUNT_OF(item_fields),
     false},
    {lamp_names, offsetof(RuleSet, lamps), sizeof(LampDef), lamp_fields, COUNT_OF(lamp_fields),
     false},
    {lens_names, offsetof(RuleSet, lenses), sizeof(LensDef), lens_fields, COUNT_OF(lens_fields),
     true},
    {list_skills, offsetof(RuleSet, skills), sizeof(SkillDef), skill_fields, COUNT_OF(skill_fields),
     false},
    {mode_names, offsetof(RuleSet, modes), sizeof(ModeDef), mode_fields, COUNT_OF(mode_fields),
     true},
};

static void append_value(RuleText *text, const RuleField *field, int value)
{
    enum { DECIMAL = 10, THOUSAND = 1000 };
    const char *gap = text->text[0] != '\0' ? " " : "";
    const int thousandths = (int)(((int64_t)value * THOUSAND + FIXED_HALF) / FIXED_ONE);

    if (field->words != NULL)
        string_append(text->text, sizeof text->text, "%s%s", gap, field->words()[value]);
    else
        string_append(text->text, sizeof text->text, "%s%d", gap,
                      field->type == RULE_TILES ? thousandths / THOUSAND : value);
    for (int worth = THOUSAND; field->type == RULE_TILES && thousandths % worth != 0;
         worth /= DECIMAL)
        string_append(text->text, sizeof text->text, "%s%d", worth == THOUSAND ? "." : "",
                      thousandths % worth * DECIMAL / worth);
}

RuleText rule_fields_format(const RuleSet *rules, const RuleTable *table, int row,
                            const RuleField *field)
{
    const char *member =
        (const char *)rules + table->offset + (size_t)row * table->row_size + field->offset;
    RuleText text = {""};
    int value = 0;

    if (field->type == RULE_FLAG)
        append_value(&text, field, *(const bool *)member);
    for (size_t at = 0; at + sizeof value <= field->size; at += sizeof value) {
        memcpy(&value, member + at, sizeof value);
        if (field->type != RULE_WORDS)
            append_value(&text, field, value);
    }
    for (int word = 0; field->type == RULE_WORDS && field->words()[word] != NULL; word++) {
        if ((value >> word & 1) != 0)
            append_value(&text, field, word);
    }
    return text;
}

const char *rule_fields_find_conflict(const RuleSet *rules)
{
    const int window_ticks = rules->early_ticks + rules->late_ticks + 1;

    for (int kind = 0; kind < ENEMY_KIND_LIMIT; kind++) {
        const EnemyDef *enemy = &rules->enemies[kind];

        if (enemy->drops_item && rules->items[enemy->drop].gives_lens)
            return "an enemy drops a lens, which only a level can place";
    }
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (rules->items[item].opens_lock == LOCK_SHADOW)
            return "an item opens a shadow lock, which has no key";
    }
    for (int mode = 0; mode < GAME_MODE_COUNT; mode++) {
        const ModeDef *def = &rules->modes[mode];

        if (def->is_shared ? mode == GAME_SOLO : def->players_fight)
            return "only a mode that is played in a room can be shared, or have players fight";
    }
    if (rules->weapons[FALLBACK_WEAPON].is_gun || rules->items[SPARE_WEAPON_SUBSTITUTE].is_treasure)
        return "the pole is a gun, or the pouch is treasure";
    if (rules->max_fall_ticks - rules->min_fall_ticks < 2 * window_ticks)
        return "the falls of a shadow lock must vary by twice the time in which a press counts";
    return NULL;
}
