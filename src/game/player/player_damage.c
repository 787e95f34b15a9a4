#include "game/player/player_damage.h"

#include "game/light/light.h"
#include "game/multiplayer.h"

#include <assert.h>

static int damage_taken(const Game *game, const Player *player, int damage)
{
    if (!game_mode(game)->players_fight)
        damage = damage * game_skill(game)->damage_percent / 100;
    if (player_has_lens(player, LENS_SHIELDING_LAMPS) &&
        light_lamp_seats(game, coord_of(player->position)) != 0)
        damage = damage * (100 - game->rules->lenses[LENS_SHIELDING_LAMPS].amount) / 100;
    return int_max(damage, 1);
}

static bool is_by_rival(const Game *game, const Player *victim, Cause cause)
{
    return (cause.kind == CAUSE_PLAYER || cause.kind == CAUSE_FIRE ||
            cause.kind == CAUSE_FALLING_LAMP) &&
           cause.who != game_seat_of(game, victim) && !game->players[cause.who].absent;
}

void player_hurt(Game *game, Player *player, int damage, Vec source, Cause cause)
{
    enum { HURT_TICKS = 6 };
    const int taken = damage_taken(game, player, damage);
    const int previous_seat = game->acting_seat;

    assert(player_is_alive(player));
    if (player->shield_ticks > 0)
        return;
    player->inventory.health = int_max(player->inventory.health - taken, 0);
    game->stats.worst_loss = int_max(game->stats.worst_loss, MAX_HEALTH - player->inventory.health);
    player->shadow_lock = (ShadowLock){0};
    player->hurt_ticks = HURT_TICKS;
    player->last_wound = cause;
    game->acting_seat = game_seat_of(game, player);
    game_emit(game, GAME_EVENT_PLAYER_HURT, source, taken);
    if (!player_is_alive(player)) {
        if (player->inventory.lives >
            (game->rules->skills[game->skill - MIN_SKILL].spares_last_life ? 1 : 0))
            player->inventory.lives--;
        player->deaths = int_min(player->deaths + 1, MULTIPLAYER_MAX_FRAGS);
        game_emit(game, GAME_EVENT_DEATH, player->position, 0);
    }
    if (!player_is_alive(player) && game_mode(game)->players_fight &&
        is_by_rival(game, player, cause)) {
        game->acting_seat = cause.who;
        multiplayer_count_frag(game, &game->players[cause.who], player);
    }
    game->acting_seat = previous_seat;
}
