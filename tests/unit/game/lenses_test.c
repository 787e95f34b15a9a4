/* The offer of lenses, and the rule that each one changes. */
#include "unit/game/dark_fixture.h"

#include "game/enemy/enemy.h"
#include "game/light/light.h"
#include "game/player/player_damage.h"
#include "level/rules/rule_sets.h"

static const Command nothing = {0};
static const Command use = {.use = true};
static const Command fire = {.fire = true};

START_TEST(a_vault_offers_three_new_lenses_and_gives_one)
{
    const unsigned owned = 1U << LENS_LONG_BEAM | 1U << LENS_FREE_LAMPS | 1U << LENS_NO_FLASH;
    GameSetup setup = game_setup(MAX_SKILL, (uint64_t)_i);
    TestGame test_game;
    Game *game = &test_game.game;
    unsigned offered = 0;

    dark_game_open(&test_game, "sentry", ">.Q..Q..Q.#l");
    game_free(game);
    setup.inventory.lenses = owned;
    game_init(game, &test_game.level, setup);
    for (int i = 0; i < game->item_count; i++) {
        ck_assert_uint_eq((offered | owned) >> game->items[i].lens & 1, 0);
        offered |= 1U << game->items[i].lens;
    }
    test_game_run(&test_game, (Command){.forward = SPEED_WALK}, 200);
    ck_assert_uint_eq(game->players[0].inventory.lenses, owned | 1U << game->items[0].lens);
    test_game_free(&test_game);
}
END_TEST

static int lantern_tiles(TestGame *test_game)
{
    return fixed_floor(light_lantern_reach(&test_game->game, test_game_player(test_game)));
}

static int damage_of(TestGame *test_game, Command command, int ticks)
{
    const Enemy *enemy = &test_game->game.enemies[0];

    test_game_run(test_game, command, 1);
    test_game_run(test_game, nothing, ticks);
    return rule_sets_current()->enemies[enemy->kind].health[MAX_SKILL - 1] - enemy->health;
}

static int damage_of_flare(TestGame *test_game)
{
    return damage_of(test_game, (Command){.flare = true}, 100);
}

static int damage_of_shot(TestGame *test_game)
{
    return damage_of(test_game, fire, 0);
}

static int damage_of_lamp(TestGame *test_game)
{
    return damage_of(test_game, use, 0);
}

static int health_after_lamp(TestGame *test_game)
{
    test_game_player(test_game)->inventory.health = 50;
    test_game_run(test_game, use, 1);
    return test_game_player(test_game)->inventory.health;
}

static int oil_after_lamp(TestGame *test_game)
{
    test_game_run(test_game, use, 1);
    return test_game_player(test_game)->inventory.oil;
}

static int is_exposed_by_shot(TestGame *test_game)
{
    test_game_run(test_game, (Command){.fire = true, .shutter = true}, 1);
    return light_exposes(&test_game->game, test_game_player(test_game));
}

static int ammo_after_three_seconds(TestGame *test_game)
{
    test_game_run(test_game, fire, 3 * GAME_TICKS_PER_SECOND);
    return test_game_player(test_game)->inventory.ammo;
}

static int health_after_wound_by_lamp(TestGame *test_game)
{
    Player *player = test_game_player(test_game);

    test_game_run(test_game, use, 1);
    test_game_run(test_game, nothing, LAMP_BLOOM_TICKS);
    player_hurt(&test_game->game, player, 40, player->position, (Cause){0});
    return player->inventory.health;
}

/* A tick passes first, in which the lens comes into force. */
static int damage_of_pole(TestGame *test_game)
{
    test_game_run(test_game, (Command){.weapon = WEAPON_POLE + 1}, 1);
    enemy_set_state(&test_game->game.enemies[0], ENEMY_FLINCHING, 100);
    return damage_of(test_game, fire, 0);
}

static int enemies_hurt_by_shot(TestGame *test_game)
{
    const Game *game = &test_game->game;
    int count = 0;

    damage_of(test_game, nothing, 0);
    damage_of(test_game, fire, 0);
    for (int i = 0; i < game->enemy_count; i++)
        count += game->enemies[i].health < enemy_full_health(game, game->enemies[i].kind);
    return count;
}

