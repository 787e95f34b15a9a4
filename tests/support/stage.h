/* Small rooms for the systems to meet in, and a player who can be told where to go. */
#ifndef DIMHALL_TESTS_SUPPORT_STAGE_H
#define DIMHALL_TESTS_SUPPORT_STAGE_H

#include "support/fixture.h"

/*
 * The header of a dark map, up to its grid. Its legend has every mechanism, on the signals a and b;
 * stage.c lists it.
 */
extern const char stage_header[];

/* Starts a game on a grid under that header, which its grids of heights may follow. */
void stage_open(TestGame *test_game, const char *grid);

void stage_wait(TestGame *test_game, int ticks);

/* Turns the first player to the middle of a tile. */
void stage_face(TestGame *test_game, int x, int y);

/* Walks straight to the middle of a tile. False if that has not worked after some seconds. */
bool stage_walk_to(TestGame *test_game, int x, int y);

/* Faces a tile, gives one command, and waits until any stone has landed and any gate has moved. */
void stage_act_on(TestGame *test_game, int x, int y, Command command);

/* Lets the bot play with health that does not run out. True if it wins. */
bool stage_bot_wins(TestGame *test_game);

#endif
