#include "unit/game/dark_fixture.h"

#include <stdio.h>

void dark_game_open(TestGame *test_game, const char *enemy, const char *grid)
{
    char map[2048];

    snprintf(map, sizeof map,
             "dimhall-map 2\nl = lamp small\nI = lamp small lit=yes\nL = lamp great\n"
             "f = lamp brazier\n~ = floor hazard=water\n%% = floor hazard=lava\n& = item oil\n"
             "Q = item lens\n$ = item coins\n- = item pouch\n"
             "+ = item tonic\nx = exit\no = prop pillar\n? = secret\ne = enemy "
             "%s\ngrid\n%s\n",
             enemy, grid);
    test_game_from_text(test_game, map);
    ck_assert(game_has_darkness(&test_game->game));
}
