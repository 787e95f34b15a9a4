/* The offer of lenses, and the rule that each one changes. */
#include "unit/game/dark_fixture.h"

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
    [LENS_BURNING_LAMPS] = {">l..e", damage_of_lamp, .without = 0, .with = 45},
    [LENS_FAST_RELOAD] = {">.#l", ammo_after_three_seconds, .without = 3, .with = 2},
    [LENS_SHIELDING_LAMPS] = {">l", health_after_wound_by_lamp, .without = 60, .with = 80},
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

TEST_SUITE("lenses", cases)
{
    tcase_add_loop_test(cases, a_vault_offers_three_new_lenses_and_gives_one, 0, 5);
    ADD_FOR_EACH(cases, each_lens_changes_its_rule, effects);
}
