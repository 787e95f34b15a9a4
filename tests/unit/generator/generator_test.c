/* Tests of the descent's floors, as the map reader and the rules see them. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/hash.h"
#include "formats/level_reader.h"
#include "game/bot/bot.h"
#include "game/light/light.h"
#include "game/world/raycast.h"
#include "generator/difficulty.h"
#include "generator/generator.h"
#include "generator/room_library.h"
#include "level/check/reachability.h"
#include "level/rules/rule_sets.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TIMEOUT_SECONDS = 120 };

static FloorRequest request_for(uint32_t seed, int depth)
{
    return (FloorRequest){.seed = seed, .day = (int)(seed % INT32_MAX), .depth = depth};
}

/* Fails unless the floor can be won and has no warning. */
static void read_request(Level *level, FloorRequest request)
{
    const FileData text = generator_make_floor(request);
    Warnings warnings = {0};
    const ReadOptions options = {
        .stock_directory = fixture_paths()->art, .check_reachability = true, .warnings = &warnings};
    Error error;

    ck_assert_msg(level_read_memory(level, text.bytes, text.size, "descent.map", options, &error),
                  "seed %" PRIu32 ", depth %d: %s", request.seed, request.depth, error.text);
    ck_assert_int_eq(warnings_count(&warnings), 0);
    free(text.bytes);
}

