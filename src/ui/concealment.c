#include "ui/concealment.h"

#include "game/light/light.h"
#include "game/senses.h"
#include "game/world/raycast.h"

/* From the best to the worst. */
typedef enum { COVER_HIDDEN, COVER_TOO_NEAR, COVER_UNDER_FIRE, COVER_FOUND, COVER_COUNT } Cover;

/* One that passes for a statue is blind in the dark, and must not be given away. */
static Cover cover_from(const Game *game, const Enemy *enemy, const Player *player)
{
    if (!enemy_is_alive(enemy) || enemy_mimics_statue(game, enemy))
        return COVER_HIDDEN;
    if (senses_perceives(game, enemy, player))
        return enemy_is_awake(enemy) ? COVER_FOUND : COVER_TOO_NEAR;

    /* It shoots at where it last saw the player, who may still be there. */
    if (enemy_is_attacking(enemy) && enemy->attack != ATTACK_SNUFF &&
        raycast_is_clear(&game->world, enemy->position, player->position))
        return COVER_UNDER_FIRE;
    return COVER_HIDDEN;
}

const char *concealment_word(const Game *game, const Player *player, const Cues *cues)
{
    static const char *const words[COVER_COUNT] = {[COVER_HIDDEN] = "HIDDEN",
                                                   [COVER_TOO_NEAR] = "TOO NEAR",
                                                   [COVER_UNDER_FIRE] = "UNDER FIRE",
                                                   [COVER_FOUND] = "FOUND"};
    Cover worst = cues_show(cues, CUE_WOUND) ? COVER_UNDER_FIRE : COVER_HIDDEN;

    if (!game_has_darkness(game) || !player_is_alive(player))
        return "";
    if (light_exposes(game, player)) {
        if (player->doused_ticks > 0)
            return "DOUSED";
        return player->is_shuttered ? "SHUTTERED" : "";
    }
    for (int i = 0; i < game->enemy_count; i++)
        worst = (Cover)int_max((int)worst, (int)cover_from(game, &game->enemies[i], player));
    return words[worst];
}
