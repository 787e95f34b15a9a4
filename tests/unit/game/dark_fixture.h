/* Games on levels with darkness, from a grid alone. */
#ifndef DIMHALL_TESTS_UNIT_GAME_DARK_FIXTURE_H
#define DIMHALL_TESTS_UNIT_GAME_DARK_FIXTURE_H

#include "support/fixture.h"
#include "support/runner.h"

/*
 * In the grid, l, I, L and f are a small lamp, a lit one, a great one and a brazier; ~ is water and
 * % lava; & is oil, + a tonic and Q a lens; x is the exit and o a pillar. `enemy` is the rest of
 * the legend line for e. The game is at the highest skill.
 */
void dark_game_open(TestGame *test_game, const char *enemy, const char *grid);

#endif
