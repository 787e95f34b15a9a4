#include "game/scoring.h"

#include "game/rules.h"

void points_add_lives(Game *game, Player *player, int lives)
{
    if (lives == 0 || game->mode != GAME_ALONE)
        return;
    player->kit.lives = int_min(player->kit.lives + lives, MOST_LIVES);
    game_emit(game, ON_LIFE, player->position, lives);
}

void points_add(Game *game, Player *player, int points)
{
    const int before = player->kit.score;

    player->kit.score = int_min(before + points, MOST_SCORE);
    points_add_lives(game, player, player->kit.score / POINTS_PER_LIFE - before / POINTS_PER_LIFE);
}

Deeds points_possible(const Game *game)
{
    const Level *level = game->world.level;

    return (Deeds){game->enemy_count, level_count_tiles(level, TILE_SECRET),
                   level_count_treasure(level)};
}

static int bonus_for(int done, int possible)
{
    return possible > 0 && done == possible ? BONUS_FOR_ALL : 0;
}

Bonus points_bonus(const Game *game)
{
    const Deeds possible = points_possible(game);
    const int under_par = game->world.level->par - game->ticks / GAME_TICKS_PER_SECOND;

    return (Bonus){.kills = bonus_for(game->deeds.kills, possible.kills),
                   .secrets = bonus_for(game->deeds.secrets, possible.secrets),
                   .treasure = bonus_for(game->deeds.treasure, possible.treasure),
                   .time = int_max(under_par, 0) * BONUS_PER_SECOND};
}

void points_finish_level(Game *game, ExitKind exit)
{
    const Bonus bonus = points_bonus(game);

    game->phase = PHASE_WON;
    game->exit = exit;
    game_emit(game, ON_EXIT, game->players[0].position, (int)exit);
    for (int i = 0; i < game->player_count && game->mode != GAME_DEATHMATCH; i++) {
        if (!game->players[i].absent)
            points_add(game, &game->players[i],
                       bonus.kills + bonus.secrets + bonus.treasure + bonus.time);
    }
}
