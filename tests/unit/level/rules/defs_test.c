/* Every kind has its names and art, and a row in the current rule set that makes sense. */
#include "support/fixture.h"
#include "support/runner.h"

#include "level/rules/rule_set.h"
#include "level/rules/rule_sets.h"

#include <stdio.h>

enum { MAX_TIMER_TICKS = RULES_MAX_TICKS };

static bool is_between(int value, int min, int max)
{
    return value >= min && value <= max;
}

static bool has_text(const char *text)
{
    return text != NULL && text[0] != '\0';
}

/* Reads a map that holds one thing of this name, and with it every image that the thing needs. */
static void load_map_with(TestGame *test_game, const char *meaning, const char *name)
{
    char map[256];

    ck_assert_msg(has_text(name), "%s has no name", meaning);
    snprintf(map, sizeof map, "a = %s %s\ngrid\n>.a\n", meaning, name);
    test_game_from_text(test_game, map);
}

static void assert_art_is(const Level *level, ArtId id, const char *art_name)
{
    ck_assert(has_text(art_name));
    ck_assert_str_eq(level->art[id].name, art_name);
}

START_TEST(an_enemy_has_a_title_a_voice_and_health_that_rises_with_skill)
{
    enum { MAX_SAVED_HEALTH = 100000, MIN_PITCH_PERCENT = 13, MAX_PITCH_PERCENT = 800 };
    const EnemyDef *def = &rule_sets_current()->enemies[_i];

    ck_assert(has_text(enemy_info[_i].title));
    ck_assert(is_between(enemy_info[_i].pitch_percent, MIN_PITCH_PERCENT, MAX_PITCH_PERCENT));
    ck_assert_int_lt(enemy_info[_i].alert_sound, ALERT_SOUND_COUNT);
    ck_assert_int_gt(def->points, 0);
    ck_assert_int_gt(def->health[0], 0);
    for (int i = 1; i < COUNT_OF(def->health); i++)
        ck_assert(is_between(def->health[i], def->health[i - 1], MAX_SAVED_HEALTH));
}
END_TEST

START_TEST(an_enemy_can_move_and_attack)
{
    enum { MIN_WIND_UP_TICKS = GAME_TICKS_PER_SECOND * 2 / 5 };
    const Fixed min_speed = FIXED_RATIO(1, 10);
    const Fixed max_speed = FIXED_HALF * GAME_TICKS_PER_SECOND;
    const EnemyDef *def = &rule_sets_current()->enemies[_i];

    ck_assert(is_between(def->patrol_speed, min_speed, def->chase_speed));
    ck_assert(is_between(def->chase_speed, min_speed, max_speed));
    ck_assert(is_between(def->max_reaction_ticks, 1, MAX_TIMER_TICKS));
    ck_assert(def->attack == ATTACK_FIREBALLS || def->damage > 0);
    ck_assert(def->attack == ATTACK_BITE || def->attack_tiles > def->standoff_tiles);
    ck_assert(is_between(def->rest_ticks, 1, MAX_TIMER_TICKS / 8));
    ck_assert(is_between(enemy_info[_i].eye_percent, 1, 99));
    ck_assert(is_between(def->wind_up_ticks, MIN_WIND_UP_TICKS, MAX_TIMER_TICKS));
    ck_assert(is_between(def->shots_per_attack, 1, MAX_TIMER_TICKS));
    ck_assert(is_between(def->ticks_per_shot, 1, MAX_TIMER_TICKS));
    if (def->attack == ATTACK_BITE)
        ck_assert_msg(def->standoff_tiles <= 1, "it would stop too far away to bite");
}
END_TEST

START_TEST(an_enemy_drops_a_supply_a_key_or_nothing)
{
    const EnemyDef *def = &rule_sets_current()->enemies[_i];

    if (def->drops_item)
        ck_assert_msg(!rule_sets_current()->items[def->drop].is_treasure,
                      "a floor's total counts only placed treasure");
    else
        ck_assert_msg(def->drop == 0, "drop is set without drops_item");
}
END_TEST

