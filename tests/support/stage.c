#include "support/stage.h"

#include "base/string_append.h"
#include "game/bot/bot.h"

#include <check.h>

const char stage_header[] = "dimhall-map 3\n"
                            "@ = start facing=east\n"
                            "x = exit\n"
                            "X = exit on=a\n"
                            "v = lever send=a\n"
                            "V = lever send=b\n"
                            "p = plate send=a\n"
                            "P = plate send=b\n"
                            "t = floor send=a\n"
                            "G = gate on=a\n"
                            "B = gate on=b\n"
                            "A = gate on-all=a\n"
                            "O = gate on=a open=yes\n"
                            "g = gate\n"
                            "D = door on=a\n"
                            "d = door\n"
                            "? = secret on=a\n"
                            "| = grate\n"
                            "^ = lift to=4\n"
                            "U = lift to=4 on=a\n"
                            "W = lift to=0 on=b\n"
                            "S = lift to=0 on=a hazard=water\n"
                            "~ = floor hazard=water\n"
                            "= = floor hazard=lava\n"
                            "o = floor oil=yes\n"
                            "; = floor floor-gravel\n"
                            ", = floor floor-carpet\n"
                            "c = cask\n"
                            "H = lamp hanging\n"
                            "l = lamp small\n"
                            "L = lamp small lit=yes\n"
                            "I = lamp small send=a\n"
                            "J = lamp small on=a send=b\n"
                            "K = lamp small on=b send=a\n"
                            "Y = lamp great\n"
                            "k = item tonic send=a\n"
                            "e = enemy sentry facing=east\n"
                            "w = enemy sentry facing=west\n"
                            "E = enemy sentry facing=east send=a\n"
                            "r = enemy sentry stance=reserve on=a\n"
                            "h = enemy hound facing=west\n"
                            "s = enemy stoker facing=east\n"
                            "n = note on=a Something stirs.\n"
                            "N = note Mind the wire. send=a\n"
                            "Z = barricade send=b\n"
                            "T = gate on=a after=2\n"
                            "u = floor pen=yes on=a\n"
                            "Q = enemy sentry facing=east send=b\n"
                            "q = enemy sentry send=a skill=4\n"
                            "F = lamp hanging on=a send=b\n"
                            "f = lamp hanging send=a\n"
                            "! = secret\n"
                            "grid\n";

void stage_open(TestGame *test_game, const char *grid)
{
    const int width = (int)strcspn(grid, "\n");
    char map[4096] = "";

    /* A lamp is walled up to the east, to make the level dark. */
    string_append(map, sizeof map, "%s%.*s#l%s\n", stage_header, width, grid, grid + width);
    test_game_from_text(test_game, map);
}

void stage_wait(TestGame *test_game, int ticks)
{
    test_game_run(test_game, (Command){0}, ticks);
}

void stage_face(TestGame *test_game, int x, int y)
{
    Player *player = test_game_player(test_game);

    player->facing = vec_angle(vec_between(player->position, coord_centre((TileCoord){x, y})));
}

bool stage_walk_to(TestGame *test_game, int x, int y)
{
    const Player *player = test_game_player(test_game);

    for (int tick = 0; tick < 8 * GAME_TICKS_PER_SECOND; tick++) {
        if (vec_is_within(player->position, coord_centre((TileCoord){x, y}), FIXED_ONE / 12))
            return true;
        stage_face(test_game, x, y);
        test_game_run(test_game, (Command){.forward = SPEED_WALK}, 1);
    }
    return false;
}

void stage_act_on(TestGame *test_game, int x, int y, Command command)
{
    stage_face(test_game, x, y);
    test_game_run(test_game, command, 1);
    stage_wait(test_game, 70);
}

bool stage_bot_wins(TestGame *test_game)
{
    Game *game = &test_game->game;
    Player *player = test_game_player(test_game);
    Bot bot;

    bot_init(&bot, &test_game->level);
    while (game->phase == PHASE_PLAYING && !bot_is_stuck(&bot)) {
        player->inventory.health = MAX_HEALTH;
        test_game_run(test_game, bot_command(&bot, game, player), 1);
    }
    bot_free(&bot);
    return game->phase == PHASE_WON;
}
