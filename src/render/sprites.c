#include "render/sprites.h"

#include "game/enemy.h"
#include "game/player.h"
#include "render/palette.h"

int sprites_most(const Level *level)
{
    /* Each enemy may leave an item beside its body. */
    return level->thing_count + level->pickup_count + 2 * level->post_count + GAME_MOST_MOTES +
           GAME_MOST_PLAYERS;
}

int sprites_count(const Game *game)
{
    const int players = game->world.level->has_company ? game->player_count : 0;

    return game->world.level->thing_count + game->enemy_count + game->loot_count +
           game->mote_count + players;
}

static Sprite of_thing(const Level *level, const Thing *thing)
{
    const bool marks_exit = level_tile(level, thing->spot)->exit != EXIT_NONE;
    const SpriteRole role = thing->blocks ? SPRITE_PROP : SPRITE_DECOR;

    return (Sprite){spot_centre(thing->spot), compass_angle(thing->facing), thing->art,
                    thing->light, marks_exit ? SPRITE_ITEM : role};
}

static Sprite of_enemy(const Roster *roster, const Enemy *enemy)
{
    return (Sprite){.position = enemy->position,
                    .facing = (Angle)enemy->heading * ANGLE_EIGHTH,
                    .art = roster->enemies[enemy->kind][enemies_pose(enemy)],
                    .role = enemy->state == ENEMY_DEAD ? SPRITE_DECOR : SPRITE_FOE,
                    .stung = enemy->sting > 0};
}

static Sprite of_mote(const Roster *roster, const Mote *mote)
{
    enum { FIRE = 0xFF7020 };
    const bool burns = mote->kind == MOTE_FIREBALL;

    return (Sprite){.position = mote->position,
                    .art = roster->motes[mote->kind],
                    .halo = burns ? FIRE : RGB_BLACK,
                    .role = burns ? SPRITE_FOE : SPRITE_ITEM};
}

static Sprite of_player(const Roster *roster, const Player *player, int seat)
{
    return (Sprite){.position = player->position,
                    .facing = player->facing,
                    .art = roster->players[player_pose(player)],
                    .role = player_is_alive(player) ? SPRITE_FOE : SPRITE_DECOR,
                    .stung = player->sting > 0,
                    .is_player = true,
                    .seat = seat};
}

bool sprites_get(const Game *game, int index, Sprite *sprite)
{
    const Level *level = game->world.level;
    const int enemy = index - level->thing_count;
    const int loot = enemy - game->enemy_count;
    const int mote = loot - game->loot_count;
    const int seat = mote - game->mote_count;

    if (seat >= 0) {
        *sprite = of_player(&level->roster, &game->players[seat], seat);
        return !game->players[seat].absent;
    }
    if (mote >= 0)
        *sprite = of_mote(&level->roster, &game->motes[mote]);
    else if (loot >= 0)
        *sprite = (Sprite){.position = spot_centre(game->loot[loot].spot),
                           .art = level->roster.items[game->loot[loot].kind],
                           .role = SPRITE_ITEM};
    else if (enemy >= 0)
        *sprite = of_enemy(&level->roster, &game->enemies[enemy]);
    else
        *sprite = of_thing(level, &level->things[index]);
    return mote >= 0 || loot < 0 || !game->loot[loot].taken;
}

Texel sprite_dye(const Sprite *sprite, Texel texel)
{
    if (!sprite->is_player || texel_glows(texel))
        return texel;
    return (texel & ~(Texel)RGB_WHITE) | rgb_multiply(texel, ink_of_seat(sprite->seat));
}