START_TEST(an_enemy_can_be_put_in_a_map_by_name_and_has_its_images)
{
    TestGame test_game;
    const Level *level = &test_game.level;

    load_map_with(&test_game, "enemy", enemy_info[_i].name);
    ck_assert_int_eq(level->enemy_spawns[0].kind, _i);
    assert_art_is(level, level->actor_art.enemies[_i][POSE_STAND], enemy_info[_i].art_name);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_weapon_has_a_title_a_sound_and_a_rank_of_its_own)
{
    enum { STATUS_BAR_COLS = 9 };
    const WeaponDef *def = &rule_sets_current()->weapons[_i];

    ck_assert(has_text(weapon_info[_i].title) && strlen(weapon_info[_i].title) <= STATUS_BAR_COLS);
    ck_assert(weapon_info[_i].sound != ATTACK_SOUND_UNSET &&
              weapon_info[_i].sound < ATTACK_SOUND_COUNT);
    ck_assert_int_gt(def->rank, 0);
    for (int other = 0; other < _i; other++)
        ck_assert_int_ne(def->rank, rule_sets_current()->weapons[other].rank);
}
END_TEST

START_TEST(a_weapon_can_do_damage)
{
    const WeaponDef *def = &rule_sets_current()->weapons[_i];

    ck_assert(is_between(def->cooldown_ticks, 2, MAX_TIMER_TICKS));
    ck_assert(is_between(def->reach, FIXED_ONE, MAX_WEAPON_TILES * FIXED_ONE));
    ck_assert(def->damage > 0 && def->spread > 0 && is_between(def->armour_percent, 1, 100));
    ck_assert(is_between(def->rounds, 1, def->cooldown_ticks / 2 / ROUND_TICKS));
    ck_assert_int_eq(def->ammo > 0, def->is_gun);
}
END_TEST

START_TEST(a_weapon_can_be_got_and_has_its_images)
{
    const Inventory starting = inventory_for_new_game(rule_sets_current());
    bool can_be_got = inventory_has_weapon(&starting, (WeaponKind)_i);
    TestGame test_game;
    const Level *level = &test_game.level;

    for (int item = 0; item < ITEM_COUNT; item++)
        can_be_got |= rule_sets_current()->items[item].gives_weapon &&
                      rule_sets_current()->items[item].weapon == (WeaponKind)_i;
    ck_assert_msg(can_be_got, "no item gives this weapon");
    test_game_from_text(&test_game, ">.\n");
    assert_art_is(level, level->actor_art.hands[_i][WEAPON_POSE_READY], weapon_info[_i].art_name);
    test_game_free(&test_game);
}
END_TEST

START_TEST(an_item_has_a_title_and_gives_only_what_a_player_can_hold)
{
    const ItemDef *def = &rule_sets_current()->items[_i];

    ck_assert(has_text(item_info[_i].title));
    ck_assert(is_between(def->health, 0, MAX_HEALTH));
    ck_assert(is_between(def->ammo, 0, MAX_AMMO));
    ck_assert(is_between(def->oil, 0, MAX_OIL));
    ck_assert(is_between(def->lives, 0, MAX_LIVES));
    ck_assert(is_between(def->points, 0, MAX_SCORE));
    ck_assert(is_between(def->max_useful_health, 0, MAX_HEALTH - 1));
    ck_assert_int_ne(def->opens_lock, LOCK_SHADOW);
    ck_assert_msg(def->gives_weapon || def->weapon == 0, "weapon is set without gives_weapon");
    if (!def->is_treasure)
        ck_assert_int_eq(def->health > 0, def->max_useful_health > 0);
}
END_TEST

START_TEST(an_item_can_be_put_in_a_map_by_name_has_its_image_and_is_taken_in_need)
{
    TestGame test_game;
    const Level *level = &test_game.level;

    load_map_with(&test_game, "item", item_info[_i].name);
    ck_assert_int_eq(level->item_spawns[0].kind, _i);
    assert_art_is(level, level->actor_art.items[_i], item_info[_i].art_name);
    test_game_player(&test_game)->inventory.health = 1;
    ck_assert(test_game_run_until(&test_game, (Command){.forward = SPEED_WALK},
                                  rule_sets_current()->items[_i].gives_lens ? GAME_EVENT_LENS
                                                                            : GAME_EVENT_PICKUP,
                                  GAME_TICKS_PER_SECOND));
    test_game_free(&test_game);
}
END_TEST

