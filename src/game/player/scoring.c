#include "game/player/scoring.h"

#include "level/rules/rule_set.h"

void scoring_add_lives(Game *game, Player *player, int lives)
{
    if (lives == 0 || game_mode(game)->is_shared || player->inventory.lives == 0)
        return;
    player->inventory.lives = int_min(player->inventory.lives + lives, MAX_LIVES);
    game_emit(game, GAME_EVENT_LIFE, player->position, lives);
}

void scoring_add_points(Game *game, Player *player, int points)
{
    const int before = player->inventory.score;

    player->inventory.score = int_min(before + points, MAX_SCORE);
    scoring_add_lives(game, player,
                      player->inventory.score / game->rules->points_per_life -
                          before / game->rules->points_per_life);
}

FloorStats scoring_possible(const Game *game)
{
    const Level *level = game->world.level;

    return (FloorStats){.kills = game->enemy_count,
                        .secrets = level_count_tiles(level, TILE_SECRET),
                        .treasure = level_count_treasure(level, game->rules),
                        .lamps = level_count_unlit_lamps(level, game->rules)};
}

static int bonus_for(const Game *game, int done, int possible)
{
    return possible > 0 && done == possible ? game->rules->bonus_for_all : 0;
}

Bonus scoring_bonus(const Game *game)
{
    const FloorStats possible = scoring_possible(game);
    const int seconds_under_par =
        game->world.level->par_seconds - game->ticks / GAME_TICKS_PER_SECOND;

    return (Bonus){.kills = bonus_for(game, game->stats.kills, possible.kills),
                   .secrets = bonus_for(game, game->stats.secrets, possible.secrets),
                   .treasure = bonus_for(game, game->stats.treasure, possible.treasure),
                   .lamps = bonus_for(game, game->stats.lamps, possible.lamps),
                   .time = int_max(seconds_under_par, 0) * game->rules->bonus_per_second};
}

void scoring_finish_level(Game *game, ExitKind exit)
{
    const Bonus bonus = scoring_bonus(game);

    game->phase = PHASE_WON;
    game->exit = exit;
    game_emit(game, GAME_EVENT_EXIT, game->players[0].position, (int)exit);
    if (!game_mode(game)->has_exits)
        return;
    for (int i = 0; i < game->player_count; i++) {
        if (!game->players[i].absent)
            scoring_add_points(game, &game->players[i],
                               bonus.kills + bonus.secrets + bonus.treasure + bonus.lamps +
                                   bonus.time);
    }
}
