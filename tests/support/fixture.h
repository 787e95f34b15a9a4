/* Files, levels and games for tests. Each function fails the test if it cannot do its job. */
#ifndef DIMHALL_TESTS_SUPPORT_FIXTURE_H
#define DIMHALL_TESTS_SUPPORT_FIXTURE_H

#include "base/error.h"
#include "base/rng.h"
#include "game/game.h"

/* A level with a game in it. It points into itself, so it must not be moved. */
typedef struct {
    Level level;
    Game game;
} Stage;

/* In the test's own directory. Returns `name`. */
const char *fixture_write(const char *name, const char *text);
const char *fixture_write_bytes(const char *name, const char *bytes, size_t size);

/* As map_read, with the stock art. */
bool fixture_read_map(Level *level, const char *path, Error *error);

/* From the text of a map, or from the name of a level that comes with the game. */
void stage_from_text(Stage *stage, const char *text);
void stage_from_stock(Stage *stage, const char *name);

/* A square of this side, about a quarter wall, with an open border. It has no art. */
void stage_at_random(Stage *stage, int side, Rng *rng);

void stage_free(Stage *stage);

/* Runs `ticks` ticks of one command. */
void stage_run(Stage *stage, Command command, int ticks);

Vec vec_of(double x, double y);

#endif