START_TEST(the_kinds_that_have_roles_can_fill_them)
{
    ck_assert(!rule_sets_current()->weapons[FALLBACK_WEAPON].is_gun);
    ck_assert(rule_sets_current()->items[SPARE_WEAPON_SUBSTITUTE].ammo > 0);
    ck_assert(!rule_sets_current()->items[SPARE_WEAPON_SUBSTITUTE].is_treasure);
}
END_TEST

/* Saves and rooms hold these numbers. Kinds that are added later follow them. */
START_TEST(released_kinds_keep_their_numbers)
{
    static const char *const enemies[] = {"sentry", "hound",  "warden",
                                          "wraith", "stoker", "castellan"};
    static const char *const items[] = {"dregs",  "crust",    "stew",   "tonic",    "pouch",
                                        "powder", "repeater", "organ",  "key-gold", "key-silver",
                                        "coins",  "chalice",  "coffer", "crown",    "flame"};
    static const char *const hands[] = {"hand-pole", "hand-pistol", "hand-repeater", "hand-organ"};

    for (int kind = 0; kind < COUNT_OF(enemies); kind++)
        ck_assert_str_eq(enemy_info[kind].name, enemies[kind]);
    for (int kind = 0; kind < COUNT_OF(items); kind++)
        ck_assert_str_eq(item_info[kind].name, items[kind]);
    for (int kind = 0; kind < COUNT_OF(hands); kind++)
        ck_assert_str_eq(weapon_info[kind].art_name, hands[kind]);
}
END_TEST

START_TEST(every_lamp_shines_and_every_mode_but_the_first_is_played_in_a_room)
{
    for (int lamp = 0; lamp < LAMP_KIND_COUNT; lamp++)
        ck_assert_msg(rule_sets_current()->lamps[lamp].reach > 0, "%s", lamp_info[lamp].name);
    for (int mode = GAME_SOLO + 1; mode < GAME_MODE_COUNT; mode++) {
        const ModeDef *def = &rule_sets_current()->modes[mode];

        ck_assert_msg(def->is_shared, "%s needs a row in the rule set", mode_info[mode].name);
        ck_assert_msg(def->has_exits || def->frags_to_win > 0 || def->round_seconds > 0,
                      "%s never ends", mode_info[mode].name);
    }
}
END_TEST

TEST_SUITE("defs", cases)
{
    tcase_add_loop_test(cases, an_enemy_has_a_title_a_voice_and_health_that_rises_with_skill, 0,
                        ENEMY_COUNT);
    tcase_add_loop_test(cases, an_enemy_can_move_and_attack, 0, ENEMY_COUNT);
    tcase_add_loop_test(cases, an_enemy_drops_a_supply_a_key_or_nothing, 0, ENEMY_COUNT);
    tcase_add_loop_test(cases, an_enemy_can_be_put_in_a_map_by_name_and_has_its_images, 0,
                        ENEMY_COUNT);
    tcase_add_loop_test(cases, a_weapon_has_a_title_a_sound_and_a_rank_of_its_own, 0, WEAPON_COUNT);
    tcase_add_loop_test(cases, a_weapon_can_do_damage, 0, WEAPON_COUNT);
    tcase_add_loop_test(cases, a_weapon_can_be_got_and_has_its_images, 0, WEAPON_COUNT);
    tcase_add_loop_test(cases, an_item_has_a_title_and_gives_only_what_a_player_can_hold, 0,
                        ITEM_COUNT);
    tcase_add_loop_test(cases,
                        an_item_can_be_put_in_a_map_by_name_has_its_image_and_is_taken_in_need, 0,
                        ITEM_COUNT);
    tcase_add_test(cases, the_kinds_that_have_roles_can_fill_them);
    tcase_add_test(cases, released_kinds_keep_their_numbers);
    tcase_add_test(cases, every_lamp_shines_and_every_mode_but_the_first_is_played_in_a_room);
}