static void read_floor(Level *level, uint32_t seed, int depth)
{
    read_request(level, request_for(seed, depth));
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

static void assert_one_vault_and_two_stairs(const Level *level)
{
    int vaults = 0;
    int exits[EXIT_COUNT] = {0};

    for (int i = 0; i < level->width * level->height; i++) {
        vaults += level->tiles[i].lock == LOCK_SHADOW;
        exits[level->tiles[i].exit]++;
    }
    ck_assert_int_eq(vaults, 1);
    ck_assert(exits[EXIT_ONWARD] == 1 && exits[EXIT_SECRET] == 1);
    ck_assert_int_ge(level_count_tiles(level, TILE_SECRET), 1);
}

/* True for open floor that is a step from a tile, and not round a corner. */
static bool is_bank(const Level *level, TileCoord water, int heading)
{
    const TileCoord beside = coord_ahead(water, heading);

    return level_tile(level, beside)->kind == TILE_FLOOR &&
           heights_are_in_reach(level, water, beside) &&
           !level_is_wall(level, (TileCoord){beside.x, water.y}) &&
           !level_is_wall(level, (TileCoord){water.x, beside.y});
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

            ck_assert_msg(!is_bank(level, level_coord(level, i), heading) ||
                              light_is_tile_lit(&game, beside),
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
        FloorRequest request = request_for(rng_next(&rng), depths[_i]);

        request.is_rich = request.depth > 1 && i % 2 == 0;
        read_request(&level, request);
        assert_everything_can_be_reached(&level);
        assert_every_key_is_needed(&level);
        assert_one_vault_and_two_stairs(&level);
        assert_water_is_lit(&level);
        ck_assert(level_has_heights(&level));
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
    bool is_rich;
} gifts[] = {
    {.depth = 1, .kind = ITEM_LENS, .count = 3},
    {.depth = 2, .kind = ITEM_LENS, .count = 3},
    {.depth = 3, .kind = ITEM_LENS, .count = 0},
    {.depth = 3, .is_rich = true, .kind = ITEM_LENS, .count = 3},
    {.depth = 4, .is_rich = true, .kind = ITEM_LENS, .count = 6},
    {.depth = 2, .kind = ITEM_REPEATER, .count = 2},
    {.depth = 4, .kind = ITEM_ORGAN, .count = 2},
    {.depth = 9, .kind = ITEM_ORGAN, .count = 1},
};

START_TEST(weapons_and_lenses_come_at_their_depths)
{
    enum { SEED_COUNT = 21 };

    for (uint32_t seed = 0; seed < SEED_COUNT; seed++) {
        FloorRequest request = request_for(seed, gifts[_i].depth);
        Level level;

        request.is_rich = gifts[_i].is_rich;
        read_request(&level, request);
        ck_assert_int_eq(count_items(&level, gifts[_i].kind), gifts[_i].count);
        level_free(&level);
    }
}
END_TEST

/* Any other lens is in a vault. */
START_TEST(the_first_thing_in_view_is_a_choice_of_three_lenses)
{
    TestGame test = {0};
    int in_view = 0;

    read_floor(&test.level, (uint32_t)_i, 1);
    game_init(&test.game, &test.level, game_setup(DEFAULT_SKILL, 0));
    for (const Item *item = test.game.items; item < test.game.items + test.game.item_count;
         item++) {
        const Player *player = test_game_player(&test);
        const Vec seen =
            vec_relative_to(player->position, player->facing, coord_centre(item->coord));

        in_view += item->kind == ITEM_LENS && abs(seen.y) < seen.x / 2 &&
                   raycast_is_clear(&test.game.world, player->position, coord_centre(item->coord));
    }
    ck_assert_int_eq(in_view, 3);
    test_game_free(&test);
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

static int threat_of_several(int depth, bool is_rich, int skill)
{
    enum { SEED_COUNT = 12 };
    int threat = 0;

    for (uint32_t seed = 0; seed < SEED_COUNT; seed++) {
        FloorRequest request = request_for(seed, depth);
        Level level;

        request.is_rich = is_rich;
        read_request(&level, request);
        threat += threat_at_skill(&level, skill);
        level_free(&level);
    }
    return threat;
}

START_TEST(there_is_more_to_fight_deeper_down_at_a_higher_skill_and_by_the_red_stairs)
{
    static const int steps[] = {2, 5, 8, 12, HARDEST_DEPTH};
    const int threat = threat_of_several(steps[_i], false, DEFAULT_SKILL);

    ck_assert_int_gt(threat_of_several(steps[_i + 1], false, DEFAULT_SKILL), threat);
    ck_assert_int_gt(threat_of_several(steps[_i], true, DEFAULT_SKILL), threat);
    ck_assert_int_gt(threat_of_several(steps[_i], false, DEFAULT_SKILL + 1), threat);
    ck_assert_int_lt(threat_of_several(steps[_i], false, DEFAULT_SKILL - 1), threat);
}
END_TEST

static int count_mechanisms(const Level *level, MechanismKind kind)
{
    int count = 0;

    for (int i = 0; i < level->mechanism_count; i++)
        count += level->mechanisms[i].kind == kind;
    return count;
}

START_TEST(first_floors_differ_in_size_shape_goal_and_tenants)
{
    enum { DAYS = 30 };
    int with[7] = {0};
    bool has_enemy_count[256] = {false};
    int enemy_counts = 0;

    for (uint32_t day = 0; day < DAYS; day++) {
        Level level;

        read_floor(&level, day, 1);

        const int enemies = level_count_enemies(&level, DEFAULT_SKILL);
        enemy_counts += !has_enemy_count[enemies];
        has_enemy_count[enemies] = true;
        with[0] += has_loop(&level);
        with[1] += count_items(&level, ITEM_GOLD_KEY) > 0;
        with[2] += level.goal_count > 0;
        with[3] += level.has_sky;
        with[4] += count_mechanisms(&level, MECHANISM_LIFT) > 0;
        with[5] += level.width * level.height < 2000;
        with[6] += level.music == MUSIC_KEEP;
        level_free(&level);
    }
    ck_assert_int_ge(enemy_counts, 10);
    for (int i = 0; i < COUNT_OF(with); i++)
        ck_assert_msg(with[i] >= 2 && with[i] < DAYS, "feature %d is on %d days", i, with[i]);
}
END_TEST

/* A map's header names its rooms. Each floor here is also proved winnable. */
START_TEST(every_room_of_the_library_is_used)
{
    enum { MAX_FLOORS = 1500 };
    static RoomLibrary library;
    bool is_used[LIBRARY_MAX_TEMPLATES] = {false};
    int used_count = 0;
    Error error;

    ck_assert(room_library_read(&library, room_library_lines, &error));
    for (uint32_t seed = 0; seed < MAX_FLOORS && used_count < library.count; seed++) {
        const FileData text = generator_make_floor(request_for(seed, 3));
        const int used_before = used_count;
        Level level;

        for (int i = 0; i < library.count; i++) {
            const bool is_here =
                strstr(text.bytes, path_of("\n# %s\n", library.templates[i].title).text) != NULL;

            used_count += is_here && !is_used[i];
            is_used[i] |= is_here;
        }
        free(text.bytes);
        if (used_count == used_before)
            continue;
        read_floor(&level, seed, 3);
        assert_everything_can_be_reached(&level);
        level_free(&level);
    }
    for (int i = 0; i < library.count; i++)
        ck_assert_msg(is_used[i], "%s is never used", library.templates[i].title);
}
END_TEST

START_TEST(the_signs_at_the_stairs_tell_of_the_floor_below)
{
    Level level;
    Level below;
    int signs = 0;

    read_floor(&level, (uint32_t)_i, 1);
    read_floor(&below, (uint32_t)_i, 2);
    for (int i = 0; i < level.note_count; i++) {
        const char *text = level.notes[i].text;

        signs += text_has_prefix(text, "Red stairs. A lens");
        if (text_has_prefix(text, "Green stairs"))
            signs += strstr(text, strchr(below.name, ':') + 1) != NULL;
    }
    ck_assert_int_eq(signs, 2);
    level_free(&level);
    level_free(&below);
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

/* If these change, so do the floors of every seed and every daily. */
static const struct {
    uint32_t seed;
    int depth;
    Hash hash;
} pinned[] = {
    {.seed = 0, .depth = 1, .hash = 0xB97D3844D1FD3CB1},
    {.seed = 20261229, .depth = 5, .hash = 0x9A610B6D884F3214},
    {.seed = 7, .depth = 9, .hash = 0x77299E4CC7EB6505},
    {.seed = UINT32_MAX, .depth = GENERATOR_MAX_DEPTH, .hash = 0xEC8FD9D4DA6CB262},
};

START_TEST(a_seed_gives_the_same_text_on_every_machine)
{
    const FileData text = generator_make_floor(request_for(pinned[_i].seed, pinned[_i].depth));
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
    tcase_add_loop_test(cases, the_first_thing_in_view_is_a_choice_of_three_lenses, 0, 21);
    tcase_add_loop_test(
        cases, there_is_more_to_fight_deeper_down_at_a_higher_skill_and_by_the_red_stairs, 0, 4);
    tcase_add_test(cases, first_floors_differ_in_size_shape_goal_and_tenants);
    tcase_add_test(cases, every_room_of_the_library_is_used);
    tcase_add_loop_test(cases, the_signs_at_the_stairs_tell_of_the_floor_below, 0, 8);
    tcase_add_test(cases, the_bot_wins_the_first_floors);
    ADD_FOR_EACH(cases, a_seed_gives_the_same_text_on_every_machine, pinned);
}
