#include "game/projectiles.h"

#include "game/raycast.h"
#include "game/player.h"

enum { SPARK_TICKS = 6, LEAST_BURN = 16, BURN_DIVISOR = 12 };

static const Fixed fireball_speed = FIXED_RATIO(9, 2 * GAME_TICKS_PER_SECOND);
static const Fixed fireball_reach = FIXED_RATIO(2, 5);

static void add(Game *game, Mote mote)
{
    if (game->mote_count < GAME_MOST_MOTES &&
        level_contains(game->world.level, spot_of(mote.position)))
        game->motes[game->mote_count++] = mote;
}

static Mote spark_at(Vec where)
{
    return (Mote){.kind = MOTE_SPARK, .position = where, .ticks_left = SPARK_TICKS};
}

void motes_spark(Game *game, Vec where)
{
    add(game, spark_at(where));
}

void motes_throw_fireball(Game *game, Vec from, Angle direction)
{
    add(game, (Mote){MOTE_FIREBALL, from, vec_scale(vec_from_angle(direction), fireball_speed),
                     MOTE_MOST_TICKS});
}

static void fly(Game *game, Mote *mote)
{
    const Vec next = vec_add(mote->position, mote->velocity);

    if (!level_contains(game->world.level, spot_of(next)) ||
        !cast_is_clear(&game->world, mote->position, next)) {
        *mote = spark_at(mote->position);
        return;
    }
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        if (player_is_alive(player) && vec_gap(player->position, next) < fireball_reach) {
            player_hurt(game, player, LEAST_BURN + game_roll(game) / BURN_DIVISOR, mote->position);
            mote->ticks_left = 0;
        }
    }
    mote->position = next;
}

void motes_tick(Game *game)
{
    int kept = 0;

    for (int i = 0; i < game->mote_count; i++) {
        Mote mote = game->motes[i];

        mote.ticks_left--;
        if (mote.kind == MOTE_FIREBALL)
            fly(game, &mote);
        if (mote.ticks_left > 0)
            game->motes[kept++] = mote;
    }
    game->mote_count = kept;
}