static int column_after_shot(TestGame *test_game)
{
    damage_of(test_game, nothing, 0);
    damage_of(test_game, fire, 10);
    return coord_of(test_game->game.enemies[0].position).x;
}

static int shield_after_shot(TestGame *test_game)
{
    test_game->game.enemies[0].facing = ANGLE_HALF;
    damage_of(test_game, nothing, 0);
    damage_of(test_game, fire, 0);
    return test_game->game.enemies[0].shield;
}

static int health_after_lava(TestGame *test_game)
{
    Player *player = test_game_player(test_game);

    test_game_run(test_game, nothing, 1);
    player->position.x += FIXED_ONE;
    ck_assert(test_game_run_until(test_game, nothing, GAME_EVENT_PLAYER_HURT, 50));
    return player->inventory.health;
}

static int tiles_of_poured_oil(TestGame *test_game)
{
    const World *world = &test_game->game.world;
    int count = 0;

    test_game_run(test_game, nothing, 1);
    test_game_run(test_game, (Command){.pour = true}, 1);
    for (int x = 0; x < world->level->width; x++)
        count += world_tile_state(world, (TileCoord){x, 0}).oil == OIL_SPILT;
    return count;
}

static int damage_of_later_shot(TestGame *test_game)
{
    test_game_run(test_game, nothing, 1);
    return damage_of_shot(test_game);
}

static int health_after_item(TestGame *test_game)
{
    test_game_player(test_game)->inventory.health = 50;
    test_game_run(test_game, (Command){.forward = SPEED_WALK}, 30);
    return test_game_player(test_game)->inventory.health;
}

static int is_lit_long_after_flare(TestGame *test_game)
{
    test_game_run(test_game, nothing, 1);
    test_game_run(test_game, (Command){.flare = true}, 1);
    test_game_run(test_game, nothing, 1000);
    return light_is_tile_lit(&test_game->game, (TileCoord){7, 0});
}

static int ticks_to_first_wound(TestGame *test_game)
{
    test_game->game.enemies[0].facing = ANGLE_HALF;
    ck_assert(test_game_run_until(test_game, nothing, GAME_EVENT_PLAYER_HURT, 500));
    return test_game->game.ticks;
}

static int flinches_long_after_shot(TestGame *test_game)
{
    damage_of(test_game, nothing, 0);
    damage_of(test_game, fire, 20);
    return test_game->game.enemies[0].state == ENEMY_FLINCHING;
}

static const struct {
    const char *grid;
    int (*measure)(TestGame *test_game);
    int without, with;
} effects[LENS_COUNT] = {
    [LENS_LONG_BEAM] = {">.#l", lantern_tiles, .without = 3, .with = 5},
    [LENS_STICKY_FLARES] = {">.....e#l", damage_of_flare, .without = 0, .with = 8},
    [LENS_HEALING_LAMPS] = {">l", health_after_lamp, .without = 50, .with = 70},
    [LENS_FREE_LAMPS] = {">l", oil_after_lamp, .without = 2, .with = 3},
    [LENS_NIGHT_SIGHT] = {">.....e#l", damage_of_shot, .without = 30, .with = 60},
    [LENS_NO_FLASH] = {">.#l", is_exposed_by_shot, .without = 1, .with = 0},
    [LENS_BURNING_LAMPS] = {">l..e", damage_of_lamp, .without = 0, .with = 70},
    [LENS_FAST_RELOAD] = {">.#l", ammo_after_three_seconds, .without = 3, .with = 2},
    [LENS_SHIELDING_LAMPS] = {">l", health_after_wound_by_lamp, .without = 60, .with = 80},
    [LENS_HEAVY_POLE] = {">e#l", damage_of_pole, .without = 16, .with = 45},
    [LENS_WIDE_SHOT] = {">....ee#l", enemies_hurt_by_shot, .without = 1, .with = 2},
    [LENS_RAMMING_SHOT] = {">....e....#l", column_after_shot, .without = 5, .with = 7},
    [LENS_PIERCING_SHOT] = {">....e#l", shield_after_shot, .without = 2, .with = 1},
    [LENS_FIREPROOF] = {">%#l", health_after_lava, .without = 90, .with = 98},
    [LENS_WILDFIRE] = {">...............#l", tiles_of_poured_oil, .without = 5, .with = 12},
    [LENS_STEALTH] = {">.....e#l", damage_of_later_shot, .without = 30, .with = 60},
    [LENS_USEFUL_TREASURE] = {">$.#l", health_after_item, .without = 50, .with = 55},
    [LENS_HEALING_POUCHES] = {">-.#l", health_after_item, .without = 50, .with = 55},
    [LENS_LONG_FLARES] = {">.......#l", is_lit_long_after_flare, .without = 0, .with = 1},
    [LENS_SLOW_AIM] = {">.e#l", ticks_to_first_wound, .without = 77, .with = 97},
    [LENS_STAGGER] = {">.e#l", flinches_long_after_shot, .without = 0, .with = 1},
};

