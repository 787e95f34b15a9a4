/* Tests of the descent's floors, as the map reader and the rules see them. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/hash.h"
#include "formats/level_reader.h"
#include "game/bot/bot.h"
#include "game/light/light.h"
#include "generator/difficulty.h"
#include "generator/generator.h"
#include "level/check/reachability.h"
#include "level/rules/rule_sets.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TIMEOUT_SECONDS = 120 };

/* Fails unless the floor can be won and has no warning. */
static void read_floor(Level *level, uint32_t seed, int depth)
{
    const FileData text = generator_make_floor(seed, depth);
    Warnings warnings = {0};
    const ReadOptions options = {
        .stock_directory = fixture_paths()->art, .check_reachability = true, .warnings = &warnings};
    Error error;

    ck_assert_msg(level_read_memory(level, text.bytes, text.size, "descent.map", options, &error),
                  "seed %" PRIu32 ", depth %d: %s", seed, depth, error.text);
    ck_assert_int_eq(warnings_count(&warnings), 0);
    free(text.bytes);
}

static int count_items(const Level *level, ItemKind kind)
{
    int count = 0;

    for (int i = 0; i < level->item_spawn_count; i++)
        count += level->item_spawns[i].kind == kind;
    return count;
}

static void assert_everything_can_be_reached(const Level *level)
{
    Flood flood;

    flood_init(&flood, level);
    reachability_explore(&flood, true);
    for (int i = 0; i < level->item_spawn_count; i++)
        ck_assert(flood_reaches(&flood, level->item_spawns[i].coord));
    for (int i = 0; i < level->enemy_spawn_count; i++)
        ck_assert(flood_reaches(&flood, level->enemy_spawns[i].coord));
    flood_free(&flood);
}

static void assert_every_key_is_needed(Level *level)
{
    ck_assert_int_gt(count_items(level, ITEM_GOLD_KEY) + count_items(level, ITEM_SILVER_KEY), 0);
    for (int i = 0; i < level->item_spawn_count; i++) {
        ItemSpawn *item = &level->item_spawns[i];
        const ItemKind kind = item->kind;
        TileCoord coord;

        if (item_keys(rule_sets_current(), kind) == 0)
            continue;
        item->kind = ITEM_COINS;
        ck_assert_ptr_nonnull(reachability_find_fault(level, &coord));
        item->kind = kind;
    }
}

/* True if some door can be walled up, and both its sides still be reached. */
static bool has_loop(Level *level)
{
    bool found = false;
    Flood flood;

    flood_init(&flood, level);
    for (int i = 0; i < level->width * level->height; i++) {
        int sides = 0;

        if (level->tiles[i].kind != TILE_DOOR)
            continue;
        level->tiles[i].kind = TILE_WALL;
        reachability_explore(&flood, true);
        for (Compass way = EAST; way < COMPASS_COUNT; way++)
            sides += flood_reaches(&flood, coord_step(level_coord(level, i), way));
        found |= sides == 2;
        level->tiles[i].kind = TILE_DOOR;
    }
    flood_free(&flood);
    return found;
}

static void assert_one_vault_secret_and_exit(const Level *level)
{
    int vaults = 0;
    int exits = 0;

    for (int i = 0; i < level->width * level->height; i++) {
        vaults += level->tiles[i].lock == LOCK_SHADOW;
        exits += level->tiles[i].exit == EXIT_ONWARD;
    }
    ck_assert_int_eq(vaults, 1);
    ck_assert_int_eq(exits, 1);
    ck_assert_int_eq(level_count_tiles(level, TILE_SECRET), 1);
}

/* A wraith beside dark water could not be hurt by a player who stands in it with no oil. */
static void assert_water_is_lit(const Level *level)
{
    Game game;

    game_init(&game, level, game_setup(DEFAULT_SKILL, 0));
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->tiles[i].hazard != HAZARD_WATER ||
            !world_can_pass(&game.world, level_coord(level, i), 0))
            continue;
        for (int heading = 0; heading < HEADING_COUNT; heading++) {
            const TileCoord beside = coord_ahead(level_coord(level, i), heading);

            ck_assert_msg(level_is_wall(level, beside) || light_is_tile_lit(&game, beside),
                          "%s: %d,%d is dark", level->name, beside.x, beside.y);
        }
    }
    game_free(&game);
}

static const int depths[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 40, GENERATOR_MAX_DEPTH};

START_TEST(every_floor_can_be_won_and_has_all_its_parts)
{
    enum { SEED_COUNT = 8, MAX_NAME_COLUMNS = 24 };
    Rng rng = {.state = (uint64_t)_i};

    for (int i = 0; i < SEED_COUNT; i++) {
        Level level;

        read_floor(&level, rng_next(&rng), depths[_i]);
        assert_everything_can_be_reached(&level);
        assert_every_key_is_needed(&level);
        assert_one_vault_secret_and_exit(&level);
        assert_water_is_lit(&level);
        ck_assert(has_loop(&level));
        ck_assert(level_has_darkness(&level));
        ck_assert_int_eq(count_items(&level, ITEM_FLAME), 0);
        ck_assert_uint_le(strlen(level.name), MAX_NAME_COLUMNS);
        ck_assert_int_gt(level.par_seconds, 0);
        ck_assert_str_ne(level.story.text, "");
        level_free(&level);
    }
}
END_TEST

START_TEST(nobody_is_attacked_on_arrival)
{
    enum { WAITING_TICKS = 20 * GAME_TICKS_PER_SECOND };
    TestGame test = {0};

    read_floor(&test.level, 1, depths[_i]);
    game_init(&test.game, &test.level, game_setup(MAX_SKILL, 0));
    ck_assert(!test_game_run_until(&test, (Command){0}, GAME_EVENT_PLAYER_HURT, WAITING_TICKS));
    test_game_free(&test);
}
END_TEST

