/* Files, levels and games for tests. A function that cannot do its job fails the test. */
#ifndef DIMHALL_TESTS_SUPPORT_FIXTURE_H
#define DIMHALL_TESTS_SUPPORT_FIXTURE_H

#include "base/rng.h"
#include "campaign/paths.h"
#include "game/game.h"

/* A level with a game in it. It points into itself, so it must not be moved. */
typedef struct {
    Level level;
    Game game;
} TestGame;

/* Writes a text file in the test's own directory. Returns `name`. */
const char *fixture_write(const char *name, const char *text);

/* Writes `size` bytes to a file in the test's own directory. Returns `name`. */
const char *fixture_write_bytes(const char *name, const char *bytes, size_t size);

/* Replaces the first `old` in a file, which must have one. */
void fixture_replace(const char *name, const char *old, const char *new);

/* The whole of a file. It lasts as long as the test. */
const char *fixture_read(const char *name);

/* The path of a file in tests/maps. Valid until the next call. */
const char *fixture_path(const char *name);

/* The path of a file in tests/released, which a release wrote. Valid until the next call. */
const char *fixture_released(const char *name);

/* The game's own maps and art, with saves and settings in the test's directory. */
const Paths *fixture_paths(void);

/* Makes a new current rule set, which differs from the present one by these lines. */
const RuleSet *fixture_add_rules(const char *changes);

/* Reads the first floor of a level file, with the stock art. On failure it only returns false. */
bool fixture_read_map(Level *level, const char *path, Error *error);

/* Starts a game at the highest skill, on the map that `text` is the whole of. */
void test_game_from_text(TestGame *test_game, const char *text);

/* Starts a game at the highest skill, on the map of this name in tests/maps. */
void test_game_from_fixture(TestGame *test_game, const char *name);

/* Starts a game on a level `side` tiles square, with no art. A random quarter of it is wall. */
void test_game_at_random(TestGame *test_game, int side, Rng *rng);

void test_game_free(TestGame *test_game);

/* Runs `ticks` ticks of one command. */
void test_game_run(TestGame *test_game, Command command, int ticks);

/* Runs one command until the game reports an event of this kind. False after `max_ticks`. */
bool test_game_run_until(TestGame *test_game, Command command, GameEventKind kind, int max_ticks);

/* Hurts an enemy with fire, which nothing lessens, on behalf of the first player. */
void test_game_burn_enemy(Game *game, int index, int damage);

/* Begins the game again at another skill and seed. */
void test_game_restart(TestGame *test_game, int skill, uint64_t seed);

static inline Player *test_game_player(TestGame *test_game)
{
    return &test_game->game.players[0];
}

/* The position nearest to these coordinates, which are in tiles. */
Vec vec_of(double x, double y);

#endif
