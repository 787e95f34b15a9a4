/* Files, levels and games for tests. Each function fails the test if it cannot do its job. */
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

/* In the test's own directory. Returns `name`. */
const char *fixture_write(const char *name, const char *text);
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

/* As level_read, with the stock art. */
bool fixture_read_map(Level *level, const char *path, Error *error);

/* From the text of a map, or from the name of one in tests/maps. The skill is the highest. */
void test_game_from_text(TestGame *test_game, const char *text);
void test_game_from_fixture(TestGame *test_game, const char *name);

/* A square of this side, about a quarter wall, with an open border. It has no art. */
void test_game_at_random(TestGame *test_game, int side, Rng *rng);

void test_game_free(TestGame *test_game);

/* Runs `ticks` ticks of one command. */
void test_game_run(TestGame *test_game, Command command, int ticks);

/* Runs one command until the game reports an event of this kind. False after `max_ticks`. */
bool test_game_run_until(TestGame *test_game, Command command, GameEventKind kind, int max_ticks);

static inline Player *test_game_player(TestGame *test_game)
{
    return &test_game->game.players[0];
}

Vec vec_of(double x, double y);

#endif