START_TEST(each_lens_changes_its_rule)
{
    ck_assert(strlen(lens_info[_i].title) + strlen(lens_info[_i].effect) + 2 <= 76);
    for (unsigned has_lens = 0; has_lens <= 1; has_lens++) {
        TestGame test_game;

        dark_game_open(&test_game, "warden facing=east stance=sleep", effects[_i].grid);
        test_game_player(&test_game)->inventory.lenses = has_lens << _i;
        ck_assert_int_eq(effects[_i].measure(&test_game),
                         has_lens ? effects[_i].with : effects[_i].without);
        test_game_free(&test_game);
    }
}
END_TEST

START_TEST(a_level_changes_rules_and_lenses_change_those_again_for_that_game_alone)
{
    TestGame test_game;
    const Game *game = &test_game.game;

    test_game_from_text(&test_game, "dimhall-map 3\nrules = max_oil = 4; [weapon pole] damage = 7; "
                                    "cooldown_ticks = 9\ngrid\n>.\n");
    ck_assert(game->rules->max_oil == 4 && game->rules->weapons[WEAPON_POLE].damage == 7);
    test_game_player(&test_game)->inventory.lenses = 1U << LENS_HEAVY_POLE;
    test_game_run(&test_game, nothing, 1);
    ck_assert_int_eq(game->rules->weapons[WEAPON_POLE].damage, 45);
    ck_assert_int_eq(game->rules->weapons[WEAPON_POLE].cooldown_ticks, 9);
    ck_assert_int_eq(rule_sets_current()->weapons[WEAPON_POLE].damage, 16);
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *header, *fault;
} refusals[] = {
    {"dimhall-map 3\nrules = max_oil = 0", "m:2:9: max_oil is from 1"},
    {"dimhall-map 3\nrules = [item stew] weapon = organ", "weapon cannot be changed"},
    {"dimhall-map 3\nrules = [item stew] is_treasure = yes", "is_treasure cannot be changed"},
    {"dimhall-map 3\nrules = [mode co-op] min_players = 3", "min_players cannot be changed"},
    {"dimhall-map 3\nrules = [lens stagger] changes = x", "changes cannot be changed"},
    {"dimhall-map 3\nrules = [enemy sentry", "a heading is two words"},
    {"dimhall-map 2\nrules = max_oil = 4", "rules need version 3"},
};

START_TEST(a_change_that_a_level_may_not_make_is_refused)
{
    Level level;
    Error error;

    fixture_write("m", path_of("%s\ngrid\n>.\n", refusals[_i].header).text);
    ck_assert(!fixture_read_map(&level, "m", &error));
    ASSERT_CONTAINS(error.text, refusals[_i].fault);
}
END_TEST

TEST_SUITE("lenses", cases)
{
    tcase_add_test(cases, a_level_changes_rules_and_lenses_change_those_again_for_that_game_alone);
    ADD_FOR_EACH(cases, a_change_that_a_level_may_not_make_is_refused, refusals);
    tcase_add_loop_test(cases, a_vault_offers_three_new_lenses_and_gives_one, 0, 5);
    ADD_FOR_EACH(cases, each_lens_changes_its_rule, effects);
}