static const struct {
    int depth;
    ItemKind kind;
    int count;
} gifts[] = {
    {.depth = 1, .kind = ITEM_LENS, .count = 0},
    {.depth = 2, .kind = ITEM_LENS, .count = 3},
    {.depth = 4, .kind = ITEM_LENS, .count = 0},
    {.depth = 5, .kind = ITEM_LENS, .count = 3},
    {.depth = 26, .kind = ITEM_CROWN, .count = 0},
    {.depth = 29, .kind = ITEM_CROWN, .count = 1},
    {.depth = 29, .kind = ITEM_LENS, .count = 3},
    {.depth = 1, .kind = ITEM_REPEATER, .count = 0},
    {.depth = 2, .kind = ITEM_REPEATER, .count = 2},
    {.depth = 3, .kind = ITEM_ORGAN, .count = 0},
    {.depth = 4, .kind = ITEM_ORGAN, .count = 2},
    {.depth = 9, .kind = ITEM_ORGAN, .count = 1},
};

START_TEST(weapons_and_lenses_come_at_their_depths)
{
    enum { SEED_COUNT = 4 };

    for (uint32_t seed = 0; seed < SEED_COUNT; seed++) {
        Level level;

        read_floor(&level, seed, gifts[_i].depth);
        ck_assert_int_eq(count_items(&level, gifts[_i].kind), gifts[_i].count);
        level_free(&level);
    }
}
END_TEST

static int threat_at_skill(const Level *level, int skill)
{
    static const int threats[ENEMY_COUNT] = {[ENEMY_SENTRY] = 2,
                                             [ENEMY_HOUND] = 2,
                                             [ENEMY_WRAITH] = 4,
                                             [ENEMY_STOKER] = 5,
                                             [ENEMY_WARDEN] = 5};
    int threat = 0;

    for (int i = 0; i < level->enemy_spawn_count; i++) {
        if (level->enemy_spawns[i].min_skill <= skill)
            threat += threats[level->enemy_spawns[i].kind];
    }
    return threat;
}

START_TEST(each_floor_has_a_new_name_and_more_to_fight_than_the_last)
{
    enum { LAST_DEPTH = HARDEST_DEPTH };
    Level above;

    read_floor(&above, 1, 1);
    for (int depth = 2; depth <= LAST_DEPTH; depth++) {
        Level level;

        read_floor(&level, 1, depth);
        ck_assert_str_ne(strchr(level.name, ':'), strchr(above.name, ':'));
        ck_assert_int_gt(threat_at_skill(&level, DEFAULT_SKILL),
                         threat_at_skill(&above, DEFAULT_SKILL));
        for (int skill = MIN_SKILL; skill < MAX_SKILL; skill++)
            ck_assert_int_lt(threat_at_skill(&level, skill), threat_at_skill(&level, skill + 1));
        level_free(&above);
        above = level;
    }
    level_free(&above);
}
END_TEST

START_TEST(the_bot_wins_the_first_floors)
{
    enum { LAST_DEPTH = 4 };
    GameSetup setup = game_setup(DEFAULT_SKILL, 0);

    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        TestGame test = {0};
        Bot bot;

        read_floor(&test.level, 0, depth);
        game_init(&test.game, &test.level, setup);
        bot_init(&bot, &test.level);
        while (test.game.phase == PHASE_PLAYING && !bot_is_stuck(&bot))
            test_game_run(&test, bot_command(&bot, &test.game, test_game_player(&test)), 1);
        ck_assert_int_eq(test.game.phase, PHASE_WON);
        setup.inventory = test_game_player(&test)->inventory;
        bot_free(&bot);
        test_game_free(&test);
    }
}
END_TEST

/* If these change, so does every daily, and no recording of the descent plays any more. */
static const struct {
    uint32_t seed;
    int depth;
    Hash hash;
} pinned[] = {
    {.seed = 0, .depth = 1, .hash = 0xB472F0D71393498C},
    {.seed = 20261229, .depth = 5, .hash = 0x7724B2651D4DB1F7},
    {.seed = 7, .depth = 9, .hash = 0x481D593044290450},
    {.seed = UINT32_MAX, .depth = GENERATOR_MAX_DEPTH, .hash = 0x1E0365C899DE361D},
};

START_TEST(a_seed_gives_the_same_text_on_every_machine)
{
    const FileData text = generator_make_floor(pinned[_i].seed, pinned[_i].depth);
    Hash hash = HASH_START;

    for (size_t i = 0; i < text.size; i++)
        hash = hash_add(hash, (unsigned char)text.bytes[i]);
    ck_assert_msg(hash == pinned[_i].hash, "the hash is now 0x%016" PRIX64, hash);
    free(text.bytes);
}
END_TEST

TEST_SUITE("generator", cases)
{
    tcase_set_timeout(cases, TIMEOUT_SECONDS);
    ADD_FOR_EACH(cases, every_floor_can_be_won_and_has_all_its_parts, depths);
    ADD_FOR_EACH(cases, nobody_is_attacked_on_arrival, depths);
    ADD_FOR_EACH(cases, weapons_and_lenses_come_at_their_depths, gifts);
    tcase_add_test(cases, each_floor_has_a_new_name_and_more_to_fight_than_the_last);
    tcase_add_test(cases, the_bot_wins_the_first_floors);
    ADD_FOR_EACH(cases, a_seed_gives_the_same_text_on_every_machine, pinned);
}
