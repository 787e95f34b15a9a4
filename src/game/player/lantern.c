#include "game/player/lantern.h"

void lantern_tick(Game *game, Player *player, const Command *command)
{
    if (!game_has_darkness(game))
        return;
    if (command->shutter) {
        player->is_shuttered = !player->is_shuttered;
        game_emit(game, GAME_EVENT_SHUTTER, player->position, player->is_shuttered);
    }
    if (world_hazard(&game->world, coord_of(player->position)) == HAZARD_WATER) {
        if (player->doused_ticks == 0)
            game_emit(game, GAME_EVENT_DOUSED, player->position, 0);
        player->doused_ticks = game->rules->lantern_drying_ticks;
    } else if (player->doused_ticks > 0) {
        player->doused_ticks--;
        if (player->doused_ticks == 0)
            game_emit(game, GAME_EVENT_REKINDLED, player->position, 0);
    }
}
