/* Files, levels and games for tests. */
#include "support/fixture.h"

#include "base/file.h"
#include "base/memory.h"
#include "formats/level_reader.h"
#include "game/enemy/enemy_damage.h"
#include "level/rules/rule_sets.h"
#include "support/runner.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char *fixture_write_bytes(const char *name, const char *bytes, size_t size)
{
    FILE *file = fopen(name, "wb");

    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
    return name;
}

const char *fixture_write(const char *name, const char *text)
{
    return fixture_write_bytes(name, text, strlen(text));
}

const char *fixture_read(const char *name)
{
    enum { MAX_MIB = 8, MAX_FILES = 256 };
    static FileData files[MAX_FILES];
    static int count;
    Error error;

    ck_assert_int_lt(count, MAX_FILES);
    ck_assert_msg(file_read(&files[count], name, MAX_MIB, &error), "%s", error.text);
    return files[count++].bytes;
}

void fixture_replace(const char *name, const char *old, const char *new)
{
    const char *text = fixture_read(name);
    const char *at = strstr(text, old);
    FILE *file = fopen(name, "wb");

    ck_assert_msg(at != NULL && file != NULL, "no '%s' in %s", old, name);
    fprintf(file, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    ck_assert_int_eq(fclose(file), 0);
}

const char *fixture_path(const char *name)
{
    static char path[PATH_CAPACITY];

    path_format(path, "%s/tests/maps/%s", getenv("DIMHALL_SOURCE"), name);
    return path;
}

const char *fixture_released(const char *name)
{
    static char path[PATH_CAPACITY];

    path_format(path, "%s/tests/released/%s", getenv("DIMHALL_SOURCE"), name);
    return path;
}

const Paths *fixture_paths(void)
{
    static Paths paths = {.settings = "dimhall/config",
                          .state = "dimhall",
                          .shared = "dimhall",
                          .room_directory = {.directory = "dimhall/rooms"}};

    path_format(paths.maps, "%s", getenv("DIMHALL_MAPS"));
    path_format(paths.art, "%s/art", paths.maps);
    return &paths;
}

const RuleSet *fixture_add_rules(const char *changes)
{
    char bytes[PATH_CAPACITY];
    TextFile text;
    Error error;

    path_format(bytes, "dimhall-rules 1\n%s", changes);
    ck_assert(text_parse_copy(&text, bytes, strlen(bytes), "rules", &error));
    ck_assert_msg(rule_sets_add(&text, &error), "%s", error.text);
    text_free(&text);
    return rule_sets_current();
}

bool fixture_read_map(Level *level, const char *path, Error *error)
{
    return level_read(level, path,
                      (ReadOptions){.stock_directory = fixture_paths()->art, .floor = 1}, error);
}

static void test_game_from_file(TestGame *test_game, const char *path)
{
    Error error;

    ck_assert_msg(fixture_read_map(&test_game->level, path, &error), "%s", error.text);
    game_init(&test_game->game, &test_game->level, game_setup(MAX_SKILL, 0));
}

void test_game_from_text(TestGame *test_game, const char *text)
{
    test_game_from_file(test_game, fixture_write("stage.map", text));
}

void test_game_from_fixture(TestGame *test_game, const char *name)
{
    test_game_from_file(test_game, fixture_path(name));
}

void test_game_at_random(TestGame *test_game, int side, Rng *rng)
{
    Level *level = &test_game->level;

    *level = (Level){.width = side,
                     .height = side,
                     .tiles = NEW(Tile, side * side),
                     .outside = {.kind = TILE_WALL},
                     .start = {rng_below(rng, side), rng_below(rng, side)}};
    for (int i = 0; i < side * side; i++)
        level->tiles[i].kind = rng_below(rng, 4) == 0 ? TILE_WALL : TILE_FLOOR;
    level->tiles[level_index(level, level->start)].kind = TILE_FLOOR;
    game_init(&test_game->game, level, game_setup(MAX_SKILL, 0));
}

void test_game_burn_enemy(Game *game, int index, int damage)
{
    enemy_damage_deal(game, &game->enemies[index],
                      &(Wound){.damage = damage, .attacker = &game->players[0]});
}

void test_game_restart(TestGame *test_game, int skill, uint64_t seed)
{
    game_free(&test_game->game);
    game_init(&test_game->game, &test_game->level, game_setup(skill, seed));
}

void test_game_free(TestGame *test_game)
{
    game_free(&test_game->game);
    level_free(&test_game->level);
}

void test_game_run(TestGame *test_game, Command command, int ticks)
{
    for (int i = 0; i < ticks; i++)
        game_tick(&test_game->game, &command);
}

bool test_game_run_until(TestGame *test_game, Command command, GameEventKind kind, int max_ticks)
{
    for (int tick = 0; tick < max_ticks; tick++) {
        game_tick(&test_game->game, &command);
        for (int i = 0; i < test_game->game.event_count; i++) {
            if (test_game->game.events[i].kind == kind)
                return true;
        }
    }
    return false;
}

Vec vec_of(double x, double y)
{
    return (Vec){(Fixed)lround(x * FIXED_ONE), (Fixed)lround(y * FIXED_ONE)};
}
